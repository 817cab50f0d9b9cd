# The web page, the e-book and the text file.
reflow:
  welcome: >-
    {table, select, alone {Lisez ce livret une fois avant de commencer.}
    other {Il suffit qu’une personne lise ce livret à l’avance et explique chaque étape le moment venu.}}{daggers, select, yes {
    Une croix (†) signale l’un des [arbitrages](#rulings) de ce livret.} other {}}
  look_up: Trouver une carte
  look_up_hint: Choisissez une carte pour voir ce qu’elle représente.
  another: Autre carte
  close: Fermer
  cover: Couverture
  accessibility: >-
    Le texte s’adapte à l’écran et peut être agrandi ou lu à voix haute. Les titres, les listes et les tableaux sont
    balisés, le sommaire est cliquable et les règles ne dépendent d’aucune image.
  record: "{label} : {value}"
  picture: "(Image : {description})"
  blank: (Écrivez votre réponse ici.)
  struck: "(barré : {words})"
  # The web page's mat, and the answers that it keeps.
  mat: Notre voyage
  lower: 1 de moins
  raise: 1 de plus
  last_scene: Le voyage s’achève avec cette scène.
  choose_card: Choisissez une carte
  add: Ajouter
  remove: Retirer
  face_down: Face cachée
  draw: Cartes à tirer
  score: Score
  lowest: Plus basse carte tirée
  start_again: Recommencer
  clear: Effacer ces réponses
  undo: Annuler
  kept: Ce navigateur garde ce que vous saisissez, sur cet appareil seulement, jusqu’à ce que vous l’effaciez.
  not_kept: Ce navigateur ne gardera pas ce que vous saisissez. Copiez-le ou imprimez-le avant de fermer la page.
  # What the rules call each sheet. On a screen, these words in a passage become links.
  names:
    questionnaire: questionnaire
    reference: guide des cartes
    mat: tapis
    backgrounds: pages d’historiques
    character: fiche de personnage
    journal: journal
