# What a buyer reads: the shop page, the words on its pictures, and the note in each download.
release:
  # The shop page.
  genre: A story game without a game master
  pitch: >-
    {table, select, alone {Shuffle the deck, pick up a pen and set out.} other {Shuffle the deck and set out together.}}
    In each {turn}, the cards bring {bond, select, yes {the travellers {character_a} and something that goes wrong
    there. What they come through together may be what saves them} other {{protagonist_the} somebody who helps and
    somebody who stands in the way. Those you win over may be what saves you}} in the end.
  ahead: What lies ahead
  cast: >-
    **{count} {character_plural}**, among them {names}. {by_rank, select, yes {Each belongs to one rank of the deck,
    and} other {The cards choose, so}} no two journeys {bond, select, yes {take the same road} other {bring the same
    meetings}}.
  omens: "**22 omens.** The major arcana cast their light on every scene."
  backgrounds: "**{count, plural, one {# background} other {# backgrounds}}** to shape {protagonist_the}: {names}."
  sacrifice: >-
    {bond, select, yes {**Something to fall back on.** When the cards fail you, {sacrifice_a} may yet carry the day.}
    other {**Hard choices.** When the cards fail you, {sacrifice_a} may yet carry the day, at a price.}}
  endings: "**Three endings**, from triumph to loss, and nobody knows which until the last card turns."
  alone: "**An evening by yourself.** Play alone, and your journal becomes the story."
  two: "**A game for two.** You trade roles as you go, and neither of you sits a scene out."
  glance: At a glance
  players: "**Players:** {players}, with no game master"
  time: "**Time:** {time}, with no preparation"
  needs: >-
    **You need:** {deck, select, standard {a deck of playing cards} tarot {a tarot deck} other {the game’s own cards, to
    print}}, a few coins and something to write with
  needs_dice: >-
    **You need:** {deck, select, standard {a deck of playing cards} tarot {a tarot deck} other {the game’s own cards, to
    print}}, dice, a few coins and something to write with
  included: What you get
  download: "{about} (*{file}*)"
  credits: Credits
  # Headlines of the screenshots. Keep them short.
  shot_kit: All you need to print and play
  shot_rules: Rules taught by example
  shot_story: Where the story begins
  shot_inside: A look inside the book
  shot_cast: "{count} {character_plural} to {bond, select, yes {discover} other {meet}} on the way"
  shot_mat: A mat that guides you through play
  shot_sheets: Make the story your own
  # Each download, on the shop page and at the top of its note. {paper} is A4 or US Letter.
  rulebook: "**The rulebook**, {pages, plural, one {# page} other {# pages}} to read on a screen. Start here."
  print: >-
    **The print pack for {paper} paper**: the rulebook as a booklet, the questionnaire, the card
    reference{backgrounds, select, yes {, the backgrounds pages} other {}}, a one-sheet pamphlet{alone, select, yes {, the journal} other {}} and the
    mat{with_cards, select, yes {, with cards to cut out} other {}}.
  low_ink: "**The low-ink pack**: the print pack in black and white, for A4 and US Letter."
  accessible: "**The accessible pack**: large print, a web page, an e-book and plain text."
  translation: "**The game in other languages**: {languages}."
  virtual_table: "**The virtual-table pack**: pictures of the cards and the mat, for Tabletop Simulator and the like."
  demo: "**The free demo**: the game in brief, on one folded sheet."
  # The note in each pack. Each of the next sentences stands under the name of a file.
  note_title: "{title}: how to use these files"
  true_size: Print at 100% or “actual size”, never “fit to page”. The check line on the mat should measure 50 mm.
  which_paper: Take the folder for your paper, a4 or letter. US Letter is usual in North America, and A4 elsewhere.
  file_rulebook: The rules, to read on a screen.
  file_large_rulebook: The rules in large print. Read them on a screen, or print on both sides, flipping on the long edge.
  file_booklet: >-
    The rules as a booklet. Print on both sides, flipping on the short edge, then fold the stack and staple it. If your
    printer does only one side, print the odd pages, turn the stack over on its short edge and print the even ones.
  file_questionnaire: Print one for each game, or fill it in on screen.
  file_reference: Tells who each card is. Print on both sides, flipping on the long edge.
  file_mat: Print on one side, and lay the sheets out in the middle of the table.
  file_backgrounds: Print on one side. The last page is the character sheet.
  file_cards: >-
    {deck, select, custom {The game’s own deck.} other {Optional, as you can play with an ordinary deck.}} Print on one
    side, cut along the marks, and slip each card into a sleeve with any old card behind it.
  file_cards_with_backs: >-
    The same cards with backs, for stiff paper. Print on both sides, flipping on the long edge, and cut along the marks.
  file_pamphlet: The whole game on one sheet. Print on both sides, flipping on the short edge, and fold it in three.
  file_large_pamphlet: The whole game in brief, in large print. Print on both sides, flipping on the long edge.
  file_journal: For play alone. Print one for each game, or fill it in on screen.
  file_html: The whole game as one web page, for a phone or a screen reader. It works offline.
  file_epub: The whole game as an e-book.
  file_text: The whole game as plain text.
  table_steps: >-
    In Tabletop Simulator, choose Objects, Components, Custom, Deck. Give one sheet as the face and the back’s
    picture as the back, and enter the figures listed for that sheet. Stack the sheets of one deck together.
  table_hosting: >-
    When it asks where to keep a picture, choose Cloud. Other players see nothing of a file that stays on your computer.
  file_deck: "The deck. Width {columns}, height {rows}, number {count}."
  file_omens: "The omens, a pile of their own. Width {columns}, height {rows}, number {count}."
  file_extras: "The role cards and the X-Card, to keep out of the deck. Width {columns}, height {rows}, number {count}."
  file_back: The back of every card.
  file_table_mat: A sheet of the mat. Load it as a Custom Tile or a Custom Board.
