# What is printed for the table: the summary, the mat, the sheets and the cards.

summary:
  glance: De un vistazo
  title: Cada {turn}
  steps: |
    {deck, select, tarot {1. Revelen un **presagio**.
    } other {}}1. **{Ally_the}** juega boca arriba.
    1. **{Narrator_the}** juega {secret, select, yes {boca abajo y solo da indicios} other {boca arriba}}.
    1. Lleven la escena al clímax.{backgrounds, select, yes { {Narrator_the} dice un atributo.} other {}}
    1. **{Protagonist_the}** {several, select, yes {juegan} other {juega}} una carta.{secret, select, yes { Revelen todo.} other {}}
    1. Miren el valor y el palo.
    1. Descarten lo jugado, avancen el marcador y {table, select, two {cambien de rol} other {pasen los roles a la izquierda}}.
  draw: Si juegas de tu mano, roba hasta tener {hand}.
  value_title: Valor
  value: >-
    {backgrounds, select, yes {Suma el modificador. } other {}}¿Mayor que la carta {narrator_of}? Desafío superado. Si
    no, pierden 1 de {counter}.{aces, select, yes { {deck, select, custom {{lowest}} other {El as}} gana a
    {courts}{backgrounds, select, yes {, sin modificador} other {}}.} other {}}
  suit_title: Palo
  suit: ¿El de la carta {ally_of}? Ganes o no, esa carta queda boca arriba en {track_the}.
  ending: >-
    Sin {turn_plural} por jugar, o con 0 de {counter}, revelen una carta del mazo{conditions, plural, =0 {.} one {, y
    otra si:} other {, y otra por condición:}}
  compare: >-
    Sumen 1 por carta en {track_the}. Comparen el total con la carta {conditions, plural, =0 {robada} other {**más
    baja** robada}}{aces, select, yes {{deck, select, custom {} other { (el as vale 1)}}} other {}} y cuenten el
    epílogo.
  sacrifice_title: "{Sacrifice}"
  sacrifice: >-
    {Protagonist_the} {several, select, yes {pueden} other {puede}} jugar {companion_a} boca arriba en vez de su
    mano{sacrifice_recruits, select, yes {} other {, solo por su valor}}. No se roba. La carta sigue en {track_the},
    boca abajo, y puntúa.
  keywords: >-
    Con una pertinente bajo el atributo a prueba, revela otra carta y usa la mejor. Sin ninguna en la hoja, un desafío
    *ligado* usa la peor y uno *vedado* se pierde. Solo cuenta el palo de la jugada.
  tangents: >-
    {own_trigger, select, yes {{when}} other {{sacrifices, select, yes {Tras {sacrifice_a}} other {Tras una escena
    perdida}}}}: tira un {die}. Con {least}{top, select, yes {} other { o más}}, tira en las tablas y cuenta qué ocurre
    lejos.
  jokers: Haz lo que dice, apártalo, roba y juega de nuevo. Si sale del mazo, solo se sustituye.
  two_title: Dos jugadores
  two: Uno juega la carta {ally_of}, roba y juega la {narrator_of}. Cambien cada {turn}.
  alone_title: En solitario
  alone: Las cartas {ally_of} y {narrator_of} salen del mazo. Escribe cada escena en el diario.

reference:
  document: "{title}: guía de cartas"
  title: "{bond, select, yes {¿Adónde lleva el camino?} other {¿Con quién te cruzas?}}"

mat:
  document: "{title}: tapete"
  deck: Mazo
  deck_hint: Tras jugar, roba hasta tener {hand}.
  discards: Descartes
  discards_hint: Barájalos si se acaba el mazo.
  omens_hint: Revela uno cada {turn}.
  ally_hint: Juega primero, boca arriba.
  narrator_hint: "{secret, select, yes {Juega boca abajo.} other {Juega después, boca arriba.}} Es {adversary_the}."
  protagonist_hint: "{several, select, yes {Juegan} other {Juega}} al final, en el clímax."
  counter_hint: Baja 1 por fracaso; en 0 acaba el viaje.
  counter_cards: "Cifras pequeñas: cartas extra al final."
  track_hint: Solápalas con las esquinas a la vista.
  ending_elsewhere: Consulta el reglamento.
  check: Esta línea mide 50 mm.
  tile: "Hoja {number} de {count}: fila {row}, columna {column}."
  tile_hint: Corta por las líneas discontinuas y pon la hoja sobre la anterior, casando los dibujos.

journal:
  document: "{title}: diario"
  title: Diario
  introduction: >-
    En cada {turn}, anota las dos primeras cartas y escribe la escena hasta el clímax. Luego juega tu carta, marca el
    resultado y escribe cómo acaba.
  won: Desafío superado
  matched: "{bond, select, yes {Comparten} other {Ganas}} {companion_a}"
  scene: La escena
  score: Puntuación
  difficulty: Dificultad
  epilogue: Epílogo

cards:
  document: "{title}: cartas"
  see_reference: Sigue en la guía de cartas.
  role: Rol
  protagonist: >-
    Di qué {several, select, yes {piensan y hacen} other {piensa y hace}} {protagonist_the}. En el clímax, juega una
    carta{sacrifices, select, yes { de tu mano o {companion_a} boca arriba} other {}}.
  ally: >-
    Juega primero, boca arriba. {bond, select, yes {Tu carta dice dónde están. Da voz a su acompañante.} other {Sé
    {character_the} de tu carta y ayuda {protagonist_to}.}}
  narrator: >-
    Juega después, boca {secret, select, yes {abajo} other {arriba}}. Describe el mundo {bond, select, yes {y trae
    {adversary_the}} other {e interpón {character_to}}} de tu carta.
  pass: "{table, select, two {Cambien de rol} other {Pásala a la izquierda}} tras cada {turn}."
  x_title: Tarjeta X
  x: Toca esta tarjeta para quitar algo de la historia. No tienes que dar motivos.
  x_credit: La Tarjeta X es de John Stavropoulos.
  test_document: "{title}: prueba a doble cara"
  test_title: Prueba a doble cara
  test_front: >-
    Imprime las dos caras igual que imprimirás las cartas. Mira la hoja al trasluz, con la otra cara hacia ti.
  test_back: >-
    Lee en milímetros dónde corta cada escala la cruz de la otra cara. Si marca 2 en horizontal y −1 en vertical, genera
    las cartas con `--back-offset 2,-1`.
  test_across: horizontal
  test_down: vertical
