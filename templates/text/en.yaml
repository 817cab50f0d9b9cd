# The built-in text in English. It is model-written.
#
# Each passage is Markdown inside ICU MessageFormat. Words in {braces} are filled in: keep them as they are.
#   {ally} {ally_the} {ally_plural}      a word that a theme can rename, in one of the forms under "grammar"
#   {Ally} {Ally_the} {Ally_plural}      the same, with a capital
#   {hand, plural, one {…} other {…}}    picks by a number, which # stands for
#   {secret, select, yes {…} other {…}}  picks by a word
# [words](#chapter) is a link to a chapter, and gains its page number. † marks a ruling.

# The words that a theme can rename. Each may also give its gender and any form. A theme that renames companions
# but not their track gets the track's after_companion, in which {name} is its word for a companion.
terms:
  counter: {name: Hope}
  protagonist: {name: protagonist}
  ally: {name: ally}
  narrator: {name: narrator}
  track: {name: companion track, after_companion: "{name} track"}
  turn: {name: turn}
  companion: {name: companion}

# Articles that a designer may type before a name, each with the gender that it shows.
articles:
  the: unknown

# How to make each form of a name. A rule may use {name}, {term}, {gender} (masculine, feminine, neuter, plural or
# unknown), the name's {first} and {last} letters, its {last2} letters, and its {stem}, which is all but the last.
grammar:
  the: the {name}
  plural: >-
    {last2, select, ay {{name}s} ey {{name}s} oy {{name}s} uy {{name}s} ch {{name}es} sh {{name}es}
    other {{last, select, y {{stem}ies} s {{name}es} x {{name}es} z {{name}es} other {{name}s}}}}

list:
  comma: "{a}, {b}"
  and: "{a} and {b}"
  or: "{a} or {b}"

ranks: {A: ace, J: jack, P: page, N: knight, Q: queen, K: king}
indices:
  standard: {A: A, J: J, Q: Q, K: K}
  tarot: {A: A, P: P, N: Kn, Q: Q, K: K}
suits:
  hearts: hearts
  diamonds: diamonds
  spades: spades
  clubs: clubs
  cups: cups
  coins: coins
  swords: swords
  wands: wands
arcana:
  0: The Fool
  1: The Magician
  2: The High Priestess
  3: The Empress
  4: The Emperor
  5: The Hierophant
  6: The Lovers
  7: The Chariot
  8: Strength
  9: The Hermit
  10: Wheel of Fortune
  11: Justice
  12: The Hanged Man
  13: Death
  14: Temperance
  15: The Devil
  16: The Tower
  17: The Star
  18: The Moon
  19: The Sun
  20: Judgement
  21: The World

deck:
  card: "{rank} of {suit}"
  the_card: the {card}
  colour: "{colour, select, red {Red cards} black {Black cards} other {}}"
  joker: Joker
  jokers: "{jokers, plural, one {The joker} other {Jokers}}"
  omens: Omens
  joker_move: "{up, select, yes {Raise {counter} by {steps}, to {start} at most.} other {Lower {counter} by {steps}.}}"

labels:
  protagonist: "{Protagonist}"
  ally: "{Ally}"
  narrator: "{Narrator}"
  counter: "{Counter}"
  track: "{Track}"
  turn: "{Turn}"
  turns: "{Turn_plural}"
  adversary: Adversary
  as_ally: As {ally}
  as_adversary: As adversary
  card: Card
  character: Character
  example: Example
  players: Players
  time: Time
  notes: Notes

length:
  each: >-
    {first, select, yes {{turns, plural, one {# {turn}} other {# {turn_plural}}} with {players} players}
    other {{turns} with {players}}}
  line: "{same, select, yes {{longest, plural, one {Play # {turn}.} other {Play # {turn_plural}.}}} other {Play {lengths}.}}"
  hours: >-
    {same, select, yes {{long, plural, =0.5 {About half an hour} one {About an hour} other {About # hours}}}
    other {{short, number} to {long, number} hours}}
  players: "{player_range, select, yes {{fewest} to {most}} other {{most}}}"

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

premise:
  title: The story
  how: |
    ## How it plays

    *{title}* is a story game for {player_range, select, yes {{fewest} to {most}} other {{most}}} players. It has no game master and needs no preparation. Together you tell of one journey, made for the sake of one mission, and you all share its main character: {protagonist_the}.

    In each {turn}, the cards bring {protagonist_the} somebody who helps and somebody who stands in the way. You play out the meeting, and one more card says how it goes and whether the helper comes along. At the journey’s end, a last draw decides the mission. The more {companion_plural} you have gathered, the better your chances.
  need: |
    ## What you need

    - {deck, select,
      standard {A deck of 52 playing cards, {jokers, plural, =0 {without the jokers} one {and one joker} other {and # jokers}}.}
      tarot {A tarot deck of 78 cards{jokers, plural, =0 {} one {, and a spare card to be the joker} other {, and # spare cards to be the jokers}}.}
      other {This game’s own deck of {cards} cards{jokers, plural, =0 {} one {, and its joker} other {, and its # jokers}}.}}
    - A marker for {counter} and another for the {turn_plural}, such as coins.{start, plural, =6 { A six-sided die can keep count too.} other {}}
    - The questionnaire, the card reference and the mat from this kit, with something to write with.{backgrounds, select, yes {
    - The backgrounds pages{dice_count, plural, =0 {} one {, and a {dice}} other {, and these dice: {dice}}}.} other {}}

safety:
  title: Playing safely
  text: |
    Nobody knows where an improvised story will go, and it can stray somewhere that hurts. The people at the table matter more than the tale. Before you set up, read these four tools aloud and agree to use them. Nobody ever owes a reason for using one.

    **Lines and veils.** A *line* is a subject that stays out of the story altogether. A *veil* is one that may happen, but out of sight: the scene cuts away and picks up afterwards. Invite everyone to name theirs, aloud or in a note, and write them on the questionnaire. Add more whenever you like.

    **The X-Card.** Draw an X on a scrap of paper and leave it where all can reach. When somebody touches it, whatever has just come up is dropped from the story. Put something else in its place and carry on.

    **Script Change.** Anyone may call *pause* to take a break, *rewind* to go back and tell a moment differently, or *fast-forward* to skip past it.

    **The open door.** Anyone may leave the table, for a minute or for the evening. If you are left with fewer than three, stop or go to the ending.

    When the game is over, take a few minutes to ask each other how it went.

setup:
  title: Setting up
  steps: |
    1. Lay out the mat, with the card reference where everyone can reach it.{deck, select, tarot {
    1. Take out the 22 major arcana. Shuffle them and put them face down in a pile of their own: these are the **omens**.} other {}}
    1. Shuffle the {deck, select, tarot {other 56 cards} other {deck}}{jokers, plural, =0 {} one { with the joker} other { with the jokers}} and deal **{hand, plural, one {one card} other {# cards}}** to each player. Keep your hand secret. Put the deck face down, with room for discards beside it.
    1. Set **{counter} to {start}**.
    1. Leave {track_the} empty. This is the row, next to the deck or on the mat, where you will lay each {companion} who joins you.
    1. Agree how many {turn_plural} the journey will last,† and write it on the questionnaire.
    1. Answer [the questionnaire](#questionnaire) together.{backgrounds, select, yes {
    1. Choose [a background](#backgrounds) for {protagonist_the}.} other {}}
    1. Decide who will be {protagonist_the} first. The player on their left is {ally_the}, and the next is {narrator_the}.†
  length_title: How long a journey?
  length: >-
    {same, select, yes {We suggest {longest, plural, one {# {turn}} other {# {turn_plural}}}{player_range, select, yes {, however many are playing} other {}}.}
    other {The table gives our suggestion for each size of group.}}
    Nothing changes your chances more: a longer journey offers more {companion_plural}, and more chances to lose
    {counter}.
  counter_title: "{Counter}"
  counter: >-
    You share one store of {counter}. It starts at {start}, and you lower it by 1 whenever {protagonist_the} fails a
    challenge. At 0, the journey ends early.

questionnaire:
  title: The questionnaire
  document: "{title}: questionnaire"
  introduction: >-
    Before the first {turn}, make {protagonist_the} and the world your own. Go round the table: read a question aloud,
    offer an answer, and let the others add to it. A sentence or two is plenty. Write the answers on the
    questionnaire sheet, and keep it in view: everyone will play this character, and the answers keep them the same person.
  marks: >-
    {judged, select, yes {The marked answers come back at [the ending](#ending), so make them things that a story can
    settle.} other {}}
  name: What is {protagonist_the} called, and what do they look like?
  weakness: What weakness or restriction holds {protagonist_the} back?
  world: What is strange, dear or dangerous about this world? Let each player add one detail.
  mission: How does {protagonist_the} plan to reach their goal, and why does that take a journey?
  sum_up_weakness: In a line, which weakness or restriction will {protagonist_the} have to face?
  sum_up_mission: In a line, what has {protagonist_the} set out to do?
  mark_mission: Mission · counts at the ending
  mark_weakness: Weakness · counts at the ending
  portrait: Portrait
  length: Agreed length, in {turn_plural}
  lines: Lines
  lines_hint: never in our story
  veils: Veils
  veils_hint: only out of sight

roles:
  title: The roles
  text: |
    Nobody keeps a role for long. There are three, and after every {turn} each passes to the next player clockwise. Your hand stays with you.†

    ## {Protagonist_the}

    You speak for the one who makes the journey. Say all that they think, say and do. Others have played them before you and will again, so stay true to the questionnaire and to what the story has shown of them. You play the card that settles the scene.

    ## {Ally_the}

    You play the character on your card, who meets {protagonist_the} along the way and helps until the {turn} is over. Give them a voice, and a reason of their own for lending a hand.

    ## {Narrator_the}

    You describe the place, the weather, the crowd and what comes of each deed: everything except what {protagonist_the} and {ally_the}’s character think and do. The character on your card is yours too, as the **adversary**. Use them to put a challenge in the way.{bystanders, select, yes {

    ## Everyone else

    With four or more players, some of you have no role this {turn}. Suggest details, ask questions, and speak for bystanders and for the {companion_plural} who have already joined.} other {}}

turn:
  title: Each {turn}
  steps: |
    Every {turn} is one stretch of the journey, told as one scene. It may cover an hour or a season.

    {deck, select, tarot {1. **Turn up an omen.** Turn over the top card of the omens, and {omens, select, yes {read its text on the card reference. Let it} other {look at its picture together. Let what you see}} colour the scene. Keep used omens out of the discards, and shuffle them again if they run out.
    } other {}}1. **{Ally_the} plays a card** face up,† finds its character on the card reference and reads out who they are.
    1. **{Narrator_the} plays a card** {secret, select, yes {face down, and looks up its character in silence. The others meet this adversary in the story, but can only guess how high the card is.} other {face up and finds its character too. This is the adversary.}}
    1. **Play the scene.** {Narrator_the} says where it takes place. Let {protagonist_the} meet {ally_the}, and then let the trouble grow. Speak as your characters, ask each other questions and build on the answers.
    1. **{Protagonist_the} plays a card** when the scene reaches its climax, or whenever the story calls for it. {secret, select, yes {Only then does {narrator_the} turn theirs over. } other {}}[Settle the scene](#resolution), and tell together how it turns out.
    1. **Clear up and pass on.** Discard the played cards,† except any that belong on {track_the}. Pass the roles clockwise, and begin the next {turn}.

    Whenever you play a card from your hand, draw back up to {hand, plural, one {one card} other {# cards}}. If the deck runs out, shuffle the discards.†
  advice_title: Stuck?
  advice: >-
    Start from the prompt on your character’s entry. Ask what they want from {protagonist_the}, today, in this place.
    Once the table can say what would be won and what would be lost, it is time for the last card.

resolution:
  title: Settling a scene
  text: |
    The card that {protagonist_the} plays answers two separate questions. Check both, every time: a scene can go badly and still win you a friend.

    ## Is the challenge overcome?

    Compare its **value** with {narrator_the}’s card. {deck, select,
      standard {A jack is worth 11, a queen 12 and a king 13.}
      tarot {A page is worth 11, a knight 12, a queen 13 and a king 14.}
      other {From 1 upwards, the ranks are {ranks}.}}{backgrounds, select, yes { Your [background](#backgrounds) can change the result.} other {}}

    - **Higher:** {protagonist_the} overcomes the challenge, or something good happens, or both.
    - **Equal or lower:** {protagonist_the} barely gets away, or something bad happens, or both. **Lower {counter} by 1.** A tie always loses.

    ## Does {ally_the}’s character stay?

    Compare its **suit** with {ally_the}’s card. If the suit is the same, that character joins the journey as your {companion}: put their card face up on {track_the}. If not, they go their own way.{by_suit, select, yes {} other { Matching the colour is not enough. Colour only tells you which character a card is.}}
  aces_title: "{deck, select, custom {The lowest beats the highest} other {Aces}}"
  aces: >-
    {deck, select,
    custom {The lowest rank, {lowest}, is worth 1, yet it beats {courts}, whoever plays it. Against any other
    rank it is just a 1.}
    other {An ace is worth 1, and loses to anything from 2 to 10. But it beats any {courts}, whoever plays it.}}
  sacrifice: |
    ## Sacrifice

    Rather than play from their hand, {protagonist_the} may play any {companion} who lies face up on {track_the}. That character gives themselves up for the cause. Tell how, and give the moment its due.

    The card counts with its own value, so a sacrifice can still lose. {sacrifice_recruits, select, yes {It counts with its own suit too, so a match still gains you a new {companion}.†} other {It never gains you a new {companion}, even if the suits match.†}} Draw no card, since none has left your hand. Turn the {companion} face down on {track_the}: they cannot be played again, but they still count at the ending.{tangents, select, yes { Then roll for [a tangent](#backgrounds).} other {}}
  jokers: >-
    Hold a joker like any other card, and play it when your role calls for a card. Show it at once and do what it says.
    Then set it aside for good, refill your hand and play again. A joker that is turned up from the deck, as at the ending, does
    nothing: set it aside and turn up another card.

example:
  title: An example of play
  introduction: >-
    Here {turns, plural, one {is the first {turn}} other {are the first # {turn_plural}}} of one journey, and its
    ending. The talk is left out, so that you can watch the cards; at your table, the talk is most of the game.
  turn: >-
    {Turn} {number}: {point, select, choice {a hard choice} recruit {a meeting} win {a clear win}
    ace {the least beats the greatest} tie {a tie} sacrifice {a sacrifice} other {a setback}}
  meeting: >-
    {number, plural, =1 {} other {The roles pass on. }}{Ally_the} plays the {ally_card}: **{ally_name}**.
    {Narrator_the} plays the {narrator_card}{secret, select, yes { face down} other {}}: **{narrator_name}**.
  play: >-
    {point, select,
    choice {{Protagonist_the} holds {held}. The {passed_over} {secret, select, yes {is the best hope of winning}
    other {would win}}, but only the right suit gains a friend, so they play the {played}.}
    recruit {{Protagonist_the} {hand, plural, one {plays their only card,} other {holds {held}, and plays}} the {played}.}
    sacrifice {{Protagonist_the} has nothing useful in hand, and turns to {track_the}. They give up
    **{played_name}**, the {played}. The card is turned face down, and nobody draws.}
    other {{Protagonist_the} answers with the {played}.}}
  against: "{won, select, yes {beats} other {{reason, select, tie {ties with} other {loses to}}}}"
  suits: "{suits, select, differ {other suit} other {same suit}}"
  by_number: >-
    {reason, select, higher {That is {played_value} against {narrator_value}}
    lower {That is only {played_value} against {narrator_value}} tie {The values are equal, and a tie loses}
    ace_over_court {The {played} is worth only 1, yet it beats the {narrator_card}}
    other {The {narrator_card} is worth only 1, yet it beats the {played}}}{won, select,
    yes {, so the challenge is overcome.} other {: the scene goes badly, and they lower {counter} from {before} to {after}.}}
  by_suit: >-
    {suits, select, joins {The suits match, so there is a place on {track_the} for **{ally_name}**.}
    barred {The suits match, but nobody joins after a sacrifice.}
    other {The suits differ, so it is goodbye to **{ally_name}**.}}
  ending: The ending
  since: >-
    {skipped, plural, =0 {The journey ends here} one {After one more {turn}, the journey ends}
    other {After # more {turn_plural}, the journey ends}} with {counter} at {left}. There
    {score, plural, =0 {is nobody} one {is one {companion}} other {are # {companion_plural}}} on
    {track_the}{down, plural, =0 {} other {, counting the sacrifice}}, so the score is
    {score}.{conditions, plural, =0 {} other { The players go through the list:}}
  met: "{met, select, yes {Yes} other {No}}"
  lowest: lowest
  result: >-
    They draw one card{met, plural, =0 {,} other { and # more, {drawn} in all. The lowest is}} the {lowest}, so the
    difficulty is {difficulty}. A score of {score} {outcome, select, success {beats it: the mission is a **success**.}
    bittersweet {equals it: the ending is **bittersweet**.} other {falls short: the mission ends in **failure**.}}

conditions:
  mission: "{Protagonist_the} has achieved the mission."
  weakness: "{Protagonist_the} has addressed their weakness."
  counter: >-
    {least, plural, =1 {{again, select, yes {Any {counter} that is left earns a second card.}
    other {You have some {counter} left.}}} other {You have {counter} at # or more.}}
  companions: "{least, plural, one {At least one {companion} has joined.} other {At least # {companion_plural} have joined.}}"
  story: The table agrees that it has been earned.

ending:
  title: The journey’s end
  when: >-
    The journey ends when you have played the agreed number of {turn_plural}, or when the story has plainly arrived. It
    also ends early if you lower {counter} to 0: finish that scene first ({ally_the} may still join), and
    then draw for the ending as usual.
  score: >-
    **Count your score.** Each card on {track_the} is worth 1, face up and face down alike.
  draw: >-
    **Draw from the deck.** Turn up one card{conditions, plural, =0 {.} one {, and one more if this is true:}
    other {, and one more for each of these that is true:}}
  judged: "{judged, select, yes {Tick what was done in the story; the draw says whether it holds.†} other {}}"
  compare: >-
    **Find the difficulty.** It is the value of {conditions, plural, =0 {that card.}
    other {the lowest card that you drew, so every extra card helps.}}{aces, select, yes { {deck, select, custom {The lowest rank} other {An ace}} is always 1 here.†} other {}}
    Compare your score with it. No score below 2 can succeed, and 0 always fails.
  success:
    name: Success
    when: Score is higher
    text: The mission is accomplished, and it holds. What is the first thing to change?
  bittersweet:
    name: Bittersweet
    when: Score is equal
    text: Something is won and something is lost for good. What was the price, and who paid it?
  failure:
    name: Failure
    when: Score is lower
    text: The mission fails. What remains of the journey, and who remembers it?
  epilogue: |
    ## The epilogue

    Go round the table and tell what happens afterwards, a few sentences each. Whoever was last {protagonist_the} begins, and the telling passes to the left.† Go on until every {companion} has had a line, including any who lie face down. Then close the book.

characters:
  title: The characters
  introduction: >-
    {by_suit, select, yes {Every card is a character of its own.} other {A card’s rank and colour tell you who it
    is{doubles, select, yes {, so the same character can turn up more than once.†} other {.}}}}
    Any of them can be a help or a hindrance, and none is truly evil: an adversary just wants something that is in your
    way. The higher the card, the harder they are to get past. The prompts are there to start you off, and you may
    always have a better idea.

rulings:
  title: Rulings
  text: |
    *Guided by the Sun* leaves some things to the table. These are this book’s answers, so that you need not stop to find your own. Change any that you all agree to change.

    **Who sits where?** {Ally_the} is on the left of {protagonist_the}, and {narrator_the} is next. Hands stay with their players when the roles pass.

    **Who plays first?** {Ally_the}, and then {narrator_the}.

    **Where do spent cards go?** On one discard pile. When the deck runs out, shuffle that pile to make a new deck. Cards on {track_the} are never shuffled back.

    **How long is the journey?** Agree before you start. {lengths}

    **Can a sacrifice gain a new {companion}?** {sacrifice_recruits, select, yes {Yes, if the suits match.} other {No, not even if the suits match.}}{aces, select, yes {

    **What is {deck, select, custom {the lowest rank} other {an ace}} worth at the ending?** Always 1, which makes it the best card that you can draw.} other {}}{doubles, select, yes {

    **What if a character meets themselves?** The second is a relative, a rival or a double, and both can join you. It is nothing unusual.} other {}}{judged, select, yes {

    **Who says what was achieved or addressed?** The table does, by a majority. It is enough that the thing was done or faced in the story; the draw tells you whether it holds.} other {}}

    **Who begins the epilogue?** Whoever was last {protagonist_the}, and then the player on their left. Every {companion} gets a line.

    **What if a character is unwelcome?** If anyone would rather not meet them, discard the card, draw another and play again. It costs nothing.

odds:
  title: The odds
  introduction: >-
    For those who like to know: your chances at the ending, in per cent, when the cards come from a full deck. Find your
    score on the left and the number of cards drawn along the top. The first figure is success and the second is
    bittersweet; the rest is failure.
  score: Score
  cards: "{count, plural, one {# card} other {# cards}}"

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

summary:
  glance: At a glance
  title: Each {turn}
  steps: |
    {deck, select, tarot {1. Turn up an **omen**.
    } other {}}1. **{Ally_the}** plays a card face up.
    1. **{Narrator_the}** plays one {secret, select, yes {face down} other {face up}}.
    1. Play the scene to its climax.{backgrounds, select, yes { {Narrator_the} names a stat.} other {}}
    1. **{Protagonist_the}** plays a card or sacrifices one {companion}{secret, select, yes {. Show all cards} other {}}.
    1. Check value, then suit.
    1. Discard the played cards, and pass the roles to the left.
  draw: Whenever you play from your hand, draw back up to {hand}.
  value_title: Value
  value: >-
    {backgrounds, select, yes {Add the stat’s modifier. } other {}}Higher than {narrator_the}’s card? You overcome the
    challenge. If not, lower {counter} by 1.{aces, select, yes {
    {deck, select, custom {{lowest} beats {courts}.} other {An ace beats any {courts}.}}} other {}}
  suit_title: Suit
  suit: The same as {ally_the}’s card? Win or lose, that card goes on {track_the}.
  ending: >-
    After the last {turn}, or with {counter} at 0, turn up one card from the
    deck{conditions, plural, =0 {.} one {, plus one if:} other {, plus one for each:}}
  compare: >-
    Score 1 for each card on {track_the}. Compare that with the value of
    {conditions, plural, =0 {the card} other {the **lowest** card}} drawn.

reference:
  document: "{title}: card reference"
  title: Who do you meet?

mat:
  document: "{title}: mat"
  deck: Deck
  deck_hint: Draw back up to {hand} whenever you play.
  discards: Discards
  discards_hint: Shuffle these when the deck runs out.
  omens_hint: Turn up one each {turn}.
  ally_hint: Plays first, face up.
  narrator_hint: "{secret, select, yes {Plays face down.} other {Plays second, face up.}} This is the adversary."
  protagonist_hint: Plays last, at the climax.
  counter_hint: Lose 1 for each failure; 0 ends the journey.
  counter_cards: Small figures are extra ending cards.
  track_hint: Overlap them so that every corner shows. Face down, they still count.
  ending_elsewhere: See the rulebook.
  check: This line is 50 mm long.
  tile: "Tile {number} of {count}: row {row}, column {column}."
  tile_hint: Cut along any dashed line, and lay the tile over the one before so that the pictures meet.

cards:
  document: "{title}: cards"
  see_reference: See the card reference for more.
  role: Role
  protagonist: >-
    Say what {protagonist_the} thinks and does. At the climax, play a card or sacrifice one {companion}.
  ally: Play first, face up. Be the character on your card, and help {protagonist_the}.
  narrator: >-
    Play second, {secret, select, yes {face down} other {face up}}. Describe the world, and set the character on your
    card in the way.
  pass: Pass this card to the left after each {turn}.
  x_title: X-Card
  x: Touch this card to drop something from the story. You need give no reason.
  x_credit: The X-Card is by John Stavropoulos.
  test_document: "{title}: duplex test"
  test_title: Duplex test
  test_front: Print both sides as you will print the cards. Hold the sheet up to the light with the other side towards you.
  test_back: >-
    Read where the cross on the other side meets each scale, in millimetres. If it shows at 2 across and −1 down, build
    the cards with `--back-offset 2,-1`.
  test_across: across
  test_down: down

backgrounds:
  title: Backgrounds
  document: "{title}: backgrounds"
  die: d{sides}
  introduction: >-
    {Protagonist_the} had a life before the journey. Choose one **background** together from the backgrounds pages, and
    copy its **modifier** for each stat to the character sheet. It belongs to the character, whoever is playing them.
  picking: >-
    Pick {own, plural, =0 {no **keywords**} one {one **keyword**} other {# **keywords**}} from your
    background{other, plural, =0 {} one {, and one from another} other {, and # from others}}. Write each under a
    **core** stat of your choice; the stats beside it are only suggestions. When the story teaches
    {protagonist_the} something new, you may add a keyword for it.
  stat: Stat
  core: core
  tests: What it covers
  challenges: |
    ## Challenges

    Before {protagonist_the} plays a card, {narrator_the} names the stat that the challenge tests. Add its modifier to the value of the card played.{aces, select, yes { The rule for {deck, select, custom {the lowest rank} other {aces}} goes by the printed ranks, whatever the modifier.} other {}}
  keyword_rule: >-
    {Narrator_the} may also name a keyword, and say that the challenge is **barred** to those without it, **tied** to
    it, or just **boosted** by it. Then look for the keyword on the sheet:
  challenge: Challenge
  without: Without the keyword
  other_stat: Under another stat
  tested_stat: Under the tested stat
  barred: Barred
  tied: Tied
  boosted: Boosted
  impossible: cannot be won
  half: half
  normal: normal
  double: double
  draws: >-
    For a **half** or a **double**, play your card, turn over the deck’s top card as well, and add the modifier to both.
    A half keeps the worse result and a double the better. Discard the extra card. Only the card that you played has a
    suit that counts, and it can gain you a friend even when the challenge cannot be won.
  example: >-
    {Protagonist_the} has the background **{background}**, with {stat} at {modifier} and the keyword *{keyword}* written
    under it. {Narrator_the} has played the {narrator_card}, worth {narrator_value}, and names that stat and that
    keyword: a double. The {played} from the hand comes to {played_total}, which
    {played_wins, select, yes {wins} other {would lose}}. The deck turns up the {turned}, which comes to {turned_total}
    and {turned_wins, select, yes {wins} other {loses}}. The better one counts, so the challenge is
    {won, select, yes {overcome} other {lost}}.
  played: Played
  turned: Turned up
  tangents_title: Tangents
  tangents: |
    A **tangent** is a glimpse of what is befalling distant people or places that {protagonist_the} knows. The scene in play goes on unchanged.

    **{own_trigger, select, yes {{when}} other {After a sacrifice}}**: roll a {die}. On {least}{top, select, yes {} other { or more}}, there is a tangent. Roll once on {shared, select, yes {each of the tangent tables{own, select, yes {, and once on your background’s own table} other {}}} other {your background’s own table}}. Read the results together, and tell in a few sentences what they mean.{d66, select, yes { For a d66, roll two six-sided dice: one is the tens and the other the units.} other {}}
  compared: The backgrounds compared
  background: Background
  keywords: Keywords
  keyword: Keyword
  suggested: Suggested stats
  modifier: Modifier
  own_table: Tangents
  result: Result
  sheet: Character sheet
  name: Name

# What a buyer reads: the shop page, the words on its pictures, and the note in each download.
release:
  # The shop page.
  genre: A story game without a game master
  glance: At a glance
  players: "**Players:** {players}, with no game master"
  time: "**Time:** {time}, with no preparation"
  included: What you get
  credits: Credits
  # Headlines of the screenshots. Keep them short.
  shot_kit: All you need to print and play
  shot_rules: Rules taught by example
  shot_cast: "{count, plural, one {# character} other {# characters}} to meet on the way"
  shot_mat: A mat that guides you through play
  shot_sheets: Make the story your own
  # Each download, on the shop page and at the top of its note. {paper} is A4 or US Letter.
  rulebook: "**The rulebook**, {pages, plural, one {# page} other {# pages}} to read on a screen. Start here."
  print: >-
    **The print pack for {paper} paper**: the rulebook as a booklet, the questionnaire, the card
    reference{backgrounds, select, yes {, the backgrounds pages} other {}} and the
    mat{with_cards, select, yes {, with illustrated cards to cut out} other {}}.
  low_ink: "**The low-ink pack**: the print pack in black and white, for A4 and US Letter."
  accessible: "**The accessible pack**: large print, a web page, an e-book and plain text."
  translation: "**The game in other languages**: {languages}."
  virtual_table: "**The virtual-table pack**: pictures of the cards and the mat, for Tabletop Simulator and the like."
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
  file_html: The whole game as one web page, for a phone or a screen reader. It works offline.
  file_epub: The whole game as an e-book.
  file_text: The whole game as plain text.
  table_steps: >-
    In Tabletop Simulator, choose Objects, Components, Cards, Custom Deck. Give one sheet as the face and the back’s
    picture as the back, and enter the figures listed for that sheet. Stack the sheets of one deck together.
  file_deck: "The deck. Width {columns}, height {rows}, number {count}."
  file_omens: "The omens, a pile of their own. Width {columns}, height {rows}, number {count}."
  file_extras: "The role cards and the X-Card, to keep out of the deck. Width {columns}, height {rows}, number {count}."
  file_back: The back of every card.
  file_table_mat: A sheet of the mat. Load it as a Custom Tile or a Custom Board.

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
