# The web page, the e-book and the text file.
reflow:
  welcome: >-
    Il suffit qu’une personne lise ce livret à l’avance et explique chaque étape le moment venu. Une croix (†) signale
    l’un des [arbitrages](#rulings) de ce livret.
  look_up: Trouver une carte
  look_up_hint: Choisissez une carte pour voir son personnage.
  close: Fermer
  cover: Couverture
  accessibility: >-
    Le texte s’adapte à l’écran et peut être agrandi ou lu à voix haute. Les titres, les listes et les tableaux sont
    balisés, le sommaire est cliquable et les règles ne dépendent d’aucune image.
  record: "{label} : {value}"
  picture: "(Image : {description})"
  blank: (Écrivez votre réponse ici.)
