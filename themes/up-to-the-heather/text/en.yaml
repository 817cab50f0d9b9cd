# The built-in passages that this game says in its own words. The rest stay built in.
# `gbts-print text up-to-the-heather --update` adds them here.

length:
  line: The walk takes seven days.

premise:
  title: The Bequest
  how: |-
    ## How it plays

    You make up the walk together, one day at a time, with nobody in charge and nothing to prepare. You share two travellers: the Keeper, who has been left the bees, and the Bearer, who has come to help.

    Each day, two cards say where they rest and where they run into trouble. You talk it through, and a third card says whether the hive is shaken and whether the two of them draw closer. The closer they are by the end, the likelier the bees are to stay.
  need: |-
    ## What to bring

    - A pack of playing cards, or the deck from this kit.
    - A die, a coin and a pencil.
    - The mat, the card reference and the questionnaire. If you are on your own, the journal too.
    - A door key, for the last scene.

questionnaire:
  title: At the Gate
  introduction: >-
    Take turns to read a question aloud and answer it in a sentence or two, and let the others add to it.
    You will all be playing both travellers, so write the answers on the questionnaire and keep it where
    everyone can see. You all know the Keeper's secret. The Bearer has yet to be told, and may never be.
  marks: >-
    The marked answers come back when you [tell the bees](#ending). Keep them small enough to be settled
    in a week.
  mark_mission: The errand · counts at the end
  mark_weakness: The secret · counts at the end
  portrait: The two of you
  length: ""

roles:
  title: The parts

characters:
  title: The Dale
  introduction: >-
    Each rank is a place, whatever its suit. On the Bearer's card it is where you rest, and the line marked
    *Bearer* is something that they do there. On the Road's card it is where the *Trouble* is, and the
    higher the card, the harder it is to get by. In both lines, "you" is the Keeper. If you have a better
    idea, use it. If the cards bring you to the Windgate early in the week, the cloud is down beyond it, and
    you will have to go round another way.

script:
  title: To Read Aloud
  introduction: For anyone who has arrived without reading the book.
  text: |-
    Ida Garth has died, and left a hive of bees. Two people are going to carry it up to the moor, which takes a week. We will make up what happens on the way.

    Each day, one of us is the Keeper, who walks in front. One is the Bearer, who walks behind, and one is the Road, who is everything else. Then we change places.

    The Bearer plays a card, which is where we rest and talk. The Road plays a card, which is where we run into trouble. When we know what there is to lose, the Keeper plays a card too.

    If it is higher than the Road's, we get through. If it isn't, the bees are shaken and we lose 1 Hum. We have 6, and at 0 we have to stop.

    If it is the same suit as the Bearer's, the two of them share a moment, however badly the day went. We keep that card on the comb, and the Keeper can play it once more, as a reminder.

    At the top we turn up a few cards. If we have more moments than the lowest of them, the bees stay and thrive.

    If anything comes up that you would rather leave out, touch the X, and we will think of something else. Ready? We lift on three.

summary:
  glance: The Week in Brief
  draw: After you play from your hand, draw back up to 3.
  steps: |-
    1. **The Bearer** plays a card: you rest here.
    2. **The Road** plays a card: the trouble is here.
    3. Talk, then walk on.
    4. **The Keeper** plays a card. Check value and suit.
    5. Discard, move the coin and pass the parts left.
  value: >-
    Higher than the Road's? You get through. If not, lose 1 Hum. An ace beats any {courts}.
  suit: >-
    The same as the Bearer's? You share a moment, win or lose. Lay the Bearer's card face up on the comb.
  sacrifice: >-
    The Keeper may play a face-up moment instead. Draw nothing. Turn it face down, where it still scores.
  two: One is both Bearer and Road. Swap each day.
  alone: The deck plays for the Bearer and the Road.
  ending: >-
    After day 7, or at 0 Hum, knock and tell the bees. Turn up one card, and one more for each of these:
  compare: >-
    Score 1 for each card on the comb, and compare with the **lowest** card turned up (an ace is 1).
    Then give each moment a line of epilogue.

ending:
  title: Telling the bees

reference:
  title: Places in the dale

mat:
  ally_hint: Plays first. This is where you rest.
  narrator_hint: Plays second. This is where the trouble is.
  protagonist_hint: Plays last, and settles the day.
  track_hint: Store your moments here, with every corner showing.
  counter_hint: Lose 1 for each bad day. At 0 you must stop.

journal:
  introduction: >-
    Write as the Keeper, at night. Note the two cards, where you rested and one thing that the Bearer said.
    Tell the trouble until it could go either way, then play your card, tick what came of it and write the rest.
  won: Got through
  difficulty: Lowest card

cards:
  role: Part
  protagonist: >-
    You walk in front. Say what the Keeper does and thinks. Settle the day with a card from your hand,
    or a face-up moment from the comb.
  ally: >-
    You walk behind. Play first: your card is where you rest. Speak first, and want something from the Keeper.
  narrator: >-
    You are the weather and everyone they meet. Play second: your card is where the trouble is waiting.

reflow:
  welcome: >-
    One of you should read as far as [Telling the Bees](#ending) beforehand. The others need only hear
    [the page for reading aloud](#script).

book:
  welcome: >-
    One of you should read as far as [Telling the Bees](#ending) beforehand. The others need only hear
    [the page for reading aloud](#script). While you play, keep the mat and the card reference in view.

example:
  title: Nell and Dev
  told: >-
    This is how the week went for one imagined table. A line in the margin marks what the cards decided.
  titled: '{heading}'
  meeting:
    1: >-
      They rest at **{ally_name}** ({ally_card}), and the trouble is at **{narrator_name}** ({narrator_card}).
    2: >-
      They rest in **{ally_name}** ({ally_card}), then reach **{narrator_name}** ({narrator_card}).
    3: >-
      They go from **{ally_name}** ({ally_card}) to **{narrator_name}** ({narrator_card}).
  since: >-
    By then Hum is at {left}, and there are 4 moments on the comb. One is face down, but the score is still 4.
    They go through the list:
  by_number:
    1: >-
      It is {played_value} against {narrator_value}, so there is a price. Hum falls from {before} to {after}.
    2: >-
      It is {played_value} against {narrator_value}, so they get through.
  by_suit:
    1: The suits match, and **{ally_name}** goes on the comb.
    2: The suits differ, and the comb gains nothing.
  result: >-
    They turn up {drawn} cards, and the lowest is the {lowest}. A score of {score} is higher than {difficulty},
    so there will be **heather honey**.

credits:
  title: Credits

pamphlet:
  what: >-
    Tell the story of a week's walk, a scene each day, with nobody in charge. You need a pack of cards,
    a coin to mark the day, and a pencil.
