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
  icons: Icons by {authors}, [game-icons.net](https://game-icons.net), CC BY 3.0.

book:
  name: "{title}: rulebook"
  page: (page {page})
  contents: Contents
  welcome: >-
    Only one of you needs to read this book beforehand, and can explain each step as it comes up. Once you are playing,
    the back cover and the mat hold all that you need. A dagger (†) marks one of this book’s [rulings](#rulings).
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
