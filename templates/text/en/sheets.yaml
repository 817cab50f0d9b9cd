# What is printed for the table: the summary, the mat, the sheets and the cards.

summary:
  glance: At a glance
  title: Each {turn}
  steps: |
    {deck, select, tarot {1. Turn up an **omen**.
    } other {}}1. **{Ally_the}** plays a card face up.
    1. **{Narrator_the}** plays one {secret, select, yes {face down, and tells only its signs} other {face up}}.
    1. Play the scene to its climax.{backgrounds, select, yes { {Narrator_the} names a stat.} other {}}
    1. **{Protagonist_the}** {several, select, yes {play} other {plays}} a card.{secret, select, yes { Show all cards.} other {}}
    1. Check value, then suit.
    1. Discard the played cards, move the {turn} marker and {table, select, two {swap roles} other {pass the roles left}}.
  draw: Whenever you play from your hand, draw back up to {hand}.
  value_title: Value
  value: >-
    {backgrounds, select, yes {Add the stat’s modifier. } other {}}Higher than {narrator_the}’s card? You overcome the
    challenge. If not, lower {counter} by 1.{aces, select, yes { {deck, select, custom {{lowest} beats {courts}} other
    {An ace beats any {courts}}}{backgrounds, select, yes {, whatever the modifier} other {}}.} other {}}
  suit_title: Suit
  suit: The same as {ally_the}’s card? Win or lose, that card goes face up on {track_the}.
  ending: >-
    After the last {turn}, or with {counter} at 0, turn up one card from the deck{conditions, plural, =0 {.} one {, plus
    one if:} other {, plus one for each:}}
  compare: >-
    Score 1 for each card on {track_the}. Compare that with the value of {conditions, plural, =0 {the card} other {the
    **lowest** card}} drawn{aces, select, yes {{deck, select, custom {} other { (an ace is 1)}}} other {}}, and tell the
    epilogue.
  sacrifice_title: "{Sacrifice}"
  sacrifice: >-
    {Protagonist_the} may play a face-up {companion} rather than from the hand{sacrifice_recruits, select, yes {} other
    {, for its value only}}. Draw no card. It stays on {track_the}, face down, and still scores.
  keywords: >-
    With a relevant keyword under the tested stat, turn up a card too and use the better. With none under any stat, a
    *tied* challenge uses the worse and a *barred* one is lost. Only the played card’s suit counts.
  tangents: >-
    {own_trigger, select, yes {{when}} other {{sacrifices, select, yes {After {sacrifice_a}} other {After a lost
    scene}}}}: roll a {die}. On {least}{top, select, yes {} other { or more}}, roll on the tables and tell what happens
    far away.
  jokers: Do what it says, set it aside, draw and play again. One turned up from the deck is just replaced.
  two_title: Two players
  two: One plays {ally_the}’s card, draws, and plays {narrator_the}’s. Swap each {turn}.
  alone_title: Alone
  alone: "{Ally_the}’s and {narrator_the}’s cards come from the deck. Write each scene in the journal."

reference:
  document: "{title}: card reference"
  title: "{bond, select, yes {Where does the road lead?} other {Who do you meet?}}"

mat:
  document: "{title}: mat"
  deck: Deck
  deck_hint: Draw back up to {hand} whenever you play.
  discards: Discards
  discards_hint: Shuffle these when the deck runs out.
  omens_hint: Turn up one each {turn}.
  ally_hint: Plays first, face up.
  narrator_hint: "{secret, select, yes {Plays face down.} other {Plays second, face up.}} This is the {adversary}."
  protagonist_hint: "{several, select, yes {Play} other {Plays}} last, at the climax."
  counter_hint: Lose 1 for each failure; 0 ends the journey.
  counter_cards: Small figures are extra ending cards.
  track_hint: Overlap them so that every corner shows.
  ending_elsewhere: See the rulebook.
  check: This line is 50 mm long.
  tile: "Tile {number} of {count}: row {row}, column {column}."
  tile_hint: Cut along any dashed line, and lay the tile over the one before so that the pictures meet.

journal:
  document: "{title}: journal"
  title: Journal
  introduction: >-
    For each {turn}, note the first two cards and write the scene as far as its climax. Then play your card, tick what
    came of it, and write how the scene ends.
  won: Challenge overcome
  matched: "{bond, select, yes {{Companion} shared} other {{Companion} gained}}"
  scene: The scene
  score: Score
  difficulty: Difficulty
  epilogue: Epilogue

cards:
  document: "{title}: cards"
  see_reference: See the card reference for more.
  role: Role
  protagonist: >-
    Say what {protagonist_the} {several, select, yes {think and do} other {thinks and does}}. At the climax, play a
    card{sacrifices, select, yes { from your hand, or a face-up {companion}} other {}}.
  ally: >-
    Play first, face up. {bond, select, yes {Your card is where you are. Speak for the partner.} other {Be the
    {character} on your card, and help {protagonist_the}.}}
  narrator: >-
    Play second, {secret, select, yes {face down} other {face up}}. Describe the world, and {bond, select, yes {bring in
    the {adversary} on your card} other {set the {character} on your card in the way}}.
  pass: "{table, select, two {Swap roles} other {Pass this card to the left}} after each {turn}."
  x_title: X-Card
  x: Touch this card to drop something from the story. You need give no reason.
  x_credit: The X-Card is by John Stavropoulos.
  test_document: "{title}: duplex test"
  test_title: Duplex test
  test_front: >-
    Print both sides as you will print the cards. Hold the sheet up to the light with the other side towards you.
  test_back: >-
    Read where the cross on the other side meets each scale, in millimetres. If it shows at 2 across and −1 down, build
    the cards with `--back-offset 2,-1`.
  test_across: across
  test_down: down
