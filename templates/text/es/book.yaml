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
  icons: Iconos de {authors}, [game-icons.net](https://game-icons.net), CC BY 3.0.

book:
  name: "{title}: reglamento"
  page: (página {page})
  contents: Índice
  welcome: >-
    Basta con que una persona lea este libro de antemano y explique cada paso cuando llegue. Durante la partida, la
    contraportada y el tapete tienen todo lo necesario. Una cruz (†) señala una de las [aclaraciones](#rulings) de este libro.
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
