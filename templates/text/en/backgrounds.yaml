# The backgrounds module.

backgrounds:
  title: Backgrounds
  document: "{title}: backgrounds"
  die: d{sides}
  introduction: >-
    {Protagonist_the} had a life before the journey. Choose one **background** together from the backgrounds pages, and
    copy its **modifier** for each stat to the character sheet. It belongs to {protagonist_the}, whoever is playing.
  picking: >-
    Pick {own, plural, =0 {no **keywords**} one {one **keyword**} other {# **keywords**}} from your background{other,
    plural, =0 {} one {, and one from another} other {, and # from others}}. Write each under a **core** stat of your
    choice; the stats beside it are only suggestions. When the story teaches {protagonist_the} something new, you may
    add a keyword for it.
  stat: Stat
  core: core
  tests: What it covers
  challenges: |
    ## Challenges

    Before {protagonist_the} {several, select, yes {play} other {plays}} a card, {narrator_the} names the stat that the challenge tests. Add its modifier to the value of the card played.{aces, select, yes { {deck, select, custom {When the lowest rank meets one that it beats, the printed ranks decide. In every other contest the totals do.} other {An ace against a court card goes by the printed ranks. In every other contest the totals decide, so an ace with +2 beats a 2.}}†} other {}}
  keyword_rule: >-
    {Narrator_the} may also say what skill the challenge calls for, and whether it is **barred** to those without it,
    **tied** to it, or just **boosted** by it. Any keyword on the sheet that the table finds relevant counts:†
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
    A half keeps whichever does worse against {narrator_the}’s card, and a double whichever does better. Discard the
    extra card. Only the card that you played has a suit that counts, and it can gain you {companion_a} even when the
    challenge cannot be won.
  example: >-
    {Protagonist_the} {several, select, yes {have} other {has}} the background **{background}**, with {stat} at
    {modifier} and the keyword *{keyword}* written under it. {Narrator_the}’s card is the {narrator_card}, worth
    {narrator_value}. The challenge tests that stat, and the keyword is relevant: a double. The {played} from the hand
    comes to {played_total}, which {played_wins, select, yes {wins} other {would lose}}. The deck turns up the {turned},
    which comes to {turned_total} and {turned_wins, select, yes {wins} other {loses}}. The better one counts, so the
    challenge is {won, select, yes {overcome} other {lost}}.
  played: Played
  turned: Turned up
  tangents_title: Tangents
  tangents: |
    A **tangent** is a glimpse of what is befalling distant people or places that {protagonist_the} {several, select, yes {know} other {knows}}. The scene in play goes on unchanged.

    **{own_trigger, select, yes {{when}} other {{sacrifices, select, yes {After {sacrifice_a}} other {After a lost scene}}}}**: roll a {die}. On {least}{top, select, yes {} other { or more}}, there is a tangent. Roll once on {shared, select, yes {each of the tangent tables{own, select, yes {, and once on your background’s own table} other {}}} other {your background’s own table}}. Read the results together, and tell in a few sentences what they mean.{d66, select, yes { For a d66, roll two six-sided dice: one is the tens and the other the units.} other {}}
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
