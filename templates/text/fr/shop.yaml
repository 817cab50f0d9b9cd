# What a buyer reads: the shop page, the words on its pictures, and the note in each download.
release:
  # The shop page.
  genre: Un jeu narratif sans meneur de jeu
  pitch: >-
    {table, select, alone {Battez les cartes, prenez un stylo et mettez-vous en route.} other {Battez les cartes et
    partez ensemble.}} À chaque {turn}, les cartes placent sur la route {protagonist_of} {bond, select, yes
    {{character_a} et quelque chose qui y tourne mal. Ce que les voyageurs traversent ensemble pourrait bien les sauver}
    other {quelqu’un qui aide et quelqu’un qui fait obstacle. Ceux que vous ralliez pourraient bien vous sauver}} à la
    fin.
  ahead: Ce qui vous attend
  cast: >-
    **{count} {character_plural}**, dont {names}. {by_rank, select, yes {Chaque valeur du paquet a son histoire, et}
    other {Ce sont les cartes qui choisissent, et}} deux voyages {bond, select, yes {ne suivent jamais la même route}
    other {n’offrent jamais les mêmes rencontres}}.
  omens: "**22 présages.** Les arcanes majeurs colorent chaque scène."
  backgrounds: >-
    **{count, plural, one {# historique} other {# historiques}}** pour façonner {protagonist_the} : {names}.
  sacrifice: >-
    {bond, select, yes {**De quoi tenir bon.** Quand les cartes vous trahissent, {sacrifice_a} peut encore tout
    changer.} other {**Des choix difficiles.** Quand les cartes vous trahissent, {sacrifice_a} peut encore tout changer,
    mais cela se paie.}}
  endings: "**Trois fins**, du triomphe à la défaite, et nul ne sait laquelle avant la dernière carte."
  alone: "**Une soirée pour soi.** Jouez en solo, et votre journal devient l’histoire."
  two: "**Un jeu à deux.** Vous échangez les rôles en chemin, et personne ne reste sur la touche."
  glance: En bref
  players: "**Joueurs :** {players}, sans meneur de jeu"
  time: "**Durée :** {time}, sans préparation"
  needs: >-
    **Il vous faut :** {deck, select, standard {un jeu de 52 cartes} tarot {un jeu de tarot} other {les cartes propres
    au jeu, à imprimer}}, quelques pièces et de quoi écrire
  needs_dice: >-
    **Il vous faut :** {deck, select, standard {un jeu de 52 cartes} tarot {un jeu de tarot} other {les cartes propres
    au jeu, à imprimer}}, des dés, quelques pièces et de quoi écrire
  included: Contenu
  download: "{about} (*{file}*)"
  credits: Crédits
  # Headlines of the screenshots. Keep them short.
  shot_kit: Tout pour imprimer et jouer
  shot_rules: Les règles par l’exemple
  shot_story: Là où l’histoire commence
  shot_inside: Un aperçu du livret
  shot_cast: "{count} {character_plural} à {bond, select, yes {découvrir} other {rencontrer}}"
  shot_mat: Un tapis qui guide la partie
  shot_sheets: Une histoire bien à vous
  # Each download, on the shop page and at the top of its note. {paper} is A4 or US Letter.
  rulebook: "**Le livret de règles**, {pages, plural, one {# page} other {# pages}} à lire à l’écran. Commencez ici."
  print: >-
    **Le pack à imprimer sur papier {paper}** : le livret à plier, le questionnaire, le guide des
    cartes{backgrounds, select, yes {, les pages d’historiques} other {}}, un dépliant{alone, select, yes {, le journal} other {}} et le
    tapis{with_cards, select, yes {, avec des cartes à découper} other {}}.
  low_ink: "**Le pack économe en encre** : le pack à imprimer en noir et blanc, pour A4 et US Letter."
  accessible: "**Le pack accessible** : gros caractères, page web, livre numérique et texte brut."
  translation: "**Le jeu dans d’autres langues** : {languages}."
  virtual_table: "**Le pack pour table virtuelle** : les images des cartes et du tapis, pour Tabletop Simulator et ses semblables."
  demo: "**La démo gratuite** : le jeu en bref, sur un dépliant."
  # The note in each pack. Each of the next sentences stands under the name of a file.
  note_title: "{title} : mode d’emploi des fichiers"
  true_size: Imprimez à 100 % ou en « taille réelle », jamais en « ajuster à la page ». Le trait de contrôle du tapis doit mesurer 50 mm.
  which_paper: Prenez le dossier de votre papier, a4 ou letter. Le format US Letter est courant en Amérique du Nord, l’A4 ailleurs.
  file_rulebook: Les règles, à lire à l’écran.
  file_large_rulebook: Les règles en gros caractères. Lisez-les à l’écran, ou imprimez-les en recto verso, bord long.
  file_booklet: >-
    Les règles en livret. Imprimez en recto verso, bord court, puis pliez la pile et agrafez-la. Si votre imprimante ne
    fait que le recto, imprimez les pages impaires, retournez la pile sur son bord court et imprimez les pages paires.
  file_questionnaire: Imprimez-en un par partie, ou remplissez-le à l’écran.
  file_reference: Indique le personnage de chaque carte. Imprimez en recto verso, bord long.
  file_mat: Imprimez en recto simple, et étalez les feuilles au centre de la table.
  file_backgrounds: Imprimez en recto simple. La dernière page est la fiche de personnage.
  file_cards: >-
    {deck, select, custom {Le paquet propre à ce jeu.} other {Facultatif, car un jeu de cartes ordinaire suffit.}} Imprimez
    en recto simple, coupez selon les repères et glissez chaque carte dans un protège-carte, devant une carte quelconque.
  file_cards_with_backs: >-
    Les mêmes cartes avec leur dos, pour du papier épais. Imprimez en recto verso, bord long, et coupez selon les repères.
  file_pamphlet: Tout le jeu sur une feuille. Imprimez en recto verso, retourné sur le bord court, puis pliez en trois.
  file_large_pamphlet: Tout le jeu en bref, en gros caractères. Imprimez en recto verso, retourné sur le bord long.
  file_journal: Pour jouer en solo. Imprimez-en un par partie, ou remplissez-le à l’écran.
  file_html: Tout le jeu en une page web, pour un téléphone ou un lecteur d’écran. Elle fonctionne hors ligne.
  file_epub: Tout le jeu en livre numérique.
  file_text: Tout le jeu en texte brut.
  table_steps: >-
    Dans Tabletop Simulator, choisissez Objects, Components, Custom, Deck. Donnez une planche comme face (Face) et
    l’image du dos comme dos (Back), puis saisissez les nombres indiqués pour cette planche. Empilez les planches d’un même paquet.
  table_hosting: >-
    Quand il demande où garder une image, choisissez Cloud. Les autres ne voient rien d’un fichier qui reste sur votre
    ordinateur.
  file_deck: "Le paquet. Largeur {columns}, hauteur {rows}, nombre {count}."
  file_omens: "Les présages, en pile à part. Largeur {columns}, hauteur {rows}, nombre {count}."
  file_extras: "Les cartes de rôle et la carte X, à garder hors du paquet. Largeur {columns}, hauteur {rows}, nombre {count}."
  file_back: Le dos de toutes les cartes.
  file_table_mat: Une feuille du tapis. Chargez-la comme Custom Tile ou Custom Board.
