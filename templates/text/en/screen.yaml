# The web page, the e-book and the text file.
reflow:
  welcome: >-
    {table, select, alone {Read this book once before you start.}
    other {Only one of you needs to read this book beforehand, and can explain each step as it comes up.}}{daggers, select, yes {
    A dagger (†) marks one of this book’s [rulings](#rulings).} other {}}
  look_up: Find a card
  look_up_hint: Choose a card to see what it shows.
  another: Another card
  close: Close
  cover: Cover
  accessibility: >-
    The text reflows and can be resized or read aloud. Headings, lists and tables are marked up, the contents are
    linked, and the rules do not depend on seeing a picture.
  record: "{label}: {value}"
  picture: "(Picture: {description})"
  blank: (Write your answer here.)
  struck: "(struck out: {words})"
  # The web page's mat, and the answers that it keeps.
  mat: Our journey
  lower: 1 less
  raise: 1 more
  last_scene: The journey ends with this scene.
  choose_card: Choose a card
  add: Add
  remove: Remove
  face_down: Face down
  draw: Cards to draw
  score: Score
  lowest: Lowest card drawn
  start_again: Start again
  clear: Clear these answers
  undo: Undo
  kept: This browser keeps what you enter, on this device alone, until you clear it.
  not_kept: This browser will not keep what you enter. Copy or print it before you close the page.
  # What the rules call each sheet. On a screen, these words in a passage become links.
  names:
    questionnaire: questionnaire
    reference: card reference
    mat: mat
    backgrounds: backgrounds pages
    character: character sheet
    journal: journal
