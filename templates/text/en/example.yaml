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
