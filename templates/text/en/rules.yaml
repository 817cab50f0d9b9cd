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
  partner: Who is the partner who shares the whole journey, and what binds them to {protagonist_the}?
  sum_up_partner: In a line, who is the partner who travels with {protagonist_the}?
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
