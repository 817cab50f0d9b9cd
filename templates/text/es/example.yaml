example:
  title: Un ejemplo de juego
  introduction: >-
    Así empieza un viaje, a lo largo de {turns, plural, one {# {turn}} other {# {turn_plural}}}, y así termina. Omitimos
    la conversación para que se vean bien las cartas; en la mesa, la conversación es casi todo el juego.
  turn: >-
    {Turn} {number}: {point, select, choice {una elección difícil} recruit {un encuentro} win {una victoria clara}
    ace {el débil vence al fuerte} tie {un empate} sacrifice {un sacrificio} other {un revés}}
  meeting: >-
    {number, plural, =1 {} other {Los roles rotan. }}{Ally_the} juega {ally_card}: **{ally_name}**.
    {Narrator_the} juega {narrator_card}{secret, select, yes { boca abajo} other {}}: **{narrator_name}**.
  play: >-
    {point, select,
    choice {{Protagonist_the} tiene {held}. Con {passed_over} {secret, select, yes {tendría más opciones de ganar}
    other {ganaría}}, pero solo el palo adecuado trae una amistad, así que juega {played}.}
    recruit {{Protagonist_the} {hand, plural, one {juega su única carta,} other {tiene {held}, y juega}} {played}.}
    sacrifice {{Protagonist_the} no tiene nada útil en la mano y busca ayuda en {track_the}. Sacrifica una carta,
    {played}: **{played_name}**. La carta queda boca abajo y nadie roba.}
    other {{Protagonist_the} responde con {played}.}}
  against: "{won, select, yes {gana a} other {{reason, select, tie {empata con} other {pierde ante}}}}"
  suits: "{suits, select, differ {otro palo} other {mismo palo}}"
  by_number: >-
    {reason, select, higher {Es un {played_value} contra un {narrator_value}}
    lower {Es solo un {played_value} contra un {narrator_value}} tie {Los valores son iguales, y empatar es perder}
    ace_over_court {Su carta, {played}, solo vale 1, pero gana a la rival, {narrator_card}}
    other {La carta rival, {narrator_card}, solo vale 1, pero gana a la jugada, {played}}}{won, select,
    yes {, así que el desafío se supera.} other {: la escena sale mal y el marcador de {counter} baja de {before} a {after}.}}
  by_suit: >-
    {suits, select, joins {Los palos coinciden, así que hay sitio en {track_the} para **{ally_name}**.}
    barred {Los palos coinciden, pero nadie se une tras un sacrificio.}
    other {Los palos son distintos, así que adiós, **{ally_name}**.}}
  ending: El desenlace
  since: >-
    {skipped, plural, =0 {El viaje termina aquí} one {Tras # {turn} más, el viaje termina}
    other {Tras # {turn_plural} más, el viaje termina}} con el marcador de {counter} en {left}. En {track_the}
    {score, plural, =0 {no hay nadie} one {hay {companion_a}} other {hay # {companion_plural}}}{down, plural, =0 {}
    other {, contando el sacrificio}}, así que la puntuación es {score}.{conditions, plural, =0 {} other { El grupo repasa la lista:}}
  met: "{met, select, yes {Sí} other {No}}"
  lowest: la menor
  result: >-
    Roban una carta{met, plural, =0 {,} one { y otra más, {drawn} en total. La más baja es}
    other { y # más, {drawn} en total. La más baja es}} {lowest}, así que la dificultad es {difficulty}. Una puntuación
    de {score} {outcome, select, success {la supera: la misión es un **éxito**.}
    bittersweet {la iguala: el final es **agridulce**.} other {no alcanza: la misión acaba en **fracaso**.}}
