example:
  title: Un ejemplo de juego
  introduction: >-
    Así empieza un viaje {players, plural, =1 {en solitario} other {de # personas}}, a lo largo de
    {turns, plural, one {# {turn}} other {# {turn_plural}}}, y así termina. Omitimos
    {players, plural, =1 {el diario} other {la conversación}} para que se vean bien las cartas; al jugar, es casi todo el
    juego.
  told: >-
    Así fue un viaje {players, plural, =1 {en solitario} other {contado por # personas}}. Una línea al margen señala lo
    que deciden las cartas.
  background: "{Protagonist_the} {several, select, yes {tienen} other {tiene}} el trasfondo **{background}**."
  turn: >-
    {Turn} {number}: {point, select, choice {una elección difícil} recruit {{bond, select, yes {un acercamiento}
    other {un encuentro}}} win {una victoria clara} ace {el débil vence al fuerte} tie {un empate}
    sacrifice {{sacrifice_a}} other {un revés}}
  titled: "{Turn} {number}: {heading}"
  omen: El presagio es **{omen}**. {omen_text}
  meeting: >-
    {players, plural, =1 {} =2 {{number, plural, =1 {} other {Se intercambian los roles, pero no las manos. }}}
    other {{number, plural, =1 {} =2 {Los roles rotan; las manos, no. } other {Los roles rotan. }}}}{Ally_the}
    {players, plural, =1 {recibe del mazo} other {juega}} {ally_card}: **{ally_name}**.
    {players, plural, =1 {{Narrator_the} recibe} =2 {La misma persona roba y, como {narrator}, juega}
    other {{Narrator_the} juega}} {secret, select, yes {una carta boca abajo.} other {{narrator_card}: **{narrator_name}**.}}
  challenge: >-
    El desafío pone a prueba **{stat}**, con {modifier}.{kind, select, none {} other { Está {kind, select,
    barred {vedado} tied {ligado} other {facilitado}}, y {has_keyword, select, yes {la palabra clave *{keyword}* figura
    bajo {draw, select, double {ese} other {otro}} atributo} other {ninguna palabra clave sirve}}: {draw, select,
    double {es un doble} half {se juega con mitad} impossible {es imposible} other {se juega de forma normal}}.}}
  play: >-
    {Protagonist_the} {hand, plural, one {solo } other {}}{several, select, yes {tienen} other {tiene}} {held}{point, select,
    choice {. Jugar {passed_over} {secret, select, yes {daría más opciones de ganar} other {daría la victoria}}, pero solo
    el palo adecuado {bond, select, yes {estrecha el vínculo} other {trae una amistad}}, así que
    {several, select, yes {juegan} other {juega}} {played}.}
    sacrifice {, pero en {track_the} hay algo mejor. Es la hora de {sacrifice_a}: **{played_name}** ({played}). La carta
    queda boca abajo y nadie roba.}
    other {, y {several, select, yes {juegan} other {juega}} {hand, plural, one {esa carta} other {{played}}}.}}
  answer: >-
    {Protagonist_the} {several, select, yes {responden} other {responde}} con {point, select,
    sacrifice {{sacrifice_a} desde {track_the}: **{played_name}** ({played}). La carta queda boca abajo y nadie roba.}
    other {{played}.}}
  reveal: "La carta oculta es {narrator_card}: **{narrator_name}**."
  turned: "Del mazo sale {turned}, y cuenta la {draw, select, double {mejor} other {peor}} carta: {counted}."
  sentences: "{a} {b}"
  against: "{won, select, yes {gana a} other {{reason, select, tie {empata con} other {pierde ante}}}}"
  suits: "{suits, select, differ {otro palo} other {mismo palo}}"
  by_number: >-
    {reason, select, impossible {Aquí no gana ninguna carta}
    ace_over_court {Su carta, {played}, solo vale 1, pero gana a la rival, {narrator_card}}
    court_under_ace {La carta rival, {narrator_card}, solo vale 1, pero gana a la suya, {played}}
    other {{modified, select, yes {Con el modificador, es} other {Es}} {reason, select, lower {solo } other {}}un
    {played_value} contra un {narrator_value}{reason, select, tie {, y empatar es perder} other {}}}}{won, select,
    yes {, así que el desafío se supera.} other {: la escena sale mal y el marcador de {counter} baja de {before} a {after}.}}
  by_suit: >-
    {suits, select, joins {Los palos coinciden, así que hay sitio en {track_the} para **{ally_name}**.}
    barred {Los palos coinciden, pero tras {sacrifice_a} no entra ninguna carta en {track_the}.}
    other {Los palos son distintos, así que {bond, select, yes {no entra ninguna carta en {track_the}}
    other {adiós, **{ally_name}**}}.}}
  tangent: Ahora se tira el dado para ver si hay una tangente.
  ending: El desenlace
  since: >-
    {skipped, plural, =0 {El viaje termina aquí} one {Tras # {turn} más, el viaje termina}
    other {Tras # {turn_plural} más, el viaje termina}} con el marcador de {counter} en {left}. En {track_the}
    {score, plural, =0 {no hay ninguna carta} one {hay {companion_a}} other {hay # {companion_plural}}}{down, plural, =0 {}
    other {, contando # boca abajo}}, así que la puntuación es {score}.{conditions, plural, =0 {} other { Toca repasar la lista:}}
  met: "{met, select, yes {Sí} other {No}}"
  lowest: la menor
  result: >-
    Se roba una carta{met, plural, =0 {,} one { y otra más, {drawn} en total. La más baja es}
    other { y # más, {drawn} en total. La más baja es}} {lowest}, así que la dificultad es {difficulty}. Una puntuación
    de {score} {outcome, select, success {la supera: la misión es un **éxito**.}
    bittersweet {la iguala: el final es **agridulce**.} other {no alcanza: la misión acaba en **fracaso**.}}
