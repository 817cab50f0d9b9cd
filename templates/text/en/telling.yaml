# The chapters that teach the telling, and the diagrams.

script:
  title: In two minutes
  introduction: Read this aloud to anyone who has not played. It is all that they need to begin.
  text: |
    We are going to make up a story together. Nobody is in charge, nobody wins alone, and you cannot do it wrong. It follows {protagonist_the}{bond, select, yes { and one partner} other {}} on a journey, with a mission to fulfil at the end of it.

    We tell it one scene at a time, {table, select, two {and swap sides after each. One of us plays {protagonist_the}. The other is both {ally_the} and {narrator_the}, and plays a card for each.} other {with three roles that move to the left after each. One of us plays {protagonist_the}. The next two are {ally_the} and {narrator_the}, and each plays a card.}} {bond, select, yes {{Ally_the} speaks for the partner, and that card is where we are.} other {{Ally_the}’s card is somebody who helps.}} {Narrator_the} describes the world, and that card is {bond, select, yes {what goes wrong} other {somebody in the way}}.{secret, select, yes { It stays face down for now.} other {}}

    Then we simply talk: what we see, what we say, what we try. When we know what is at stake, {protagonist_the} {several, select, yes {play} other {plays}} a card, and we check two things.

    First, the value.{backgrounds, select, yes { A background may add to it.} other {}} If it is higher than {narrator_the}’s, things go well. If not, they go badly, and we lose 1 {counter}. We have {start}, and at 0 the journey is over.

    Second, the suit. If it matches {ally_the}’s, {bond, select, yes {the travellers share {companion_a}} other {the helper joins us as {companion_a}}}, win or lose, and we keep that card.{sacrifices, select, yes { In a tight spot, a kept card can be played once more. That is {sacrifice_a}.} other {}}

    At the end we turn up {conditions, plural, =0 {one card} other {a few cards, more if the journey has gone well}}. To succeed, we need more {companion_plural} than {conditions, plural, =0 {its value} other {the value of the lowest}}. So it is sometimes worth losing a scene to match a suit.

    One more thing. If anything comes up that you do not want in the story, {has_safety, select, yes {touch the X or } other {}}say so, and we will change it. You need not say why. Shall we begin?

telling:
  title: Telling a scene
  text: |
    The cards say how a scene ends. Getting there is up to you, and five or ten minutes is plenty.

    ## Frame it

    {Narrator_the} opens with three things: **where** we are, **when** it is, and **one detail** to hear, smell or touch. Start late, with something already happening. Then ask what {protagonist_the} {several, select, yes {are} other {is}} doing.

    ## Let it grow

    Give {bond, select, yes {the partner} other {{ally_the}}} the first words, and something to want. Say what your character says, or just describe it: both are good play. Take what others add as true, and add one thing to it. If somebody is quiet, ask them a question. Then bring in the {adversary}, a sign at a time, until it cannot be ignored.

    ## Name the stakes

    Before the last card, say aloud what a win would bring and what a loss would cost. A loss never ends the road by itself: it takes time, trust or something dear.

    ## Close it

    On a win, whoever plays {protagonist_the} tells how. On a loss, {narrator_the} tells the price. {Ally_the} has the last word: {bond, select, yes {what was shared, or what went unsaid} other {a reason to stay, or a farewell}}. End on one picture, and leave the road to the next scene untold.
  questions_title: Questions that always help
  questions: >-
    What do you notice first? Who here is afraid, and of what? What does this remind you of? What would make it worse?

diagram:
  pass: "{table, select, two {Swap after each {turn}} other {Roles pass clockwise}}"
  protagonist: Plays last
  ally: Plays first
  narrator: Plays second{secret, select, yes {, face down} other {}}
  others: Anyone else
  others_hint: Adds details
  hand: Your hand
  seating: "{table, select, two {The two sides of the table} other {The seats, clockwise}}"
  settling: One card, two questions
  suit: Same suit as {ally_the}?
  value: Higher than {narrator_the}?
  yes: Yes
  no: No
  same: "{bond, select, yes {You share {companion_a}.} other {You gain {companion_a}.}}"
  differs: "{bond, select, yes {Nothing is shared.} other {You part ways.}}"
  higher: The challenge is overcome.
  lower: Lower {counter} by 1.
