example:
  title: An example of play
  introduction: >-
    Here {turns, plural, one {is the first {turn}} other {are the first # {turn_plural}}} of one journey
    {players, plural, =1 {played alone} other {for # players}}, and its ending. The
    {players, plural, =1 {journal} other {talk}} is left out, so that you can watch the cards; when you play, it is most
    of the game.
  told: >-
    Here is one journey {players, plural, =1 {played alone} other {as # players told it}}. A line in the margin marks
    what the cards decide.
  background: "{Protagonist_the} {several, select, yes {have} other {has}} the background **{background}**."
  turn: >-
    {Turn} {number}: {point, select, choice {a hard choice} recruit {{bond, select, yes {drawing closer} other {a meeting}}}
    win {a clear win} ace {the least beats the greatest} tie {a tie} sacrifice {{sacrifice_a}} other {a setback}}
  titled: "{Turn} {number}: {heading}"
  omen: The omen is **{omen}**. {omen_text}
  meeting: >-
    {players, plural, =1 {} =2 {{number, plural, =1 {} other {The players swap roles and keep their hands. }}}
    other {{number, plural, =1 {} =2 {The roles pass on, and the hands stay. } other {The roles pass on. }}}}{Ally_the}
    {players, plural, =1 {gets the {ally_card} from the deck} other {plays the {ally_card}}}: **{ally_name}**.
    {players, plural, =1 {{Narrator_the} gets} =2 {The same player draws and, as {narrator_the}, plays}
    other {{Narrator_the} plays}} {secret, select, yes {a card face down.} other {the {narrator_card}: **{narrator_name}**.}}
  challenge: >-
    The challenge tests **{stat}**, at {modifier}.{kind, select, none {} other { It is {kind, select, barred {barred}
    tied {tied} other {boosted}}, and {has_keyword, select, yes {the keyword *{keyword}* is written under
    {draw, select, double {that stat} other {another stat}}} other {no keyword fits}}: {draw, select, double {a double}
    half {a half} impossible {it cannot be won} other {a normal draw}}.}}
  play: >-
    {Protagonist_the} {several, select, yes {hold} other {holds}} {hand, plural, one {only } other {}}{held}{point, select,
    choice {. The {passed_over} {secret, select, yes {is the best hope of winning} other {would win}}, but only the
    right suit {bond, select, yes {deepens the bond} other {gains a friend}}, so the choice falls on the {played}.}
    sacrifice {, but {track_the} offers better. It is time for {sacrifice_a}: **{played_name}**, the {played}. The card
    is turned face down, and nobody draws.}
    other {, and {several, select, yes {play} other {plays}} {hand, plural, one {it} other {the {played}}}.}}
  answer: >-
    {Protagonist_the} {several, select, yes {answer} other {answers}} with {point, select,
    sacrifice {{sacrifice_a} from {track_the}: **{played_name}**, the {played}. The card is turned face down, and nobody
    draws.} other {the {played}.}}
  reveal: "The hidden card is the {narrator_card}: **{narrator_name}**."
  turned: "The deck turns up the {turned}, and the {draw, select, double {better} other {worse}} card counts: the {counted}."
  sentences: "{a} {b}"
  against: "{won, select, yes {beats} other {{reason, select, tie {ties with} impossible {cannot beat} other {loses to}}}}"
  suits: "{suits, select, differ {other suit} other {same suit}}"
  by_number: >-
    {reason, select, impossible {No card can win here}
    ace_over_court {The {played} is worth only 1, yet it beats the {narrator_card}}
    court_under_ace {The {narrator_card} is worth only 1, yet it beats the {played}}
    other {{modified, select, yes {With the modifier, that} other {That}} is {reason, select, lower {only } other {}}{played_value}
    against {narrator_value}{reason, select, tie {, and a tie loses} other {}}}}{won, select,
    yes {, so the challenge is overcome.} other {: the scene goes badly, and {counter} goes from {before} to {after}.}}
  by_suit: >-
    {suits, select, joins {The suits match, so {bond, select, yes {**{ally_name}** goes on {track_the}, as {companion_a}
    shared} other {there is a place on {track_the} for **{ally_name}**}}.}
    barred {The suits match, but no card goes on {track_the} after {sacrifice_a}.}
    other {The suits differ, so {bond, select, yes {nothing goes on {track_the}} other {it is goodbye to **{ally_name}**}}.}}
  tangent: Now is the time to roll for a tangent.
  ending: The ending
  since: >-
    {skipped, plural, =0 {The journey ends here} one {After one more {turn}, the journey ends}
    other {After # more {turn_plural}, the journey ends}} with {counter} at {left}. There
    {score, plural, =0 {is no card} one {is one {companion}} other {are # {companion_plural}}} on
    {track_the}{down, plural, =0 {} other {, counting # face down}}, so the score is
    {score}.{conditions, plural, =0 {} other { These are the conditions:}}
  met: "{met, select, yes {Yes} other {No}}"
  lowest: lowest
  result: >-
    The draw is one card{met, plural, =0 {,} other { and # more, {drawn} in all. The lowest is}} the {lowest}, so the
    difficulty is {difficulty}. A score of {score} {outcome, select, success {beats it: the mission is a **success**.}
    bittersweet {equals it: the ending is **bittersweet**.} other {falls short: the mission ends in **failure**.}}
