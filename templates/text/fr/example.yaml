example:
  title: Un exemple de partie
  introduction: >-
    Voici le début d’un voyage, en {turns, plural, one {# {turn}} other {# {turn_plural}}}, puis son dénouement. Les
    dialogues sont omis pour mieux montrer les cartes ; à votre table, ils feront l’essentiel du jeu.
  turn: >-
    {Turn} {number} : {point, select, choice {un choix difficile} recruit {une rencontre} win {une nette victoire}
    ace {le faible bat le fort} tie {une égalité} sacrifice {un sacrifice} other {un revers}}
  meeting: >-
    {number, plural, =1 {} other {Les rôles tournent. }}{Ally_the} joue {ally_card} : **{ally_name}**.
    {Narrator_the} joue {narrator_card}{secret, select, yes { face cachée} other {}} : **{narrator_name}**.
  play: >-
    {point, select,
    choice {{Protagonist_the} a en main {held}. Jouer {passed_over} {secret, select, yes {offrirait les meilleures chances}
    other {assurerait la victoire}}, mais seule la bonne enseigne vaut une amitié : ce sera donc {played}.}
    recruit {{Protagonist_the} {hand, plural, one {joue sa seule carte,} other {a en main {held}, et joue}} {played}.}
    sacrifice {{Protagonist_the} n’a rien d’utile en main, se tourne vers {track_the} et sacrifie une carte,
    {played} : **{played_name}**. Elle est retournée face cachée, et personne ne pioche.}
    other {{Protagonist_the} répond par {played}.}}
  against: "{won, select, yes {bat} other {{reason, select, tie {égale} other {perd contre}}}}"
  suits: "{suits, select, differ {autre enseigne} other {même enseigne}}"
  by_number: >-
    {reason, select, higher {Cela fait {played_value} contre {narrator_value}}
    lower {Cela fait seulement {played_value} contre {narrator_value}} tie {Les valeurs sont égales, et l’égalité est un échec}
    ace_over_court {Sa carte, {played}, ne vaut que 1, mais elle bat la carte adverse, {narrator_card}}
    other {La carte adverse, {narrator_card}, ne vaut que 1, mais elle bat la carte jouée, {played}}}{won, select,
    yes { : le défi est surmonté.} other { : la scène tourne mal, et la jauge {counter_some} passe de {before} à {after}.}}
  by_suit: >-
    {suits, select, joins {L’enseigne est la même : il y a une place sur {track_the} pour **{ally_name}**.}
    barred {L’enseigne est la même, mais nul ne se joint au voyage après un sacrifice.}
    other {Les enseignes diffèrent : adieu, **{ally_name}**.}}
  ending: Le dénouement
  since: >-
    {skipped, plural, =0 {Le voyage s’achève ici} one {Après # {turn} de plus, le voyage s’achève}
    other {Après # {turn_plural} de plus, le voyage s’achève}} avec la jauge {counter_some} à {left}. Il
    {score, plural, =0 {n’y a personne} one {y a {companion_a}} other {y a # {companion_plural}}} sur
    {track_the}{down, plural, =0 {} other {, sacrifice compris}} : le score est donc de
    {score}.{conditions, plural, =0 {} other { La table passe la liste en revue :}}
  met: "{met, select, yes {Oui} other {Non}}"
  lowest: plus basse
  result: >-
    On tire une carte{met, plural, =0 {,} one {, plus une autre, soit {drawn} en tout. La plus basse est}
    other {, plus # autres, soit {drawn} en tout. La plus basse est}} {lowest} : la difficulté est donc de {difficulty}.
    Un score de {score} {outcome, select, success {la dépasse : la mission est un **succès**.}
    bittersweet {l’égale : le dénouement est **doux-amer**.} other {ne suffit pas : la mission se solde par un **échec**.}}
