# The web page, the e-book and the text file.
reflow:
  welcome: >-
    Only one of you needs to read this book beforehand, and can explain each step as it comes up. A dagger (†) marks one
    of this book’s [rulings](#rulings).
  look_up: Find a card
  look_up_hint: Choose a card to see who it is.
  close: Close
  cover: Cover
  accessibility: >-
    The text reflows and can be resized or read aloud. Headings, lists and tables are marked up, the contents are
    linked, and the rules do not depend on seeing a picture.
  record: "{label}: {value}"
  picture: "(Picture: {description})"
  blank: (Write your answer here.)
