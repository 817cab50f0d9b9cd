# What each passage said when it was exported. It tells your words from the built-in ones, and shows when a rule has
# changed under them. Keep it with the file beside it, and do not edit it.

labels:
  protagonist: Keeper
  ally: Bearer
  narrator: Road
  counter: Hum
  track: Comb
  turn: Day
  turns: Days
  adversary: Trouble
  as_ally: Bearer
  as_adversary: Trouble
  card: Card
  character: Place
  players: Players
  time: Time
  notes: Notes

length:
  line: Play 7 days.
  players: 1 to 3

premise:
  title: The story
  need: |-
    ## What you need

    - A deck of 52 playing cards, without the jokers.
    - A marker for Hum and another for the days, such as coins. A six-sided die can keep count too.
    - The questionnaire, the card reference and the mat from this kit, with something to write with. To play alone, add the journal.

safety:
  title: Playing safely

setup:
  title: Setting up

questionnaire:
  title: The questionnaire
  document: 'Up to the Heather: questionnaire'
  introduction: >-
    Before the first day, make the Keeper, the partner and the world your own. Go round the table: read
    a question aloud, offer an answer, and let the others add to it. A sentence or two is plenty. Write
    the answers on the questionnaire sheet, and keep it in view: everyone will play the Keeper, and the
    answers hold your tellings together.
  marks: >-
    The marked answers come back at [the ending](#ending), so make them things that a story can settle.
  mark_mission: Mission · counts at the ending
  mark_weakness: Weakness · counts at the ending
  portrait: Portrait
  length: Agreed length, in days
  lines: Lines
  lines_hint: never in our story
  veils: Veils
  veils_hint: only out of sight

roles:
  title: The roles

ending:
  title: The journey’s end
  success:
    name: Success
    when: Score is higher
  bittersweet:
    name: Bittersweet
    when: Score is equal
  failure:
    name: Failure
    when: Score is lower

characters:
  title: The places
  introduction: >-
    A card’s rank alone tells you which place it is, so the same one can turn up more than once. Each
    has two sides: what the partner makes of it, when the card is the Bearer’s, and what goes wrong, when
    it is the Road’s. The higher the card, the harder that is to get past. The prompts are there to start
    you off, and you may always have a better idea.

script:
  title: In two minutes
  introduction: >-
    Read this aloud to anyone who has not played. It is all that they need to begin.
  text: |-
    We are going to make up a story together. Nobody is in charge, nobody wins alone, and you cannot do it wrong. It follows the Keeper and one partner on a journey, with a mission to fulfil at the end of it.

    We tell it one scene at a time, with three roles that move to the left after each. One of us plays the Keeper. The next two are the Bearer and the Road, and each plays a card. The Bearer speaks for the partner, and that card is where we are. The Road describes the world, and that card is what goes wrong.

    Then we simply talk: what we see, what we say, what we try. When we know what is at stake, the Keeper plays a card, and we check two things.

    First, the value. If it is higher than the Road’s, things go well. If not, they go badly, and we lose 1 Hum. We have 6, and at 0 the journey is over.

    Second, the suit. If it matches the Bearer’s, the travellers share a moment, win or lose, and we keep that card. In a tight spot, a kept card can be played once more. That is a reminder.

    At the end we turn up a few cards, more if the journey has gone well. To succeed, we need more moments than the value of the lowest. So it is sometimes worth losing a scene to match a suit.

    One more thing. If anything comes up that you do not want in the story, touch the X or say so, and we will change it. You need not say why. Shall we begin?

summary:
  glance: At a glance
  title: Each day
  steps: |-
    1. **The Bearer** plays a card face up.
    2. **The Road** plays one face up.
    3. Play the scene to its climax.
    4. **The Keeper** plays a card.
    5. Check value, then suit.
    6. Discard the played cards, move the day marker and pass the roles left.
  draw: Whenever you play from your hand, draw back up to 3.
  value_title: Value
  value: >-
    Higher than the Road’s card? You overcome the challenge. If not, lower Hum by 1. An ace beats any
    {courts}.
  suit_title: Suit
  suit: >-
    The same as the Bearer’s card? Win or lose, that card goes face up on the comb.
  ending: >-
    After the last day, or with Hum at 0, turn up one card from the deck, plus one for each:
  compare: >-
    Score 1 for each card on the comb. Compare that with the value of the **lowest** card drawn (an ace
    is 1), and tell the epilogue.
  sacrifice_title: Reminder
  sacrifice: >-
    The Keeper may play a face-up moment rather than from the hand. Draw no card. It stays on the comb,
    face down, and still scores.
  two_title: Two players
  two: >-
    One plays the Bearer’s card, draws, and plays the Road’s. Swap each day.
  alone_title: Alone
  alone: >-
    The Bearer’s and the Road’s cards come from the deck. Write each scene in the journal.

reference:
  document: 'Up to the Heather: card reference'
  title: Where does the road lead?

mat:
  document: 'Up to the Heather: mat'
  deck: Deck
  deck_hint: Draw back up to 3 whenever you play.
  discards: Discards
  discards_hint: Shuffle these when the deck runs out.
  ally_hint: Plays first, face up.
  narrator_hint: Plays second, face up. This is the trouble.
  protagonist_hint: Plays last, at the climax.
  counter_hint: Lose 1 for each failure; 0 ends the journey.
  track_hint: Overlap them so that every corner shows.
  check: This line is 50 mm long.

journal:
  document: 'Up to the Heather: journal'
  title: Journal
  introduction: >-
    For each day, note the first two cards and write the scene as far as its climax. Then play your card,
    tick what came of it, and write how the scene ends.
  won: Challenge overcome
  matched: Moment shared
  scene: The scene
  score: Score
  difficulty: Difficulty
  epilogue: Epilogue

cards:
  document: 'Up to the Heather: cards'
  role: Role
  protagonist: >-
    Say what the Keeper thinks and does. At the climax, play a card from your hand, or a face-up moment.
  ally: >-
    Play first, face up. Your card is where you are. Speak for the partner.
  narrator: >-
    Play second, face up. Describe the world, and bring in the trouble on your card.
  pass: Pass this card to the left after each day.
  x_title: X-Card
  x: >-
    Touch this card to drop something from the story. You need give no reason.
  x_credit: The X-Card is by John Stavropoulos.

credit:
  line: >-
    Rules adapted from *Guided by the Sun* by W.H. Arthur, [CC BY 4.0](https://creativecommons.org/licenses/by/4.0).
  short: Based on *Guided by the Sun* by W.H. Arthur, CC BY 4.0.
  edition: Version {version}
  by: By {author}

book:
  name: 'Up to the Heather: rulebook'
  page: (page {page})
  contents: Contents
  welcome: >-
    Only one of you needs to read this book beforehand, and can explain each step as it comes up. Once
    you are playing, [the summary](#summary) and the mat hold all that you need.
  any_suit: Cards of any suit
  log: Journey log
  log_event: What happened
  map: A map of your journey

credits:
  title: Credits and licences
  system: >-
    The rules are based on *Guided by the Sun* by W.H. Arthur (https://aryl-ether.itch.io/), which is
    licensed under CC BY 4.0 (https://creativecommons.org/licenses/by/4.0). They have been reworded and
    added to, and W.H. Arthur does not endorse this game. The system comes from W.H. Arthur’s *The Sol
    Survivor* (https://aryl-ether.itch.io/the-sol-survivor).
  safety: >-
    The X-Card is by John Stavropoulos, Lines and Veils by Ron Edwards, and Script Change by Beau Jágr
    Sheldon. They are described here in other words.
  tool_without_art: >-
    Made with gbts-print, whose built-in rules text is model-written and licensed under CC BY 4.0. Its
    bundled typefaces are under the SIL Open Font License.

pamphlet:
  name: 'Up to the Heather: pamphlet'
  what: >-
    Tell the story of one journey and its mission, a scene each day, with no game master. You need a deck
    of playing cards, paper and a pencil.
  setup: |-
    1. Shuffle the deck, without jokers, and deal a secret hand of **3** to each player.
    2. Set **Hum to 6**, and leave room for a row of cards: the comb.
    3. {lengths}
    4. Answer the questions below.
    5. Choose who starts as the Keeper. To their left sit the Bearer, then the Road.
  safety: >-
    Agree what stays out of the story, and what stays out of sight. Anyone may drop something, pause or
    leave, and owes no reason.
  ranks: >-
    From 1 upwards, the ranks are {ranks}. Look each card up in the list of places.

ranks:
  A: ace
  J: jack
  Q: queen
  K: king

suits:
  hearts: hearts
  diamonds: diamonds
  spades: spades
  clubs: clubs

example:
  title: An example of play
  told: >-
    Here is one journey as 3 players told it. A line in the margin marks what the cards decide.
  titled: 'Day {number}: {heading}'
  meeting:
    1: >-
      The Bearer plays the {ally_card}: **{ally_name}**. The Road plays the {narrator_card}: **{narrator_name}**.
    2: >-
      The roles pass on, and the hands stay. The Bearer plays the {ally_card}: **{ally_name}**. The Road
      plays the {narrator_card}: **{narrator_name}**.
    3: >-
      The roles pass on. The Bearer plays the {ally_card}: **{ally_name}**. The Road plays the {narrator_card}:
      **{narrator_name}**.
  answer:
    1: The Keeper answers with the {played}.
    2: >-
      The Keeper answers with a reminder from the comb: **{played_name}**, the {played}. The card is turned
      face down, and nobody draws.
  against:
    1: loses to
    2: beats
  suits:
    1: same suit
    2: other suit
  by_number:
    1: >-
      That is only {played_value} against {narrator_value}: the scene goes badly, and Hum goes from {before}
      to {after}.
    2: >-
      That is {played_value} against {narrator_value}, so the challenge is overcome.
  by_suit:
    1: >-
      The suits match, so **{ally_name}** goes on the comb, as a moment shared.
    2: The suits differ, so nothing goes on the comb.
  since: >-
    After 4 more days, the journey ends with Hum at {left}. There are 4 moments on the comb, counting
    1 face down, so the score is 4. These are the conditions:
  met:
    1: 'Yes'
    2: 'No'
  lowest: lowest
  result: >-
    The draw is one card and 3 more, {drawn} in all. The lowest is the {lowest}, so the difficulty is
    {difficulty}. A score of {score} beats it: the mission is a **success**.

reflow:
  welcome: >-
    Only one of you needs to read this book beforehand, and can explain each step as it comes up.
  look_up: Find a card
  look_up_hint: Choose a card to see what it shows.
  another: Another card
  close: Close
  cover: Cover
  accessibility: >-
    The text reflows and can be resized or read aloud. Headings, lists and tables are marked up, the contents
    are linked, and the rules do not depend on seeing a picture.
  picture: '(Picture: {description})'
  blank: (Write your answer here.)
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
  kept: >-
    This browser keeps what you enter, on this device alone, until you clear it.
  not_kept: >-
    This browser will not keep what you enter. Copy or print it before you close the page.
