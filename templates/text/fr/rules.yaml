labels:
  protagonist: "{Protagonist}"
  ally: "{Ally}"
  narrator: "{Narrator}"
  counter: "{Counter}"
  track: "{Track}"
  turn: "{Turn}"
  turns: "{Turn_plural}"
  adversary: Adversaire
  as_ally: Comme {ally}
  as_adversary: Comme adversaire
  card: Carte
  character: Personnage
  example: Exemple
  players: Joueurs
  time: Durée
  notes: Notes

length:
  each: >-
    {first, select, yes {{turns, plural, one {# {turn}} other {# {turn_plural}}} à {players} joueurs}
    other {{turns} à {players}}}
  line: "{same, select, yes {{longest, plural, one {Comptez # {turn}.} other {Comptez # {turn_plural}.}}} other {Comptez {lengths}.}}"
  hours: >-
    {same, select, yes {Environ {long, plural, =0.5 {une demi-heure} =1 {une heure} =1.5 {une heure et demie} other {# heures}}}
    other {{short, number} à {long, plural, one {# heure} other {# heures}}}}
  players: "{player_range, select, yes {{fewest} à {most}} other {{most}}}"

premise:
  title: L’histoire
  how: |
    ## Le principe

    *{title}* est un jeu narratif pour {player_range, select, yes {{fewest} à {most}} other {{most}}} personnes, sans meneur de jeu ni préparation. Ensemble, vous racontez un voyage, entrepris pour accomplir une mission, et vous incarnez à tour de rôle {protagonist_the}.

    À chaque {turn}, les cartes placent sur la route {protagonist_of} quelqu’un qui aide et quelqu’un qui fait obstacle. Vous jouez la rencontre, puis une carte de plus dit comment elle tourne et si la personne venue en aide se joint au voyage. À l’arrivée, un dernier tirage décide du sort de la mission. Chaque {companion} qui vous a rejoints améliore vos chances.
  need: |
    ## Le matériel

    - {deck, select,
      standard {Un jeu de 52 cartes, {jokers, plural, =0 {sans les jokers} one {plus un joker} other {plus # jokers}}.}
      tarot {Un tarot de 78 cartes{jokers, plural, =0 {} one {, et une autre carte qui servira de joker} other {, et # autres cartes qui serviront de jokers}}.}
      other {Le paquet de {cards} cartes propre à ce jeu{jokers, plural, =0 {} one {, et son joker} other {, et ses # jokers}}.}}
    - Deux pions ou pièces : l’un pour la jauge {counter_some}, l’autre pour compter les {turn_plural}.{start, plural, =6 { Un dé à six faces peut aussi tenir le compte.} other {}}
    - Le questionnaire, le guide des cartes et le tapis de ce jeu, et de quoi écrire.{backgrounds, select, yes {
    - Les pages d’historiques{dice_count, plural, =0 {} one { et un {dice}} other { et ces dés : {dice}}}.} other {}}

safety:
  title: Jouer en confiance
  text: |
    Nul ne sait où ira une histoire improvisée, et elle peut toucher un point sensible. Les personnes comptent plus que le récit. Avant la mise en place, lisez ces quatre outils à voix haute et convenez de vous en servir. Personne n’a jamais à se justifier d’y recourir.

    **Lignes et voiles.** Une *ligne* est un sujet qui reste hors de l’histoire. Un *voile* peut survenir, mais hors champ : la scène s’interrompt et reprend après. Invitez chacun à donner les siens, de vive voix ou par écrit, et notez-les sur le questionnaire. Ajoutez-en quand vous voulez.

    **La carte X.** Tracez un X sur un papier et laissez-le à portée de tous. Quand quelqu’un le touche, ce qui vient d’arriver est retiré de l’histoire. Remplacez-le et poursuivez.

    **Script Change.** Chacun peut dire *pause* pour souffler, *retour* pour raconter un moment autrement, ou *avance rapide* pour le passer.

    **La porte ouverte.** Chacun peut quitter la table, une minute ou toute la soirée. S’il reste moins de trois personnes, arrêtez ou passez au dénouement.

    Après la partie, prenez quelques minutes pour vous demander comment chacun l’a vécue.

setup:
  title: Mise en place
  steps: |
    1. Installez le tapis, et posez le guide des cartes à portée de tous.{deck, select, tarot {
    1. Retirez les 22 arcanes majeurs. Mélangez-les et formez-en une pile à part, face cachée : ce sont les **présages**.} other {}}
    1. Mélangez {deck, select, tarot {les 56 autres cartes} other {le paquet}}{jokers, plural, =0 {} one { avec le joker} other { avec les jokers}} et distribuez **{hand, plural, one {une carte} other {# cartes}}** à chacun. Gardez votre main secrète. Le reste forme la pioche, face cachée ; laissez à côté une place pour la défausse.
    1. Placez la **jauge {counter_some} sur {start}**.
    1. Ne posez rien sur {track_the} : c’est là, près de la pioche ou sur le tapis, que vous alignerez les {companion_plural} qui vous rejoindront.
    1. Convenez de la durée du voyage, en {turn_plural},† et notez-la sur le questionnaire.
    1. Répondez ensemble au [questionnaire](#questionnaire).{backgrounds, select, yes {
    1. Choisissez [un historique](#backgrounds) pour {protagonist_the}.} other {}}
    1. Décidez qui jouera {protagonist_the} en premier. La personne à sa gauche jouera {ally_the}, et la suivante {narrator_the}.†
  length_title: Combien de temps dure le voyage ?
  length: >-
    {same, select, yes {Nous conseillons {longest, plural, one {# {turn}} other {# {turn_plural}}}{player_range, select, yes {, quel que soit le nombre de joueurs} other {}}.}
    other {Le tableau propose une durée pour chaque taille de groupe.}}
    Rien ne pèse davantage sur vos chances : un long voyage offre plus d’occasions de gagner des {companion_plural},
    mais aussi de perdre des points {counter_some}.
  counter_title: "{Counter}"
  counter: >-
    Vous partagez une même jauge {counter_some}. Elle commence à {start} et baisse de 1 chaque fois que
    {protagonist_the} échoue face à un défi. À 0, le voyage s’achève avant l’heure.

questionnaire:
  title: Le questionnaire
  document: "{title} : questionnaire"
  introduction: >-
    Avant le départ, donnez corps {protagonist_to} et à son monde. L’un après l’autre, lisez une question à voix haute,
    proposez une réponse et laissez les autres l’enrichir. Une ou deux phrases suffisent. Notez les réponses sur le
    questionnaire et gardez-le en vue : tout le monde jouera ce personnage, et c’est ainsi qu’il restera le même.
  marks: >-
    {judged, select, yes {Les réponses marquées reviennent au [dénouement](#ending) : choisissez des enjeux qu’une
    histoire peut trancher.} other {}}
  name: Comment s’appelle {protagonist_the}, et quelle est son allure ?
  weakness: Quelle faiblesse ou quelle contrainte freine {protagonist_the} ?
  world: Qu’est-ce que ce monde a d’étrange, de précieux ou de dangereux ? Chacun ajoute un détail.
  mission: Quel est le plan {protagonist_of} pour atteindre son but, et pourquoi faut-il un voyage ?
  partner: Qui est le partenaire {protagonist_of} pour tout le voyage, et qu’est-ce qui les lie ?
  sum_up_partner: En une phrase, qui est le partenaire {protagonist_of} ?
  sum_up_weakness: En une phrase, quelle est la faiblesse ou la contrainte que {protagonist_the} devra affronter ?
  sum_up_mission: En une phrase, quelle est la mission {protagonist_of} ?
  mark_mission: Mission · compte à la fin
  mark_weakness: Faiblesse · compte à la fin
  portrait: Portrait
  length: Durée convenue, en {turn_plural}
  lines: Lignes
  lines_hint: jamais dans l’histoire
  veils: Voiles
  veils_hint: seulement hors champ

roles:
  title: Les rôles
  text: |
    Personne ne garde un rôle longtemps. Il y en a trois et, après chaque {turn}, ils passent au joueur suivant dans le sens horaire. Vous gardez votre main.†

    ## {Protagonist}

    Vous prêtez votre voix au personnage qui fait le voyage : ses pensées, ses paroles et ses actes sont à vous. D’autres le jouent avant et après vous ; restez donc fidèle au questionnaire et à ce que l’histoire a montré de lui. C’est vous qui jouez la carte qui résout la scène.

    ## {Ally}

    Vous incarnez le personnage de votre carte, qui croise {protagonist_the} en chemin et lui vient en aide jusqu’à la fin de la scène. Donnez-lui une voix, et une raison bien à lui de prêter main-forte.

    ## {Narrator}

    Vous décrivez les lieux, le ciel, la foule et les suites de chaque acte : tout, sauf ce que pensent et font {protagonist_the} et le personnage {ally_of}. Le personnage de votre carte vous revient aussi : c’est l’**adversaire**. Servez-vous-en pour dresser un défi sur la route.{bystanders, select, yes {

    ## Les autres

    À quatre ou plus, il y a toujours quelqu’un sans rôle. Si c’est vous, suggérez des détails, posez des questions et faites parler les figurants, ainsi que les {companion_plural} qui sont déjà du voyage.} other {}}

turn:
  title: À chaque {turn}
  steps: |
    Chaque {turn} est un moment du voyage, raconté en une seule scène. Celle-ci peut couvrir une heure comme une saison.

    {deck, select, tarot {1. **Révélez un présage.** Retournez la première carte des présages et {omens, select, yes {lisez son texte dans le guide des cartes. Laissez-le} other {regardez ensemble son image. Laissez-la}} teinter la scène. Les présages utilisés ne vont pas à la défausse ; remélangez-les s’il n’en reste plus.
    } other {}}1. **{Ally_the} joue une carte** face visible,† cherche son personnage dans le guide des cartes et le présente à voix haute.
    1. **{Narrator_the} joue une carte** {secret, select, yes {face cachée et consulte son personnage en silence. Les autres rencontrent cet adversaire dans l’histoire, mais ne peuvent que deviner la valeur de la carte.} other {face visible et cherche aussi son personnage : c’est l’adversaire.}}
    1. **Jouez la scène.** {Narrator_the} plante le décor. Laissez {protagonist_the} rencontrer le personnage {ally_of}, puis les ennuis grandir. Faites parler vos personnages, posez-vous des questions et rebondissez sur les réponses.
    1. **{Protagonist_the} joue une carte** quand la scène culmine, ou dès que l’histoire le demande. {secret, select, yes {Alors seulement, {narrator_the} retourne la sienne. } other {}}[Résolvez la scène](#resolution) et racontez-en l’issue ensemble.
    1. **Rangez et passez les rôles.** Défaussez les cartes jouées,† sauf celles qui vont sur {track_the}. Passez les rôles dans le sens horaire, et recommencez.

    Chaque fois que vous jouez une carte de votre main, piochez pour revenir à {hand, plural, one {une carte} other {# cartes}}. Si la pioche est vide, mélangez la défausse.†
  advice_title: En panne d’idées ?
  advice: >-
    Partez de l’amorce proposée pour votre personnage. Demandez-vous ce qu’il attend {protagonist_of}, ici et
    maintenant. Dès que la table sait ce qu’il y a à gagner et à perdre, il est temps de jouer la dernière carte.

resolution:
  title: Résoudre une scène
  text: |
    La carte que joue {protagonist_the} répond à deux questions distinctes. Posez toujours les deux : une scène peut mal tourner et vous valoir quand même une amitié.

    ## Le défi est-il surmonté ?

    Comparez sa **valeur** à celle de la carte {narrator_of}. {deck, select,
      standard {Le valet vaut 11, la dame 12 et le roi 13.}
      tarot {Le valet vaut 11, le cavalier 12, la dame 13 et le roi 14.}
      other {À partir de 1, les rangs sont {ranks}.}}{backgrounds, select, yes { Votre [historique](#backgrounds) peut changer le résultat.} other {}}

    - **Supérieure :** {protagonist_the} surmonte le défi, ou un événement heureux survient, ou les deux.
    - **Égale ou inférieure :** {protagonist_the} s’en tire de justesse, ou un malheur survient, ou les deux. **Perdez 1 point {counter_some}.** Une égalité est toujours un échec.

    ## Le personnage {ally_of} reste-t-il ?

    Comparez l’**enseigne**{deck, select, standard { (cœur, carreau, pique ou trèfle)} tarot { (coupes, deniers, épées ou bâtons)} other {, c’est-à-dire la famille,}} à celle de la carte {ally_of}. Si c’est la même, ce personnage se joint au voyage comme {companion} : posez sa carte face visible sur {track_the}. Sinon, il passe son chemin.{by_suit, select, yes {} other { La même couleur ne suffit pas : elle indique seulement quel personnage la carte représente.}}
  aces_title: "{deck, select, custom {La plus faible bat les plus fortes} other {Les as}}"
  aces: >-
    {deck, select,
    custom {Le rang le plus bas, {lowest}, vaut 1, mais il bat {courts}, peu importe qui le joue. Contre tout autre
    rang, ce n’est qu’un 1.}
    other {L’as vaut 1 et perd contre toute carte du 2 au 10. Mais il bat toute figure ({courts}), peu importe qui le joue.}}
  sacrifice: |
    ## Le sacrifice

    Au lieu d’une carte de sa main, {protagonist_the} peut jouer {companion_a} dont la carte est face visible sur {track_the}. Ce personnage se sacrifie pour la cause. Racontez comment, et donnez à ce moment tout son poids.

    La carte garde sa valeur : un sacrifice peut donc échouer. {sacrifice_recruits, select, yes {Elle garde aussi son enseigne : si c’est la bonne, vous gagnez {companion_a} de plus.†} other {Il ne vous fait jamais gagner {companion_a}, même si l’enseigne est la bonne.†}} Ne piochez pas, puisque aucune carte n’a quitté votre main. Retournez la carte sacrifiée face cachée sur {track_the} : elle ne peut plus être jouée, mais compte toujours au dénouement.{tangents, select, yes { Lancez ensuite le dé pour [un aparté](#backgrounds).} other {}}
  jokers: >-
    Un joker se garde en main comme toute autre carte, et se joue quand votre rôle en demande une. Montrez-le aussitôt et
    appliquez son texte. Puis écartez-le pour de bon, complétez votre main et rejouez. Un joker retourné depuis la
    pioche, comme au dénouement, n’a aucun effet : écartez-le et retournez une autre carte.

conditions:
  mission: "{Protagonist_the} a accompli la mission."
  weakness: "{Protagonist_the} a affronté sa faiblesse."
  counter: >-
    {least, plural, =1 {{again, select, yes {S’il reste des points {counter_some}, une seconde carte.}
    other {Il reste au moins 1 point {counter_some}.}}} other {Il reste au moins # points {counter_some}.}}
  companions: "Vous avez au moins {least, plural, one {{companion_a}} other {# {companion_plural}}}."
  story: La table juge que c’est mérité.

ending:
  title: La fin du voyage
  when: >-
    Le voyage s’achève au terme des {turn_plural} dont vous avez convenu, ou quand l’histoire est manifestement arrivée
    à bon port. Il s’achève aussi si la jauge {counter_some} tombe à 0 : terminez d’abord la scène (le personnage
    {ally_of} peut encore vous rejoindre), puis tirez le dénouement comme d’habitude.
  score: >-
    **Comptez votre score.** Chaque carte sur {track_the} vaut 1, qu’elle soit face visible ou face cachée.
  draw: >-
    **Tirez dans la pioche.** Retournez une carte{conditions, plural, =0 {.} one {, et une de plus si ceci est vrai :}
    other {, et une de plus par condition remplie :}}
  judged: "{judged, select, yes {Cochez ce qui a été fait dans l’histoire ; le tirage dira si cela dure.†} other {}}"
  compare: >-
    **Trouvez la difficulté.** C’est la valeur de {conditions, plural, =0 {cette carte.}
    other {la plus basse des cartes tirées : chaque carte en plus vous aide donc.}}{aces, select, yes { Ici, {deck, select, custom {le rang le plus bas} other {l’as}} vaut toujours 1.†} other {}}
    Comparez-lui votre score. En dessous de 2, aucun succès n’est possible, et 0 échoue toujours.
  success:
    name: Succès
    when: Score supérieur
    text: La mission est accomplie, et pour longtemps. Qu’est-ce qui change en premier ?
  bittersweet:
    name: Doux-amer
    when: Score égal
    text: Une chose est gagnée, une autre perdue à jamais. Quel fut le prix, et qui l’a payé ?
  failure:
    name: Échec
    when: Score inférieur
    text: La mission échoue. Que reste-t-il du voyage, et qui s’en souvient ?
  epilogue: |
    ## L’épilogue

    L’un après l’autre, racontez la suite en quelques phrases. La dernière personne à avoir joué {protagonist_the} commence, puis la parole passe à gauche.† Continuez jusqu’à ce que chaque {companion} ait eu droit à une phrase, même si sa carte est face cachée. Puis refermez le livre.

characters:
  title: Les personnages
  introduction: >-
    {by_suit, select, yes {Chaque carte est un personnage à part entière.} other {Le rang et la couleur d’une carte
    disent de qui il s’agit{doubles, select, yes { : un même personnage peut donc revenir.†} other {.}}}}
    Tous peuvent aider comme gêner, et aucun n’est vraiment mauvais : un adversaire veut simplement quelque chose qui
    contrarie vos plans. Plus la carte est haute, plus il est coriace. Les amorces sont là pour vous lancer ; si vous
    avez une meilleure idée, suivez-la.

rulings:
  title: Arbitrages
  text: |
    *Guided by the Sun* laisse certains points à l’appréciation de la table. Voici les réponses de ce livret, pour vous éviter de chercher les vôtres. Changez celles que vous voulez, si tout le monde est d’accord.

    **Qui s’assoit où ?** {Ally_the} est à gauche {protagonist_of}, puis vient {narrator_the}. Chacun garde sa main quand les rôles tournent.

    **Qui joue en premier ?** {Ally_the}, puis {narrator_the}.

    **Où vont les cartes jouées ?** Dans une défausse commune. Quand la pioche est vide, mélangez la défausse pour en former une nouvelle. Les cartes posées sur {track_the} n’y retournent jamais.

    **Combien de temps dure le voyage ?** Décidez-en avant de commencer. {lengths}

    **Un sacrifice peut-il faire gagner {companion_a} ?** {sacrifice_recruits, select, yes {Oui, si l’enseigne est la même.} other {Non, même si l’enseigne est la bonne.}}{aces, select, yes {

    **Que vaut {deck, select, custom {le rang le plus bas} other {l’as}} au dénouement ?** Toujours 1 : c’est donc la meilleure carte à tirer.} other {}}{doubles, select, yes {

    **Et si un personnage se rencontre lui-même ?** Le second est un parent, un rival ou un double, et tous deux peuvent vous rejoindre. Cela n’a rien de rare.} other {}}{judged, select, yes {

    **Qui décide de ce qui est accompli ou affronté ?** La table, à la majorité. Il suffit que cela ait eu lieu dans l’histoire ; le tirage dira si cela dure.} other {}}

    **Qui commence l’épilogue ?** La dernière personne à avoir joué {protagonist_the}, puis celle à sa gauche. Chaque {companion} a droit à une phrase.

    **Et si un personnage dérange ?** Si quelqu’un préfère ne pas le rencontrer, défaussez la carte, piochez-en une autre et rejouez. Cela ne coûte rien.

odds:
  title: Les probabilités
  introduction: >-
    Pour qui aime savoir : vos chances au dénouement, en pourcentage, quand les cartes viennent d’un paquet complet.
    Cherchez votre score à gauche et le nombre de cartes tirées en haut. Le premier nombre est celui du succès, le
    second celui du doux-amer ; le reste est l’échec.
  score: Score
  cards: "{count, plural, one {# carte} other {# cartes}}"

summary:
  glance: En bref
  title: À chaque {turn}
  steps: |
    {deck, select, tarot {1. Révélez un **présage**.
    } other {}}1. **{Ally_the}** joue face visible.
    1. **{Narrator_the}** joue {secret, select, yes {face cachée} other {face visible}}.
    1. Menez la scène à son apogée.{backgrounds, select, yes { {Narrator_the} nomme un attribut.} other {}}
    1. **{Protagonist_the}** joue une carte ou sacrifie {companion_a}{secret, select, yes {. Révélez tout} other {}}.
    1. Vérifiez valeur, puis enseigne.
    1. Défaussez les cartes jouées ; passez les rôles à gauche.
  draw: Si vous jouez de votre main, complétez-la à {hand}.
  value_title: Valeur
  value: >-
    {backgrounds, select, yes {Ajoutez le modificateur. } other {}}Plus haute que celle {narrator_of} ? Défi surmonté.
    Sinon, perdez 1 point {counter_some}.{aces, select, yes {
    {deck, select, custom {{lowest} bat {courts}.} other {L’as bat {courts}.}}} other {}}
  suit_title: Enseigne
  suit: Celle {ally_of} ? Succès ou non, sa carte va sur {track_the}.
  ending: >-
    Au terme des {turn_plural}, ou à 0 point {counter_some}, tirez une
    carte{conditions, plural, =0 {.} one {, plus une si :} other {, plus une par condition :}}
  compare: >-
    Comptez 1 par carte sur {track_the}. Comparez ce score à
    {conditions, plural, =0 {la carte} other {la **plus basse** carte}} tirée.

reference:
  document: "{title} : guide des cartes"
  title: Qui croisez-vous ?

mat:
  document: "{title} : tapis"
  deck: Pioche
  deck_hint: Après avoir joué, complétez à {hand}.
  discards: Défausse
  discards_hint: À mélanger si la pioche est vide.
  omens_hint: Révélez-en un par {turn}.
  ally_hint: Joue d’abord, face visible.
  narrator_hint: "{secret, select, yes {Joue face cachée.} other {Joue ensuite, face visible.}} C’est l’adversaire."
  protagonist_hint: Joue en dernier, à l’apogée.
  counter_hint: −1 par échec ; à 0, le voyage s’achève.
  counter_cards: "Petits chiffres : cartes en plus à la fin."
  track_hint: Superposez les cartes, coins visibles. Face cachée, elles comptent.
  ending_elsewhere: Voir le livret.
  check: Ce trait mesure 50 mm.
  tile: "Feuille {number} sur {count} : rangée {row}, colonne {column}."
  tile_hint: Coupez sur les pointillés, puis posez la feuille sur la précédente en raccordant les dessins.

cards:
  document: "{title} : cartes"
  see_reference: Suite dans le guide des cartes.
  role: Rôle
  protagonist: >-
    Dites ce que pense et fait {protagonist_the}. À l’apogée, jouez une carte ou sacrifiez {companion_a}.
  ally: Jouez d’abord, face visible. Incarnez votre carte et aidez {protagonist_the}.
  narrator: >-
    Jouez ensuite, {secret, select, yes {face cachée} other {face visible}}. Décrivez le monde et faites obstacle avec
    le personnage de votre carte.
  pass: À passer à gauche après chaque {turn}.
  x_title: Carte X
  x: Touchez cette carte pour retirer un élément de l’histoire, sans vous justifier.
  x_credit: La carte X est de John Stavropoulos.
  test_document: "{title} : test recto verso"
  test_title: Test recto verso
  test_front: Imprimez les deux faces comme vous imprimerez les cartes. Tenez la feuille à contre-jour, l’autre face vers vous.
  test_back: >-
    Lisez, en millimètres, où la croix de l’autre face coupe chaque échelle. Si elle indique 2 en largeur et −1 en
    hauteur, générez les cartes avec `--back-offset 2,-1`.
  test_across: largeur
  test_down: hauteur

backgrounds:
  title: Historiques
  document: "{title} : historiques"
  die: d{sides}
  introduction: >-
    {Protagonist_the} avait une vie avant le voyage. Choisissez ensemble un **historique** dans les pages
    d’historiques, et reportez sur la fiche de personnage son **modificateur** pour chaque attribut. Il appartient au
    personnage, peu importe qui le joue.
  picking: >-
    {own, plural, =0 {Ne prenez aucun **mot-clé**} one {Prenez un **mot-clé**} other {Prenez # **mots-clés**}} dans votre
    historique{other, plural, =0 {} one {, {own, plural, =0 {mais prenez-en} other {et}} un dans un autre}
    other {, {own, plural, =0 {mais prenez-en} other {et}} # dans d’autres}}. Inscrivez chacun sous l’attribut
    **principal** de votre choix ; ceux qui l’accompagnent ne sont que des suggestions. Quand l’histoire apprend quelque
    chose {protagonist_to}, vous pouvez en faire un nouveau mot-clé.
  stat: Attribut
  core: principal
  tests: Ce qu’il couvre
  challenges: |
    ## Les défis

    Avant que {protagonist_the} ne joue une carte, {narrator_the} nomme l’attribut que le défi met à l’épreuve. Ajoutez son modificateur à la valeur de la carte jouée.{aces, select, yes { La règle {deck, select, custom {du rang le plus bas} other {des as}} s’en tient aux rangs imprimés, quel que soit le modificateur.} other {}}
  keyword_rule: >-
    {Narrator_the} peut aussi nommer un mot-clé, et dire que le défi est **réservé** à qui le possède, **lié** à ce
    mot-clé ou simplement **facilité** par lui. Cherchez alors le mot-clé sur la fiche :
  challenge: Défi
  without: Sans le mot-clé
  other_stat: Sous un autre attribut
  tested_stat: Sous l’attribut testé
  barred: Réservé
  tied: Lié
  boosted: Facilité
  impossible: impossible
  half: demi
  normal: normal
  double: double
  draws: >-
    Pour un **demi** ou un **double**, jouez votre carte, retournez aussi la première de la pioche et ajoutez le
    modificateur aux deux. Un demi garde le pire résultat, un double le meilleur. Défaussez la carte en plus. Seule
    compte l’enseigne de la carte jouée, qui peut vous valoir une amitié même si le défi est impossible.
  example: >-
    {Protagonist_the} a l’historique **{background}**, avec {modifier} en {stat} et le mot-clé *{keyword}* sous cet
    attribut. {Narrator_the} a joué {narrator_card}, qui vaut {narrator_value}, et nomme cet attribut et ce mot-clé :
    c’est un double. La carte de la main, {played}, totalise {played_total} et
    {played_wins, select, yes {l’emporte} other {perdrait}}. La pioche donne {turned}, qui totalise {turned_total} et
    {turned_wins, select, yes {l’emporte} other {perd}}. La meilleure compte : le défi est
    {won, select, yes {surmonté} other {perdu}}.
  played: Jouée
  turned: Retournée
  tangents_title: Les apartés
  tangents: |
    Un **aparté** est un aperçu de ce qui arrive, au loin, à des gens ou à des lieux que connaît {protagonist_the}. La scène en cours n’en est pas changée.

    **{own_trigger, select, yes {{when}} other {Après un sacrifice}}** : lancez un {die}. Sur un {least}{top, select, yes {} other { ou plus}}, il y a un aparté. Faites un jet sur {shared, select, yes {chaque table d’apartés{own, select, yes {, et un sur celle de votre historique} other {}}} other {la table de votre historique}}. Rapprochez les résultats et racontez en quelques phrases ce qu’ils signifient.{d66, select, yes { Pour un d66, lancez deux dés à six faces : l’un donne les dizaines, l’autre les unités.} other {}}
  compared: Les historiques comparés
  background: Historique
  keywords: Mots-clés
  keyword: Mot-clé
  suggested: Attributs suggérés
  modifier: Modificateur
  own_table: Apartés
  result: Résultat
  sheet: Fiche de personnage
  name: Nom
