draft:
  gap: "[to be written]"

credit:
  line: >-
    Rules adapted from *Guided by the Sun* by W.H. Arthur,
    [CC BY 4.0](https://creativecommons.org/licenses/by/4.0).
  short: Based on *Guided by the Sun* by W.H. Arthur, CC BY 4.0.
  edition: >-
    {draft, select, yes {DRAFT{numbered, select, yes { {version}} other {}}}
    other {{numbered, select, yes {Version {version}} other {}}}}
  by: By {author}
  icons: >-
    Icons made by {authors}, from [game-icons.net](https://game-icons.net), under CC BY 3.0
    (https://creativecommons.org/licenses/by/3.0).

book:
  name: "{title}: rulebook"
  page: "(page\u00a0{page})"
  contents: Contents
  welcome: >-
    {table, select, alone {Read this book once before you start.}
    other {Only one of you needs to read this book beforehand, and can explain each step as it comes up.}}
    Once you are playing, {summary_on_back, select, yes {the back cover} other {[the summary](#summary)}} and the mat
    hold all that you need.{daggers, select, yes { A dagger (†) marks one of this book’s [rulings](#rulings).} other {}}
  back: The back cover
  any_suit: Cards of any suit
  log: Journey log
  log_event: What happened
  map: A map of your journey

credits:
  title: Credits and licences
  system: >-
    The rules are based on *Guided by the Sun* by W.H. Arthur (https://aryl-ether.itch.io/), which is licensed under
    CC BY 4.0 (https://creativecommons.org/licenses/by/4.0). They have been reworded and added to, and W.H. Arthur does
    not endorse this game. The system comes from W.H. Arthur’s *The Sol Survivor*
    (https://aryl-ether.itch.io/the-sol-survivor).
  backgrounds: >-
    The mechanics of backgrounds, keywords and tangents are adapted from the game *Suldokar’s Wake*. None of its text
    or setting is used.
  safety: >-
    The X-Card is by John Stavropoulos, Lines and Veils by Ron Edwards, and Script Change by Beau Jágr Sheldon. They are
    described here in other words.
  tool: >-
    Made with gbts-print, whose built-in rules text and ornaments are model-written and licensed under CC BY 4.0. Its
    bundled typefaces are under the SIL Open Font License.
  tool_without_art: >-
    Made with gbts-print, whose built-in rules text is model-written and licensed under CC BY 4.0. Its bundled
    typefaces are under the SIL Open Font License.

pamphlet:
  name: "{title}: pamphlet"
  what: >-
    Tell the story of one journey and its mission, a scene each {turn}, with no game master. You need
    {deck, select, standard {a deck of playing cards} tarot {a tarot deck} other {this game’s deck}}, paper and a pencil.
  setup: |
    {deck, select, tarot {1. Shuffle the 22 major arcana into a pile of **omens**.
    } other {}}1. Shuffle {deck, select, tarot {the rest} other {the deck}}{jokers, plural, =0 {{deck, select, standard {, without jokers,} other {}}} one { with one joker} other { with # jokers}} and deal a secret hand of **{hand}**{table, select, alone {} other { to each player}}.
    1. Set **{counter} to {start}**, and leave room for a row of cards: {track_the}.
    1. {lengths}
    1. Answer the questions below{backgrounds, select, yes {, and choose a background} other {}}.{table, select, alone {} two {
    1. Choose who starts as {protagonist_the}.} other {
    1. Choose who starts as {protagonist_the}. To their left sit {ally_the}, then {narrator_the}.}}
  safety: >-
    {table, select, alone {Decide what stays out of your story. You may skip anything, and stop at any time.}
    other {Agree what stays out of the story, and what stays out of sight. Anyone may drop something, pause or leave, and
    owes no reason.}}
  ranks: From 1 upwards, the ranks are {ranks}. Look each card up in the list of {character_plural}.
  tangents: The tables for tangents come with the rulebook. Without them, skip tangents.
  more: There is more in the rulebook.
