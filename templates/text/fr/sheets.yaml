# What is printed for the table: the summary, the mat, the sheets and the cards.

summary:
  glance: En bref
  title: À chaque {turn}
  steps: |
    {deck, select, tarot {1. Révélez un **présage**.
    } other {}}1. **{Ally_the}** joue face visible.
    1. **{Narrator_the}** joue {secret, select, yes {face cachée et n’en donne que des signes} other {face visible}}.
    1. Menez la scène à son apogée.{backgrounds, select, yes { {Narrator_the} nomme un attribut.} other {}}
    1. **{Protagonist_the}** {several, select, yes {jouent} other {joue}} une carte.{secret, select, yes { Révélez tout.} other {}}
    1. Vérifiez valeur, puis enseigne.
    1. Défaussez les cartes jouées, avancez le pion, {table, select, two {échangez les rôles} other {passez les rôles à gauche}}.
  draw: Si vous jouez de votre main, complétez-la à {hand}.
  value_title: Valeur
  value: >-
    {backgrounds, select, yes {Ajoutez le modificateur. } other {}}Plus haute que celle {narrator_of} ? Défi surmonté.
    Sinon, perdez 1 point {counter_some}.{aces, select, yes { {deck, select, custom {{lowest}} other {L’as}} bat
    {courts}{backgrounds, select, yes {, sans modificateur} other {}}.} other {}}
  suit_title: Enseigne
  suit: Celle {ally_of} ? Succès ou non, sa carte va face visible sur {track_the}.
  ending: >-
    Au terme des {turn_plural}, ou à 0 point {counter_some}, tirez une carte{conditions, plural, =0 {.} one {, plus une
    si :} other {, plus une par condition :}}
  compare: >-
    Comptez 1 par carte sur {track_the}. Comparez ce score à {conditions, plural, =0 {la carte} other {la **plus basse**
    carte}} tirée{aces, select, yes {{deck, select, custom {} other { (l’as vaut 1)}}} other {}}, puis racontez
    l’épilogue.
  sacrifice_title: "{Sacrifice}"
  sacrifice: >-
    {Protagonist_the} {several, select, yes {peuvent} other {peut}} jouer {companion_a} face visible plutôt que de
    {several, select, yes {leur} other {sa}} main{sacrifice_recruits, select, yes {} other {, pour sa seule valeur}}. Ne
    piochez pas. La carte reste sur {track_the}, face cachée, et compte encore.
  keywords: >-
    Avec un mot-clé pertinent sous l’attribut testé, retournez une carte en plus et gardez la meilleure. Sans aucun sur
    la fiche, un défi *lié* garde la pire et un défi *réservé* est perdu. Seule compte l’enseigne de la carte jouée.
  tangents: >-
    {own_trigger, select, yes {{when}} other {{sacrifices, select, yes {Après {sacrifice_a}} other {Après une scène
    perdue}}}} : lancez un {die}. Sur {least}{top, select, yes {} other { ou plus}}, tirez sur les tables et racontez ce
    qui arrive au loin.
  jokers: Appliquez-le, écartez-le, piochez et rejouez. Retourné depuis la pioche, il est simplement remplacé.
  two_title: À deux
  two: Une personne joue la carte {ally_of}, pioche, puis joue celle {narrator_of}. Échangez à chaque {turn}.
  alone_title: En solo
  alone: Les cartes {ally_of} et {narrator_of} viennent de la pioche. Écrivez chaque scène dans le journal.

reference:
  document: "{title} : guide des cartes"
  title: "{bond, select, yes {Où mène la route ?} other {Qui croisez-vous ?}}"

mat:
  document: "{title} : tapis"
  deck: Pioche
  deck_hint: Après avoir joué, complétez à {hand}.
  discards: Défausse
  discards_hint: À mélanger si la pioche est vide.
  omens_hint: Révélez-en un par {turn}.
  ally_hint: Joue d’abord, face visible.
  narrator_hint: "{secret, select, yes {Joue face cachée.} other {Joue ensuite, face visible.}} C’est {adversary_the}."
  protagonist_hint: "{several, select, yes {Jouent} other {Joue}} en dernier, à l’apogée."
  counter_hint: −1 par échec ; à 0, le voyage s’achève.
  counter_cards: "Petits chiffres : cartes en plus à la fin."
  track_hint: Superposez les cartes, coins visibles.
  ending_elsewhere: Voir le livret.
  check: Ce trait mesure 50 mm.
  tile: "Feuille {number} sur {count} : rangée {row}, colonne {column}."
  tile_hint: Coupez sur les pointillés, puis posez la feuille sur la précédente en raccordant les dessins.

journal:
  document: "{title} : journal"
  title: Journal
  introduction: >-
    À chaque {turn}, notez les deux premières cartes et écrivez la scène jusqu’à son apogée. Jouez alors votre carte,
    cochez ce qu’elle apporte et écrivez la fin de la scène.
  won: Défi surmonté
  matched: "{Companion_a} de plus"
  scene: La scène
  score: Score
  difficulty: Difficulté
  epilogue: Épilogue

cards:
  document: "{title} : cartes"
  see_reference: Suite dans le guide des cartes.
  role: Rôle
  protagonist: >-
    Dites ce que {several, select, yes {pensent et font} other {pense et fait}} {protagonist_the}. À l’apogée, jouez une
    carte{sacrifices, select, yes { de votre main, ou {companion_a} face visible} other {}}.
  ally: >-
    Jouez d’abord, face visible. {bond, select, yes {Votre carte dit où vous êtes. Parlez pour le partenaire.} other
    {Incarnez votre carte et aidez {protagonist_the}.}}
  narrator: >-
    Jouez ensuite, face {secret, select, yes {cachée} other {visible}}. Décrivez le monde et {bond, select, yes {amenez
    {adversary_the}} other {barrez la route avec {character_the}}} de votre carte.
  pass: "{table, select, two {Échangez les rôles} other {À passer à gauche}} après chaque {turn}."
  x_title: Carte X
  x: Touchez cette carte pour retirer un élément de l’histoire, sans vous justifier.
  x_credit: La carte X est de John Stavropoulos.
  test_document: "{title} : test recto verso"
  test_title: Test recto verso
  test_front: >-
    Imprimez les deux faces comme vous imprimerez les cartes. Tenez la feuille à contre-jour, l’autre face vers vous.
  test_back: >-
    Lisez, en millimètres, où la croix de l’autre face coupe chaque échelle. Si elle indique 2 en largeur et −1 en
    hauteur, générez les cartes avec `--back-offset 2,-1`.
  test_across: largeur
  test_down: hauteur
