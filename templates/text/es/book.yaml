draft:
  gap: "[por escribir]"

credit:
  line: >-
    Reglas adaptadas de *Guided by the Sun*, de W.H. Arthur,
    [CC BY 4.0](https://creativecommons.org/licenses/by/4.0).
  short: Basado en *Guided by the Sun*, de W.H. Arthur, CC BY 4.0.
  edition: >-
    {draft, select, yes {BORRADOR{numbered, select, yes { {version}} other {}}}
    other {{numbered, select, yes {Versión {version}} other {}}}}
  by: Por {author}
  icons: >-
    Iconos creados por {authors}, de [game-icons.net](https://game-icons.net), con licencia CC BY 3.0
    (https://creativecommons.org/licenses/by/3.0).

book:
  name: "{title}: reglamento"
  page: "(página\u00a0{page})"
  contents: Índice
  welcome: >-
    {table, select, alone {Lee este libro una vez antes de empezar.}
    other {Basta con que una persona lea este libro de antemano y explique cada paso cuando llegue.}}
    Durante la partida, {summary_on_back, select, yes {la contraportada} other {[el resumen](#summary)}} y el tapete
    tienen todo lo necesario.{daggers, select, yes { Una cruz (†) señala una de las [aclaraciones](#rulings) de este
    libro.} other {}}
  back: La contraportada
  any_suit: Cartas de cualquier palo
  log: Diario de viaje
  log_event: Qué ocurrió
  map: El mapa del viaje

credits:
  title: Créditos y licencias
  system: >-
    Las reglas se basan en *Guided by the Sun*, de W.H. Arthur (https://aryl-ether.itch.io/), publicado con licencia
    CC BY 4.0 (https://creativecommons.org/licenses/by/4.0). Se han reescrito, ampliado y traducido, y W.H. Arthur no
    avala este juego. El sistema procede de *The Sol Survivor*, de W.H. Arthur
    (https://aryl-ether.itch.io/the-sol-survivor).
  backgrounds: >-
    Las mecánicas de trasfondos, palabras clave y tangentes están adaptadas del juego *Suldokar’s Wake*. No se usa nada
    de su texto ni de su ambientación.
  safety: >-
    La Tarjeta X (X-Card) es de John Stavropoulos; Líneas y velos (Lines and Veils), de Ron Edwards, y Cambio de guion
    (Script Change), de Beau Jágr Sheldon. Aquí se describen con otras palabras.
  tool: >-
    Hecho con gbts-print. Su texto de reglas, esta traducción y sus ornamentos son obra de un modelo de IA y tienen
    licencia CC BY 4.0. Las tipografías que incluye están bajo la SIL Open Font License.
  tool_without_art: >-
    Hecho con gbts-print. Su texto de reglas y esta traducción son obra de un modelo de IA y tienen licencia
    CC BY 4.0. Las tipografías que incluye están bajo la SIL Open Font License.

pamphlet:
  name: "{title}: tríptico"
  what: >-
    Se cuenta un viaje y su misión, escena a escena y sin director de juego. Hacen falta
    {deck, select, standard {una baraja de póquer} tarot {una baraja de tarot} other {la baraja de este juego}}, papel y lápiz.
  setup: |
    {deck, select, tarot {1. Barajar aparte los 22 arcanos mayores: son los **presagios**.
    } other {}}1. Barajar {deck, select, tarot {el resto} other {el mazo}}{jokers, plural, =0 {{deck, select, standard { sin comodines} other {}}} one { con un comodín} other { con # comodines}} y {table, select, alone {robar una mano de **{hand}**} other {repartir una mano secreta de **{hand}** a cada jugador}}.
    1. Poner **{counter} en {start}** y dejar sitio para una fila de cartas: {track_the}.
    1. {lengths}
    1. Responder las preguntas de abajo{backgrounds, select, yes { y elegir un trasfondo} other {}}.{table, select, alone {} two {
    1. Decidir quién empieza haciendo de {protagonist}.} other {
    1. Decidir quién empieza haciendo de {protagonist}. A su izquierda van {ally_the} y, después, {narrator_the}.}}
  safety: >-
    {table, select, alone {Decide qué queda fuera de tu historia. Puedes saltarte lo que sea y parar cuando quieras.}
    other {Acuerden qué queda fuera de la historia y qué ocurre fuera de escena. Cualquiera puede quitar algo, pedir una
    pausa o irse, sin dar razones.}}
  ranks: De 1 en adelante, los rangos son {ranks}. La lista dice qué representa cada carta.
  tangents: Las tablas de dados vienen con el reglamento. Sin ellas, se omite la tirada.
  more: Hay más en el reglamento.
