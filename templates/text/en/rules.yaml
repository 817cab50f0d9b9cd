# The rules chapters.

labels:
  protagonist: "{Protagonist}"
  ally: "{Ally}"
  narrator: "{Narrator}"
  counter: "{Counter}"
  track: "{Track}"
  turn: "{Turn}"
  turns: "{Turn_plural}"
  adversary: "{Adversary}"
  as_ally: "{bond, select, yes {{Ally}} other {As {ally}}}"
  as_adversary: "{bond, select, yes {{Adversary}} other {As {adversary}}}"
  card: Card
  character: "{Character}"
  example: Example
  players: Players
  time: Time
  notes: Notes

length:
  each: >-
    {first, select, yes {{turns, plural, one {# {turn}} other {# {turn_plural}}} {players, plural, one {alone} other
    {with # players}}} other {{turns} with {players}}}
  line: >-
    {same, select, yes {{longest, plural, one {Play # {turn}.} other {Play # {turn_plural}.}}} other {Play {lengths}.}}
  hours: >-
    {same, select, yes {{long, plural, =0.5 {About half an hour} one {About an hour} other {About # hours}}} other
    {{short, number} to {long, number} hours}}
  players: "{player_range, select, yes {{fewest} to {most}} other {{most}}}"

premise:
  title: The story
  how: |
    ## How it plays

    *{title}* is a story game for {player_range, select, yes {{fewest} to {most}} other {{most}}} players. It has no game master and needs no preparation. Together you tell of one journey, made for the sake of one mission, and you {table, select, two {both} other {all}} share its main {several, select, yes {characters} other {character}}: {protagonist_the}.{bond, select, yes { One partner comes the whole way too.} other {}}

    In each {turn}, the cards bring {bond, select, yes {the travellers {character_a} and something that goes wrong there} other {{protagonist_the} somebody who helps and somebody who stands in the way}}. You play out the {bond, select, yes {scene} other {meeting}}, and one more card says how it goes and whether {bond, select, yes {it draws them closer} other {the helper comes along}}. At the journey’s end, a last draw decides the mission. The more {companion_plural} you have {bond, select, yes {shared} other {gathered}}, the better your chances.
  need: |
    ## What you need

    - {deck, select,
      standard {A deck of 52 playing cards, {jokers, plural, =0 {without the jokers} one {and one joker} other {and # jokers}}.}
      tarot {A tarot deck of 78 cards{jokers, plural, =0 {} one {, and a spare card to be the joker} other {, and # spare cards to be the jokers}}.}
      other {This game’s own deck of {cards} cards{jokers, plural, =0 {} one {, and its joker} other {, and its # jokers}}.}}
    - A marker for {counter} and another for the {turn_plural}, such as coins.{start, plural, =6 { A six-sided die can keep count too.} other {}}
    - The questionnaire, the card reference and the mat from this kit, with something to write with.{also_alone, select, yes { To play alone, add the journal.} other {}}{backgrounds, select, yes {
    - The backgrounds pages{dice_count, plural, =0 {} one {, and a {dice}} other {, and these dice: {dice}}}.} other {}}

safety:
  title: Playing safely
  text: |
    Nobody knows where an improvised story will go, and it can stray somewhere that hurts. The people at the table matter more than the tale. Before you set up, read these four tools aloud and agree to use them. Nobody ever owes a reason for using one.

    **Lines and veils.** A *line* is a subject that stays out of the story altogether. A *veil* is one that may happen, but out of sight: the scene cuts away and picks up afterwards. Invite everyone to name theirs, aloud or in a note, and write them on the questionnaire. Add more whenever you like.

    **The X-Card.** Draw an X on a scrap of paper and leave it where all can reach. When somebody touches it, whatever has just come up is dropped from the story. Put something else in its place and carry on.

    **Script Change.** Anyone may call *pause* to take a break, *rewind* to go back and tell a moment differently, or *fast-forward* to skip past it.

    **The open door.** Anyone may leave the table, for a minute or for the evening.{fewest, plural, =1 {} other { If you are left with fewer than #, stop or go to the ending.}}

    When the game is over, take a few minutes to ask each other how it went.

setup:
  title: Setting up
  steps: |
    1. Lay out the mat, with the card reference where everyone can reach it.{deck, select, tarot {
    1. Take out the 22 major arcana. Shuffle them and put them face down in a pile of their own: these are the **omens**.} other {}}
    1. Shuffle the {deck, select, tarot {other 56 cards} other {deck}}{jokers, plural, =0 {} one { with the joker} other { with the jokers}} and deal **{hand, plural, one {one card} other {# cards}}** to each player. Keep your hand secret. Put the deck face down, with room for discards beside it.
    1. Set **{counter} to {start}**, and put the {turn} marker on 1.
    1. Leave {track_the} empty. This is the row, next to the deck or on the mat, where you will lay each {companion} {bond, select, yes {that you share} other {who joins you}}.
    1. Agree how many {turn_plural} the journey will last,† and write it on the questionnaire.
    1. Answer [the questionnaire](#questionnaire) together.{backgrounds, select, yes {
    1. Choose [a background](#backgrounds) for {protagonist_the}.} other {}}
    1. Decide who will be {protagonist_the} first. {table, select, two {The other player is both {ally_the} and {narrator_the}.} other {The player on their left is {ally_the}, and the next is {narrator_the}.}}†
  length_title: How long a journey?
  length: >-
    {same, select, yes {We suggest {longest, plural, one {# {turn}} other {# {turn_plural}}}{player_range, select, yes
    {, however many are playing} other {}}.} other {The table gives our suggestion for each size of group.}} Nothing
    changes your chances more: a longer journey offers more {companion_plural}, and more chances to lose {counter}.
  counter_title: "{Counter}"
  counter: >-
    You share one store of {counter}. It starts at {start}, and you lower it by 1 whenever {protagonist_the} {several,
    select, yes {fail} other {fails}} a challenge. At 0, the journey ends early.

questionnaire:
  title: The questionnaire
  document: "{title}: questionnaire"
  introduction: >-
    Before the first {turn}, make {protagonist_the}{bond, select, yes {, the partner} other {}} and the world your own.
    {table, select, two {Take it in turns} other {Go round the table}}: read a question aloud, offer an answer, and let
    the {table, select, two {other player} other {others}} add to it. A sentence or two is plenty. Write the answers on
    the questionnaire sheet, and keep it in view: everyone will play {protagonist_the}, and the answers hold your
    tellings together.
  marks: >-
    {judged, select, yes {The marked answers come back at [the ending](#ending), so make them things that a story can
    settle.} other {}}
  name: What {several, select, yes {are} other {is}} {protagonist_the} called, and what do they look like?
  weakness: What weakness or restriction holds {protagonist_the} back?
  world: What is strange, dear or dangerous about this world? Let each player add one detail.
  mission: >-
    How {several, select, yes {do} other {does}} {protagonist_the} plan to reach their goal, and why does that take a
    journey?
  partner: Who is the partner who shares the whole journey, and what binds them to {protagonist_the}?
  sum_up_partner: In a line, who is the partner who travels with {protagonist_the}?
  sum_up_weakness: In a line, which weakness or restriction will {protagonist_the} have to face?
  sum_up_mission: In a line, what {several, select, yes {have} other {has}} {protagonist_the} set out to do?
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
    {table, select, two {There are three roles and two of you. One is {protagonist_the}; the other is both {ally_the} and {narrator_the}. Swap after every {turn}.} other {Nobody keeps a role for long. There are three, and after every {turn} each passes to the next player clockwise.}} Your hand stays with you.† Nobody plays to beat the others: choose whichever card makes the best story.

    ## {Protagonist_the}

    You speak for {several, select, yes {those who make} other {the one who makes}} the journey. Say all that they think, say and do. Others have played them before you and will again, so stay true to the questionnaire and to what the story has shown of them. You play the card that settles the scene.

    ## {Ally_the}

    {bond, select, yes {You speak for the partner from the questionnaire, who travels with {protagonist_the} from first to last. Your card is the {character} that they have come to, and its prompt says what the partner makes of it. Want something here, and let it show.} other {You play the {character} on your card, who meets {protagonist_the} along the way and helps until the {turn} is over. Give them a voice, and a reason of their own for lending a hand.}}

    ## {Narrator_the}

    You describe the surroundings, the weather, the crowd and what comes of each deed: everything except what {protagonist_the} and {bond, select, yes {the partner} other {{ally_the}’s {character}}} think and do. {bond, select, yes {Your card says what goes wrong: this is the **{adversary}**. Bring it to where the travellers are, and make a challenge of it.} other {The {character} on your card is yours too, as the **{adversary}**. Use them to put a challenge in the way.}}{bystanders, select, yes {

    ## Everyone else

    With four or more players, some of you have no role this {turn}. Suggest details, ask questions, and speak for bystanders{bond, select, yes {} other { and for the {companion_plural} who have already joined}}.} other {}}

turn:
  title: Each {turn}
  steps: |
    Every {turn} is one stretch of the journey, told as one scene. It may cover an hour or a season.

    {deck, select, tarot {1. **Turn up an omen.** Turn over the top card of the omens, and {omens, select, yes {read its text on the card reference. Let it} other {look at its picture. Let what you see}} colour the scene. Keep used omens out of the discards, and shuffle them again if they run out.
    } other {}}1. **{Ally_the} plays a card** face up,† finds its {character} on the card reference and reads it out.{bond, select, yes { The scene is set there, and the prompt marked “{Ally}” is the partner’s.} other {}}{table, select, two { That player draws at once, since they play the next card too.} other {}}
    1. **{Narrator_the} plays a card** {secret, select, yes {face down, and looks it up out of sight. This is the {adversary}. Its name would give away its rank, so show it only by its signs (a sound, a track, a rumour) until the card is turned.†} other {face up and looks it up too. This is the {adversary}.}}{bond, select, yes { Use only its prompt marked “{Adversary}”, fitted to where you are.} other {}}
    1. **Play the scene.** {Narrator_the} {bond, select, yes {describes the arrival} other {says where it happens}}. Let {protagonist_the} {bond, select, yes {and the partner talk} other {meet {ally_the}}}, and then let the danger grow. Speak in character, ask each other questions and build on the answers.
    1. **{Protagonist_the} {several, select, yes {play} other {plays}} a card** when the scene reaches its climax, or whenever the story calls for it. {secret, select, yes {Only then does {narrator_the} turn theirs over. } other {}}[Settle the scene](#resolution), and tell together how it turns out.
    1. **Clear up{table, select, two { and swap} other { and pass on}}.** Discard the played cards,† except any that belong on {track_the}. Move the {turn} marker on, {table, select, two {swap roles} other {pass the roles clockwise}}, and begin again.

    Whenever you play a card from your hand, draw back up to {hand, plural, one {one card} other {# cards}}. If the deck runs out, shuffle the discards.†
  advice_title: Stuck?
  advice: >-
    Start from the prompt on your card’s entry. Ask what {bond, select, yes {the partner wants} other {they want}} from
    {protagonist_the}, here and today. Once the table can say what would be won and what would be lost, it is time for
    the last card.
  two: |
    ## With two players

    One of you is {protagonist_the}, and the other is both {ally_the} and {narrator_the}.† That player plays {ally_the}’s card, draws, plays {narrator_the}’s card, draws again, and voices both. Swap after every {turn}, keeping your hands.
  alone: |
    ## Playing alone

    Deal yourself one hand, which is for {protagonist_the}.† In each {turn}, turn up the deck’s top card for {ally_the} and {secret, select, yes {deal the next face down, unseen, for {narrator_the}: make up its signs, and learn what was behind them once you have played} other {the next for {narrator_the}}}. Write the scene in the journal as far as its climax, then play a card and write how it ends. Whatever the rules leave to the table, you decide.

resolution:
  title: Settling a scene
  text: |
    The card that {protagonist_the} {several, select, yes {play} other {plays}} answers two separate questions. Check both, every time: a scene can go badly and still {bond, select, yes {bring the travellers closer} other {win you a friend}}.

    ## Is the challenge overcome?

    Compare its **value** with {narrator_the}’s card. {deck, select,
      standard {A jack is worth 11, a queen 12 and a king 13.}
      tarot {A page is worth 11, a knight 12, a queen 13 and a king 14.}
      other {From 1 upwards, the ranks are {ranks}.}}{backgrounds, select, yes { Your [background](#backgrounds) can change the result.} other {}}

    - **Higher:** {protagonist_the} {several, select, yes {overcome} other {overcomes}} the challenge, or something good happens, or both.
    - **Equal or lower:** {protagonist_the} barely {several, select, yes {get} other {gets}} away, or something bad happens, or both. **Lower {counter} by 1.** A tie always loses.{tangents, select, yes {{sacrifices, select, yes {} other { Then roll for [a tangent](#tangents).}}} other {}}

    ## {bond, select, yes {Do they share {companion_a}?} other {Does {ally_the}’s {character} stay?}}

    Compare its **suit** with {ally_the}’s card. If the suit is the same, {bond, select, yes {{protagonist_the} and the partner share {companion_a}: tell what passes between them, and put {ally_the}’s card face up on {track_the}. If not, they travel on with something left unsaid.} other {that {character} joins the journey as your {companion}: put their card face up on {track_the}. If not, they go their own way.}}{by_suit, select, yes {} other { Matching the colour is not enough.{by_rank, select, yes {} other { Colour only tells you which {character} a card is.}}}}
  aces_title: "{deck, select, custom {The lowest beats the highest} other {Aces}}"
  aces: >-
    {deck, select, custom {The lowest rank, {lowest}, is worth 1, yet it beats {courts}, whoever plays it. Against any
    other rank it is just a 1.} other {An ace is worth 1, and loses to anything from 2 to 10. But it beats any {courts},
    whoever plays it.}}
  sacrifice: |
    ## {Sacrifice}

    Rather than play from the hand, {protagonist_the} may play any {companion} that lies face up on {track_the}. This is {sacrifice_a}. {bond, select, yes {The travellers call on what they shared there: tell how it helps them now.} other {That {character} gives themselves up for the cause. Tell how, and do not hurry it.}}

    The card counts with its own value, so it can still lose. {sacrifice_recruits, select, yes {It counts with its own suit too, so a match still gains you a new {companion}.} other {It never gains you a new {companion}, even if the suits match.}}† Draw no card, since none has left your hand. Turn the {companion} face down on {track_the}: the card cannot be played again, but it still counts at the ending.{tangents, select, yes { Then roll for [a tangent](#tangents).} other {}}
  jokers: >-
    Hold a joker like any other card, and play it when your role calls for a card. Show it at once and do what it says.
    Then set it aside for good, refill your hand and play again. A joker that is turned up from the deck, as at the
    ending, does nothing: set it aside and turn up another card.
  which_joker: >-
    {deck, select, standard {{jokers, plural, one {Either joker of an ordinary deck will do.} =2 {In an ordinary deck,
    the red or more colourful joker is **{first}**, and the other is **{second}**. If yours look alike, write the names
    on them.} other {Take jokers from more than one deck, or use spare cards, and write each one’s name on it.}}} tarot
    {Write each joker’s name on the spare card that stands for it.} other {}}

conditions:
  mission: "{Protagonist_the} {several, select, yes {have} other {has}} achieved the mission."
  weakness: "{Protagonist_the} {several, select, yes {have} other {has}} addressed their weakness."
  counter: >-
    {least, plural, =1 {{again, select, yes {Any {counter} that is left earns a second card.} other {You have some
    {counter} left.}}} other {You have {counter} at # or more.}}
  companions: >-
    {bond, select, yes {You have shared at least {least, plural, one {one {companion}} other {# {companion_plural}}}.}
    other {{least, plural, one {At least one {companion} has joined.} other {At least # {companion_plural} have
    joined.}}}}
  story: The table agrees that it has been earned.

ending:
  title: The journey’s end
  when: >-
    The journey ends when you have played the agreed number of {turn_plural}, or when the story has plainly arrived. It
    also ends early if you lower {counter} to 0: finish that scene first (a matching suit still counts), and then draw
    for the ending as usual.
  score: >-
    **Count your score.** Each card on {track_the} is worth 1{sacrifices, select, yes {, face up and face down alike}
    other {}}.
  draw: >-
    **Draw from the deck.** Turn up one card{conditions, plural, =0 {.} one {, and one more if this is true:} other {,
    and one more for each of these that is true:}}
  judged: "{judged, select, yes {Tick what was done in the story; the draw says whether it holds.†} other {}}"
  compare: >-
    **Find the difficulty.** It is the value of {conditions, plural, =0 {that card.} other {the lowest card that you
    drew, so every extra card helps.}}{aces, select, yes { {deck, select, custom {The lowest rank} other {An ace}} is
    always 1 here.†} other {}} Compare your score with it. No score below 2 can succeed, and 0 always fails.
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

    {table, select, two {Take it in turns to} other {Go round the table and}} tell what happens afterwards, a few sentences each. Whoever played {protagonist_the} in the last scene begins{table, select, two {} other {, and the telling passes to the left}}.† Go on until every {companion} has had a line{sacrifices, select, yes {, even if the card lies face down} other {}}.{bond, select, yes { End with what becomes of {protagonist_the} and the partner.} other {}} Then close the book.

characters:
  title: The {character_plural}
  introduction: >-
    {by_suit, select, yes {Every card is {character_a} of its own.} other {A card’s {by_rank, select, yes {rank alone
    tells} other {rank and colour tell}} you which {character} it is{doubles, select, yes {, so the same one can turn up
    more than once.†} other {.}}}} {bond, select, yes {Each has two sides: what the partner makes of it, when the card
    is {ally_the}’s, and what goes wrong, when it is {narrator_the}’s. The higher the card, the harder that is to get
    past.} other {Any of them can be a help or a hindrance, and none is truly evil: {adversary_a} just wants something
    that is in your way. The higher the card, the harder they are to get past.}} The prompts are there to start you off,
    and you may always have a better idea.

rulings:
  title: Rulings
  text: |
    *Guided by the Sun* leaves some things to the table. These are this book’s answers, so that you need not stop to find your own. Change any that you {table, select, two {both} other {all}} agree to change.

    {table, select, two {**Who plays what?** One of you is {protagonist_the}, and the other is {ally_the} and {narrator_the}. Hands stay with their players when you swap.} other {**Who sits where?** {Ally_the} is on the left of {protagonist_the}, and {narrator_the} is next. Hands stay with their players when the roles pass.}}{also_two, select, yes { With two players, one is {protagonist_the} and the other takes both other roles.} other {}}{also_alone, select, yes { Alone, you hold a hand for {protagonist_the}, and the deck gives the other two cards.} other {}}

    **Whose card comes first?** {Ally_the}’s, and then {narrator_the}’s.{secret, select, yes {

    **How much of a face-down card is told?** Only signs. A name would give away the rank, so it waits until the card is turned.} other {}}

    **Where do spent cards go?** On one discard pile. When the deck runs out, shuffle that pile to make a new deck. Cards on {track_the} are never shuffled back.

    **How long is the journey?** Agree before you start. {lengths}{sacrifices, select, yes {

    **Can {sacrifice_a} gain a new {companion}?** {sacrifice_recruits, select, yes {Yes, if the suits match.} other {No, not even if the suits match.}}} other {}}{aces, select, yes {

    **What is {deck, select, custom {the lowest rank} other {an ace}} worth at the ending?** Always 1, which makes it the best card that you can draw.{backgrounds, select, yes {

    **Does a modifier change it in a scene?** Not against the ranks that it beats. Against any other, the totals decide.} other {}}} other {}}{keywords, select, yes {

    **Which keyword counts?** Any that the table finds relevant to the skill that is called for.} other {}}{doubles, select, yes {

    {bond, select, yes {**What if the same {character} comes up again?** You have come back, or found somewhere much like it. Say what is different this time.} other {**What if {character_a} meets themselves?** The second is a relative, a rival or a double, and both can join you. It is nothing unusual.}}} other {}}{judged, select, yes {

    **Who says what was achieved or addressed?** {table, select, two {You both do: it counts if you agree} other {The table does, by a majority}}. It is enough that the thing was done or faced in the story; the draw tells you whether it holds.} other {}}

    **Who begins the epilogue?** Whoever last played {protagonist_the}, and then {table, select, two {the other player} other {the player on their left}}. Every {companion} gets a line.

    **What if {character_a} is unwelcome?** If anyone would rather leave that one out, discard the card, draw another and play again. It costs nothing.

odds:
  title: The odds
  introduction: >-
    For those who like to know: your chances at the ending, in per cent, when the cards come from a full deck. Find your
    score on the left and the number of cards drawn along the top. The first figure is success and the second is
    bittersweet; the rest is failure.
  score: Score
  cards: "{count, plural, one {# card} other {# cards}}"

# A game for one player only prints these in place of the passages with the same keys.
alone:
  premise:
    how: |
      ## How it plays

      *{title}* is a story game for one player and a journal. It needs no preparation. You write of one journey, made for the sake of one mission, and follow its main {several, select, yes {characters} other {character}}: {protagonist_the}.{bond, select, yes { One partner comes the whole way too.} other {}}

      In each {turn}, the cards bring {bond, select, yes {the travellers {character_a} and something that goes wrong there} other {{protagonist_the} somebody who helps and somebody who stands in the way}}. You write the {bond, select, yes {scene} other {meeting}}, and one more card says how it goes and whether {bond, select, yes {it draws them closer} other {the helper comes along}}. At the journey’s end, a last draw decides the mission. The more {companion_plural} you have {bond, select, yes {shared} other {gathered}}, the better your chances.
    need: |
      ## What you need

      - {deck, select,
        standard {A deck of 52 playing cards, {jokers, plural, =0 {without the jokers} one {and one joker} other {and # jokers}}.}
        tarot {A tarot deck of 78 cards{jokers, plural, =0 {} one {, and a spare card to be the joker} other {, and # spare cards to be the jokers}}.}
        other {This game’s own deck of {cards} cards{jokers, plural, =0 {} one {, and its joker} other {, and its # jokers}}.}}
      - A marker for {counter} and another for the {turn_plural}, such as coins.{start, plural, =6 { A six-sided die can keep count too.} other {}}
      - The questionnaire, the card reference, the journal and the mat from this kit, with something to write with.{backgrounds, select, yes {
      - The backgrounds pages{dice_count, plural, =0 {} one {, and a {dice}} other {, and these dice: {dice}}}.} other {}}
  safety:
    text: |
      A story can stray somewhere that hurts, even when you are the one writing it. You matter more than the tale, and these tools are yours to use at any time.

      **Lines and veils.** A *line* is a subject that stays out of the story altogether. A *veil* is one that may happen, but out of sight: the scene cuts away and picks up afterwards. Write yours on the questionnaire, and add more whenever you like.

      **The X-Card.** If something comes up that you do not want, cross it out. Put something else in its place and carry on.

      **Script Change.** *Pause* to take a break, *rewind* to write a passage differently, or *fast-forward* to skip past it.

      **The open door.** Close the journal whenever you like, for a minute or for good. Note where the cards lie, and the journey will wait.
  setup:
    steps: |
      1. Lay out the mat, with the card reference and the journal beside it.{deck, select, tarot {
      1. Take out the 22 major arcana. Shuffle them and put them face down in a pile of their own: these are the **omens**.} other {}}
      1. Shuffle the {deck, select, tarot {other 56 cards} other {deck}}{jokers, plural, =0 {} one { with the joker} other { with the jokers}} and deal **{hand, plural, one {one card} other {# cards}}** to yourself. Put the deck face down, with room for discards beside it.
      1. Set **{counter} to {start}**, and put the {turn} marker on 1.
      1. Leave {track_the} empty. This is the row, next to the deck or on the mat, where you will lay each {companion} {bond, select, yes {that you share} other {who joins you}}.
      1. Decide how many {turn_plural} the journey will last,† and write it on the questionnaire.
      1. Answer [the questionnaire](#questionnaire).{backgrounds, select, yes {
      1. Choose [a background](#backgrounds) for {protagonist_the}.} other {}}
    counter: >-
      You have one store of {counter}. It starts at {start}, and you lower it by 1 whenever {protagonist_the} {several,
      select, yes {fail} other {fails}} a challenge. At 0, the journey ends early.
  questionnaire:
    introduction: >-
      Before the first {turn}, make {protagonist_the}{bond, select, yes {, the partner} other {}} and the world your
      own. A sentence or two is plenty. Write the answers on the questionnaire sheet, and keep it in view. When you are
      stuck for what happens next, the answers will tell you.
    world: What is strange, dear or dangerous about this world? Give three details.
    length: Length, in {turn_plural}
    lines_hint: never in the story
  roles:
    text: |
      The story has three voices, and you write them all. Your hand belongs to {protagonist_the}; the deck chooses the cards of the other two.†

      ## {Protagonist_the}

      You speak for {several, select, yes {those who make} other {the one who makes}} the journey. Write all that they think, say and do. Stay true to the questionnaire and to what the story has shown of them. You play the card that settles the scene.

      ## {Ally_the}

      {bond, select, yes {You speak for the partner from the questionnaire, who travels with {protagonist_the} from first to last. This role’s card is the {character} that they have come to, and its prompt says what the partner makes of it. Want something here, and let it show.} other {You play the {character} on this role’s card, who meets {protagonist_the} along the way and helps until the {turn} is over. Give them a voice, and a reason of their own for lending a hand.}}

      ## {Narrator_the}

      You describe the surroundings, the weather, the crowd and what comes of each deed: everything except what {protagonist_the} and {bond, select, yes {the partner} other {{ally_the}’s {character}}} think and do. {bond, select, yes {This role’s card says what goes wrong: this is the **{adversary}**. Bring it to where the travellers are, and make a challenge of it.} other {The {character} on this role’s card is yours too, as the **{adversary}**. Use them to put a challenge in the way.}}
  turn:
    steps: |
      Every {turn} is one stretch of the journey, written as one scene. It may cover an hour or a season.

      {deck, select, tarot {1. **Turn up an omen.** Turn over the top card of the omens, and {omens, select, yes {read its text on the card reference. Let it} other {look at its picture. Let what you see}} colour the scene. Keep used omens out of the discards, and shuffle them again if they run out.
      } other {}}1. **Turn up a card for {ally_the}** from the deck,† and find its {character} on the card reference.{bond, select, yes { The scene is set there, and the prompt marked “{Ally}” is the partner’s.} other {}}
      1. {secret, select, yes {**Deal a card for {narrator_the}** face down, without looking. This is the {adversary}. Make up its signs (a sound, a track, a rumour): you learn what was behind them when the card is turned.†} other {**Turn up a card for {narrator_the}** and look it up too. This is the {adversary}.}}{bond, select, yes { Use only its prompt marked “{Adversary}”, fitted to where you are.} other {}}
      1. **Write the scene** in the journal, beginning with {bond, select, yes {the arrival} other {where it happens}}. Let {protagonist_the} {bond, select, yes {and the partner talk} other {meet {ally_the}}}, and then let the danger grow.
      1. **Play a card from your hand** for {protagonist_the} when the scene reaches its climax, or whenever the story calls for it. {secret, select, yes {Only then turn over {narrator_the}’s. } other {}}[Settle the scene](#resolution), and write how it turns out.
      1. **Clear up.** Discard the played cards,† except any that belong on {track_the}. Move the {turn} marker on and begin again.

      Whenever you play a card from your hand, draw back up to {hand, plural, one {one card} other {# cards}}. If the deck runs out, shuffle the discards.†
    advice: >-
      Start from the prompt on each card’s entry. Ask what {bond, select, yes {the partner wants} other {they want}}
      from {protagonist_the}, here and today. Once you can say what would be won and what would be lost, it is time for
      the last card.
  resolution:
    jokers: >-
      Hold a joker like any other card, and play it when it is time for your card. Do what it says. Then set it aside
      for good, refill your hand and play again. A joker that is turned up from the deck, as at the ending, does
      nothing: set it aside and turn up another card.
  conditions:
    story: You feel that it has been earned.
  ending:
    when: >-
      The journey ends when you have played the chosen number of {turn_plural}, or when the story has plainly arrived.
      It also ends early if you lower {counter} to 0: finish that scene first (a matching suit still counts), and then
      draw for the ending as usual.
    epilogue: |
      ## The epilogue

      Write what happens afterwards, as the last entry in the journal. Go on until every {companion} has had a line{sacrifices, select, yes {, even if the card lies face down} other {}}.{bond, select, yes { End with what becomes of {protagonist_the} and the partner.} other {}} Then close the book.
  rulings:
    text: |
      *Guided by the Sun* leaves some things to the player. These are this book’s answers, so that you need not stop to find your own. Change any that you like.

      **Who chooses the other cards?** The deck does. Your hand is for {protagonist_the} alone.

      **Whose card comes first?** {Ally_the}’s, and then {narrator_the}’s.{secret, select, yes {

      **How much of a face-down card is told?** Only signs. A name would give away the rank, so it waits until the card is turned.} other {}}

      **Where do spent cards go?** On one discard pile. When the deck runs out, shuffle that pile to make a new deck. Cards on {track_the} are never shuffled back.

      **How long is the journey?** Decide before you start. {lengths}{sacrifices, select, yes {

      **Can {sacrifice_a} gain a new {companion}?** {sacrifice_recruits, select, yes {Yes, if the suits match.} other {No, not even if the suits match.}}} other {}}{aces, select, yes {

      **What is {deck, select, custom {the lowest rank} other {an ace}} worth at the ending?** Always 1, which makes it the best card that you can draw.{backgrounds, select, yes {

      **Does a modifier change it in a scene?** Not against the ranks that it beats. Against any other, the totals decide.} other {}}} other {}}{keywords, select, yes {

      **Which keyword counts?** Any that you find relevant to the skill that is called for.} other {}}{doubles, select, yes {

      {bond, select, yes {**What if the same {character} comes up again?** You have come back, or found somewhere much like it. Say what is different this time.} other {**What if {character_a} meets themselves?** The second is a relative, a rival or a double, and both can join you. It is nothing unusual.}}} other {}}{judged, select, yes {

      **Who says what was achieved or addressed?** You do. It is enough that the thing was done or faced in the story; the draw tells you whether it holds.} other {}}

      **What goes in the epilogue?** Whatever you like. Every {companion} gets a line.

      **What if {character_a} is unwelcome?** Discard the card and turn up another. It costs nothing.
  script:
    introduction: Here is the whole game in brief. The rest of the book takes it step by step.
    text: |
      You are going to make up a story and write it down. Nobody else need read it, and you cannot do it wrong. It follows {protagonist_the}{bond, select, yes { and one partner} other {}} on a journey, with a mission to fulfil at the end of it.

      You write it one scene at a time. Each begins with two cards from the deck, one for {ally_the} and one for {narrator_the}. {bond, select, yes {{Ally_the} speaks for the partner, and that card is where you are.} other {{Ally_the}’s card is somebody who helps.}} {Narrator_the} describes the world, and that card is {bond, select, yes {what goes wrong} other {somebody in the way}}.{secret, select, yes { It stays face down for now.} other {}}

      Then write what is seen, said and tried. When you know what is at stake, {protagonist_the} {several, select, yes {play} other {plays}} a card, and you check two things.

      First, the value.{backgrounds, select, yes { A background may add to it.} other {}} If it is higher than {narrator_the}’s, things go well. If not, they go badly, and you lose 1 {counter}. You have {start}, and at 0 the journey is over.

      Second, the suit. If it matches {ally_the}’s, {bond, select, yes {the travellers share {companion_a}} other {the helper joins you as {companion_a}}}, win or lose, and you keep that card.{sacrifices, select, yes { In a tight spot, a kept card can be played once more. That is {sacrifice_a}.} other {}}

      At the end you turn up {conditions, plural, =0 {one card} other {a few cards, more if the journey has gone well}}. To succeed, you need more {companion_plural} than {conditions, plural, =0 {its value} other {the value of the lowest}}. So it is sometimes worth losing a scene to match a suit.

      If anything comes up that you do not want in the story, cross it out. Now begin.
  telling:
    text: |
      The cards say how a scene ends. Getting there is up to you, and a paragraph or two is plenty.

      ## Frame it

      Open with three things: **where** we are, **when** it is, and **one detail** to hear, smell or touch. Start late, with something already happening. Then ask what {protagonist_the} {several, select, yes {are} other {is}} doing.

      ## Let it grow

      Give {bond, select, yes {the partner} other {{ally_the}}} the first words, and something to want. Put down a line or two of talk. Take your first idea as true, and add one thing to it. If you stall, ask yourself a question and answer it. Then bring in the {adversary}, a sign at a time, until it cannot be ignored.

      ## Name the stakes

      Before the last card, write down what a win would bring and what a loss would cost. A loss never ends the road by itself: it takes time, trust or something dear.

      ## Close it

      Write how it was won, or what it cost. Give {bond, select, yes {the partner} other {{ally_the}}} the last word: {bond, select, yes {what was shared, or what went unsaid} other {a reason to stay, or a farewell}}. End on one picture, and leave the road to the next scene untold.
  diagram:
    ally: First card
    narrator: Second card{secret, select, yes {, face down} other {}}
    seating: Where the cards come from
  summary:
    steps: |
      {deck, select, tarot {1. Turn up an **omen**.
      } other {}}1. Turn up a card for **{ally_the}**.
      1. Deal one face {secret, select, yes {down} other {up}} for **{narrator_the}**.
      1. Write the scene to its climax.{backgrounds, select, yes { Name a stat.} other {}}
      1. Play a card for **{protagonist_the}**.{secret, select, yes { Show all cards.} other {}}
      1. Check value, then suit.
      1. Discard the played cards and move the {turn} marker.
    compare: >-
      Score 1 for each card on {track_the}. Compare that with the value of {conditions, plural, =0 {the card} other {the
      **lowest** card}} drawn{aces, select, yes {{deck, select, custom {} other { (an ace is 1)}}} other {}}, and write
      the epilogue.
  mat:
    ally_hint: From the deck, face up.
    narrator_hint: From the deck, face {secret, select, yes {down} other {up}}. This is the {adversary}.
    protagonist_hint: From your hand, at the climax.
  backgrounds:
    introduction: >-
      {Protagonist_the} had a life before the journey. Choose one **background** from the backgrounds pages, and copy
      its **modifier** for each stat to the character sheet.
    challenges: |
      ## Challenges

      Before {protagonist_the} {several, select, yes {play} other {plays}} a card, name the stat that the challenge tests. Add its modifier to the value of the card played.{aces, select, yes { {deck, select, custom {When the lowest rank meets one that it beats, the printed ranks decide. In every other contest the totals do.} other {An ace against a court card goes by the printed ranks. In every other contest the totals decide, so an ace with +2 beats a 2.}}†} other {}}
    keyword_rule: >-
      You may also say what skill the challenge calls for, and whether it is **barred** to those without it, **tied** to
      it, or just **boosted** by it. Any keyword on the sheet that you find relevant counts:†
