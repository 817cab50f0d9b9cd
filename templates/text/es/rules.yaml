labels:
  protagonist: "{Protagonist}"
  ally: "{Ally}"
  narrator: "{Narrator}"
  counter: "{Counter}"
  track: "{Track}"
  turn: "{Turn}"
  turns: "{Turn_plural}"
  adversary: Adversario
  as_ally: Como {ally}
  as_adversary: Como adversario
  card: Carta
  character: Personaje
  example: Ejemplo
  players: Jugadores
  time: Duración
  notes: Notas

length:
  each: >-
    {first, select, yes {{turns, plural, one {# {turn}} other {# {turn_plural}}} con {players} jugadores}
    other {{turns} con {players}}}
  line: "{same, select, yes {{longest, plural, one {Jueguen # {turn}.} other {Jueguen # {turn_plural}.}}} other {Jueguen {lengths}.}}"
  hours: >-
    {same, select, yes {{long, plural, =0.5 {Una media hora} one {Cerca de una hora} other {Unas # horas}}}
    other {De {short, number} a {long, plural, one {# hora} other {# horas}}}}
  players: "{player_range, select, yes {{fewest} a {most}} other {{most}}}"

premise:
  title: La historia
  how: |
    ## Cómo se juega

    *{title}* es un juego narrativo para {player_range, select, yes {grupos de {fewest} a {most}} other {{most}}} personas, sin director de juego ni preparación. Entre todos cuentan un viaje, emprendido para cumplir una misión, y se turnan para dar vida {protagonist_to}.

    En cada {turn}, las cartas ponen en el camino {protagonist_of} a alguien que ayuda y a alguien que se interpone. Ustedes interpretan el encuentro, y una carta más dice cómo acaba y si quien ayudó se suma al viaje. Al final, un último robo de cartas decide la misión. Cada {companion} que hayan reunido mejora sus posibilidades.
  need: |
    ## Qué hace falta

    - {deck, select,
      standard {Una baraja de póquer de 52 cartas, {jokers, plural, =0 {sin comodines} one {más un comodín} other {más # comodines}}.}
      tarot {Un tarot de 78 cartas{jokers, plural, =0 {} one { y otra carta que haga de comodín} other { y otras # que hagan de comodines}}.}
      other {La baraja propia de este juego, de {cards} cartas{jokers, plural, =0 {} one {, y su comodín} other {, y sus # comodines}}.}}
    - Dos fichas o monedas: una para los puntos de {counter} y otra para contar {turn_plural}.{start, plural, =6 { Un dado de seis caras también sirve para llevar la cuenta.} other {}}
    - El cuestionario, la guía de cartas y el tapete de este juego, y algo para escribir.{backgrounds, select, yes {
    - Las hojas de trasfondos{dice_count, plural, =0 {} one { y un {dice}} other { y estos dados: {dice}}}.} other {}}

safety:
  title: Jugar con seguridad
  text: |
    Nadie sabe adónde irá una historia improvisada, y puede acabar tocando algo que duele. Las personas importan más que el relato. Antes de preparar la partida, lean en voz alta estas cuatro herramientas y acuerden usarlas. Nadie tiene que explicar por qué recurre a una.

    **Líneas y velos.** Una *línea* es un tema que queda fuera de la historia. Un *velo* es algo que puede ocurrir, pero sin mostrarse: la escena se corta y se retoma después. Que cada cual diga los suyos, en voz alta o en una nota; apúntenlos en el cuestionario y añadan más cuando quieran.

    **La Tarjeta X.** Dibujen una X en un papel y déjenlo al alcance de todos. Cuando alguien lo toca, lo que acaba de surgir sale de la historia. Cámbienlo por otra cosa y sigan.

    **Cambio de guion.** Cualquiera puede pedir *pausa* para descansar, *rebobinar* para contar un momento de otra manera o *avanzar* para saltárselo.

    **La puerta abierta.** Cualquiera puede dejar la mesa, un minuto o toda la velada. Si quedan menos de tres, paren o pasen al desenlace.

    Al terminar, dediquen unos minutos a preguntarse qué tal ha ido.

setup:
  title: Preparación
  steps: |
    1. Extiendan el tapete y dejen la guía de cartas al alcance de todos.{deck, select, tarot {
    1. Separen los 22 arcanos mayores, barájenlos y déjenlos boca abajo en un montón aparte: son los **presagios**.} other {}}
    1. Barajen {deck, select, tarot {las otras 56 cartas} other {el mazo}}{jokers, plural, =0 {} one { con el comodín} other { con los comodines}} y repartan **{hand, plural, one {una carta} other {# cartas}}** a cada jugador. La mano es secreta. Dejen el mazo boca abajo, con sitio al lado para los descartes.
    1. Pongan el marcador de **{counter} en {start}**.
    1. No pongan nada en {track_the}: es el espacio, junto al mazo o en el tapete, donde irá cada {companion} que se les una.
    1. Acuerden el número de {turn_plural} que durará el viaje† y anótenlo en el cuestionario.
    1. Respondan juntos [el cuestionario](#questionnaire).{backgrounds, select, yes {
    1. Elijan [un trasfondo](#backgrounds) para {protagonist_the}.} other {}}
    1. Decidan quién empieza haciendo de {protagonist}. Quien esté a su izquierda hará de {ally}, y la siguiente persona, de {narrator}.†
  length_title: ¿Cuánto dura el viaje?
  length: >-
    {same, select, yes {Sugerimos {longest, plural, one {# {turn}} other {# {turn_plural}}}{player_range, select, yes {, sea cual sea el número de jugadores} other {}}.}
    other {La tabla sugiere una duración para cada tamaño de grupo.}}
    Nada influye tanto en el resultado: un viaje más largo trae más {companion_plural}, pero también más ocasiones de
    perder puntos de {counter}.
  counter_title: "{Counter}"
  counter: >-
    Todos comparten un mismo marcador de {counter}. Empieza en {start} y baja 1 punto cada vez que {protagonist_the}
    fracasa en un desafío. Si llega a 0, el viaje termina antes de tiempo.

questionnaire:
  title: El cuestionario
  document: "{title}: cuestionario"
  introduction: >-
    Antes de emprender el viaje, den forma {protagonist_to} y a su mundo. Por orden, cada cual lee una pregunta en voz
    alta, propone una respuesta y deja que los demás la completen. Bastan una o dos frases. Anoten las respuestas en el
    cuestionario y ténganlo a la vista: todos interpretarán a este personaje, y así será siempre el mismo.
  marks: >-
    {judged, select, yes {Las respuestas marcadas vuelven en [el desenlace](#ending), así que elijan cosas que una
    historia pueda resolver.} other {}}
  name: ¿Cómo se llama {protagonist_the} y qué aspecto tiene?
  weakness: ¿Qué debilidad o limitación frena {protagonist_to}?
  world: ¿Qué tiene este mundo de extraño, entrañable o peligroso? Que cada cual aporte un detalle.
  mission: ¿Cómo piensa {protagonist_the} alcanzar su meta, y por qué exige eso un viaje?
  partner: ¿Quién acompaña {protagonist_to} durante todo el viaje, y qué los une?
  sum_up_partner: En una frase, ¿quién acompaña {protagonist_to} durante todo el viaje?
  sum_up_weakness: En una frase, ¿qué debilidad o limitación tendrá que afrontar {protagonist_the}?
  sum_up_mission: En una frase, ¿qué se ha propuesto {protagonist_the}?
  mark_mission: Misión · cuenta al final
  mark_weakness: Debilidad · cuenta al final
  portrait: Retrato
  length: Duración, en {turn_plural}
  lines: Líneas
  lines_hint: nunca en la historia
  veils: Velos
  veils_hint: solo fuera de escena

roles:
  title: Los roles
  text: |
    Nadie conserva un rol mucho tiempo. Hay tres, y después de cada {turn} pasan al siguiente jugador en el sentido del reloj. Tu mano se queda contigo.†

    ## {Protagonist}

    Das voz a quien hace el viaje: cuenta todo lo que piensa, dice y hace. Es un personaje que pasa de mano en mano, así que respeta el cuestionario y lo que la historia ya ha mostrado. Tú juegas la carta que resuelve la escena.

    ## {Ally}

    Interpretas al personaje de tu carta, que se cruza con {protagonist_the} y le presta ayuda hasta que acaba la escena. Dale una voz y un motivo propio para echar una mano.

    ## {Narrator}

    Describes el lugar, el clima, la gente y las consecuencias de cada acto: todo salvo lo que piensan y hacen {protagonist_the} y el personaje {ally_of}. También llevas al personaje de tu carta, el **adversario**. Úsalo para plantear un desafío.{bystanders, select, yes {

    ## Los demás

    Con cuatro o más jugadores, siempre hay alguien sin rol. Si te toca, sugiere detalles, haz preguntas y da voz a los figurantes y a cada {companion} que ya se haya unido.} other {}}

turn:
  title: Cada {turn}
  steps: |
    Cada {turn} es un tramo del viaje, contado en una sola escena. Puede abarcar una hora o una estación entera.

    {deck, select, tarot {1. **Revelen un presagio.** Descubran la primera carta de los presagios y {omens, select, yes {lean su texto en la guía de cartas. Dejen que} other {miren juntos la ilustración. Dejen que lo que vean}} tiña la escena. Los presagios usados no van a los descartes; si se acaban, vuelvan a barajarlos.
    } other {}}1. **{Ally_the} juega una carta** boca arriba,† busca su personaje en la guía de cartas y lee en voz alta quién es.
    1. **{Narrator_the} juega una carta** {secret, select, yes {boca abajo y consulta su personaje en silencio. Los demás conocerán a este adversario en la historia, pero solo podrán intuir cuánto vale la carta.} other {boca arriba y busca también su personaje: es el adversario.}}
    1. **Jueguen la escena.** {Narrator_the} dice dónde transcurre. Dejen que {protagonist_the} conozca al personaje {ally_of} y que después crezcan los problemas. Hablen como sus personajes, háganse preguntas y aprovechen las respuestas.
    1. **{Protagonist_the} juega una carta** cuando la escena llega al clímax, o cuando la historia lo pida. {secret, select, yes {Solo entonces revela la suya {narrator_the}. } other {}}[Resuelvan la escena](#resolution) y cuenten juntos cómo acaba.
    1. **Recojan y pasen los roles.** Descarten las cartas jugadas,† salvo las que deban quedar en {track_the}. Pasen los roles en el sentido del reloj y vuelvan al primer paso.

    Siempre que juegues una carta de tu mano, roba hasta volver a tener {hand, plural, one {una} other {#}}. Si el mazo se acaba, baraja los descartes.†
  advice_title: ¿Sin ideas?
  advice: >-
    Parte de la sugerencia que acompaña a tu personaje. Pregúntate qué quiere {protagonist_of}, hoy y en este lugar.
    Cuando la mesa sepa qué se puede ganar y qué se puede perder, es hora de la última carta.

resolution:
  title: Resolver una escena
  text: |
    La carta que juega {protagonist_the} responde a dos preguntas distintas. Comprueben siempre las dos: una escena puede salir mal y aun así dejarles una amistad.

    ## ¿Se supera el desafío?

    Comparen su **valor** con el de la carta {narrator_of}. {deck, select,
      standard {La jota vale 11; la reina, 12, y el rey, 13.}
      tarot {La sota vale 11; el caballero, 12; la reina, 13, y el rey, 14.}
      other {Del 1 en adelante, los rangos son {ranks}.}}{backgrounds, select, yes { El [trasfondo](#backgrounds) puede cambiar el resultado.} other {}}

    - **Mayor:** {protagonist_the} supera el desafío, ocurre algo bueno o ambas cosas.
    - **Igual o menor:** {protagonist_the} escapa a duras penas, ocurre algo malo o ambas cosas. **Pierden 1 punto de {counter}.** Empatar siempre es perder.

    ## ¿Se queda el personaje {ally_of}?

    Comparen el **palo** con el de la carta {ally_of}. Si es el mismo, ese personaje se une al viaje como {companion}: pongan su carta boca arriba en {track_the}. Si no, sigue su camino.{by_suit, select, yes {} other { No basta con que coincida el color, que solo indica qué personaje es cada carta.}}
  aces_title: "{deck, select, custom {La más baja gana a las más altas} other {Los ases}}"
  aces: >-
    {deck, select,
    custom {El rango más bajo, {lowest}, vale 1, pero gana a {courts}, lo juegue quien lo juegue. Contra cualquier otro
    rango es un simple 1.}
    other {El as vale 1 y pierde contra cualquier carta del 2 al 10, pero gana a cualquier {courts}, lo juegue quien lo juegue.}}
  sacrifice: |
    ## El sacrificio

    En vez de una carta de su mano, {protagonist_the} puede jugar la de cualquier {companion} que esté boca arriba en {track_the}. Ese personaje se entrega por la causa. Cuenten cómo, y denle al momento el peso que merece.

    La carta cuenta con su propio valor, así que un sacrificio también puede fracasar. {sacrifice_recruits, select, yes {Su palo cuenta igualmente: si coincide, ganan {companion_a} más.†} other {Con un sacrificio nunca ganan {companion_a}, aunque los palos coincidan.†}} No se roba, porque ninguna carta ha salido de la mano. Dejen la carta sacrificada boca abajo en {track_the}: no puede volver a jugarse, pero sigue contando en el desenlace.{tangents, select, yes { Después, tiren para ver si hay [una tangente](#backgrounds).} other {}}
  jokers: >-
    Guarda el comodín como cualquier otra carta y juégalo cuando tu rol pida una. Muéstralo en el acto y haz lo que
    dice. Después apártalo para el resto de la partida, repón tu mano y juega de nuevo. Un comodín que se revela del
    mazo, como en el desenlace, no hace nada: apártalo y revela otra carta.

conditions:
  mission: "{Protagonist_the} ha cumplido la misión."
  weakness: "{Protagonist_the} ha afrontado su debilidad."
  counter: >-
    {least, plural, =1 {{again, select, yes {Si queda algún punto de {counter}, una segunda carta.}
    other {Queda algún punto de {counter}.}}} other {Quedan # o más puntos de {counter}.}}
  companions: "{least, plural, one {Se ha unido al menos {companion_a}.} other {Se han unido al menos # {companion_plural}.}}"
  story: La mesa cree que se la han ganado.

ending:
  title: El final del viaje
  when: >-
    El viaje termina al completar el número de {turn_plural} acordado, o cuando la historia ha llegado claramente a su
    destino. También termina si el marcador de {counter} baja a 0: acaben antes esa escena (el personaje {ally_of} aún
    puede unirse) y después roben para el desenlace como siempre.
  score: >-
    **Calculen la puntuación.** Cada carta que haya en {track_the} vale 1, esté boca arriba o boca abajo.
  draw: >-
    **Roben del mazo.** Revelen una carta{conditions, plural, =0 {.} one {, y otra más si se cumple esto:}
    other {, y otra más por cada condición que se cumpla:}}
  judged: "{judged, select, yes {Marquen lo que se hizo en la historia; las cartas dirán si perdura.†} other {}}"
  compare: >-
    **Hallen la dificultad.** Es el valor de {conditions, plural, =0 {esa carta.}
    other {la carta más baja que hayan robado, así que cada carta extra ayuda.}}{aces, select, yes { Aquí {deck, select, custom {el rango más bajo} other {el as}} siempre vale 1.†} other {}}
    Compárenla con la puntuación. Con menos de 2 no hay éxito posible, y un 0 siempre fracasa.
  success:
    name: Éxito
    when: Puntuación mayor
    text: La misión se cumple, y lo logrado perdura. ¿Qué es lo primero que cambia?
  bittersweet:
    name: Agridulce
    when: Puntuación igual
    text: Algo se gana y algo se pierde para siempre. ¿Cuál fue el precio y quién lo pagó?
  failure:
    name: Fracaso
    when: Puntuación menor
    text: La misión fracasa. ¿Qué queda del viaje y quién lo recuerda?
  epilogue: |
    ## El epílogo

    Cuenten por orden qué pasa después, con unas frases cada uno. Empieza la última persona que hizo de {protagonist}, y la palabra pasa a la izquierda.† Sigan hasta que cada {companion} haya tenido su frase, aunque su carta esté boca abajo. Después, cierren el libro.

characters:
  title: Los personajes
  introduction: >-
    {by_suit, select, yes {Cada carta es un personaje distinto.} other {El rango y el color de una carta dicen quién
    es{doubles, select, yes {, así que un mismo personaje puede aparecer más de una vez.†} other {.}}}}
    Cualquiera puede ser una ayuda o un estorbo, y ninguno es malvado de verdad: un adversario solo quiere algo que
    choca con los planes de ustedes. Cuanto más alta la carta, más cuesta superarlo. Las sugerencias son un punto de
    partida; si se te ocurre algo mejor, adelante.

rulings:
  title: Aclaraciones
  text: |
    *Guided by the Sun* deja algunas cosas en manos de la mesa. Estas son las respuestas de este libro, para que no tengan que pararse a buscarlas. Cambien las que quieran, si todos están de acuerdo.

    **¿Dónde se sienta cada cual?** {Ally_the} está a la izquierda {protagonist_of}, y después viene {narrator_the}. Al pasar los roles, cada jugador conserva su mano.

    **¿Quién juega primero?** {Ally_the}, y luego {narrator_the}.

    **¿Adónde van las cartas usadas?** A un único montón de descartes. Cuando el mazo se acabe, barajen ese montón para formar otro. Las cartas que estén en {track_the} nunca vuelven al mazo.

    **¿Cuánto dura el viaje?** Acuérdenlo antes de empezar. {lengths}

    **¿Se puede ganar {companion_a} con un sacrificio?** {sacrifice_recruits, select, yes {Sí, si los palos coinciden.} other {No, ni aunque los palos coincidan.}}{aces, select, yes {

    **¿Cuánto vale {deck, select, custom {el rango más bajo} other {el as}} en el desenlace?** Siempre 1, así que es la mejor carta que se puede robar.} other {}}{doubles, select, yes {

    **¿Y si un personaje se encuentra consigo mismo?** El segundo es un pariente, un rival o un doble, y ambos pueden unirse al viaje. No es nada raro.} other {}}{judged, select, yes {

    **¿Quién decide qué se ha cumplido o afrontado?** La mesa, por mayoría. Basta con que se haya hecho o encarado en la historia; las cartas dirán si perdura.} other {}}

    **¿Quién empieza el epílogo?** La última persona que hizo de {protagonist}, y luego quien esté a su izquierda. Cada {companion} tiene su frase.

    **¿Y si un personaje incomoda?** Si alguien prefiere no encontrárselo, descarta la carta, roba otra y juega de nuevo. No cuesta nada.

odds:
  title: Las probabilidades
  introduction: >-
    Para quien quiera saberlo: las probabilidades del desenlace, en porcentaje, si las cartas salen de un mazo completo.
    Busca la puntuación a la izquierda y el número de cartas robadas arriba. La primera cifra es el éxito y la segunda,
    el final agridulce; el resto es fracaso.
  score: Puntos
  cards: "{count, plural, one {# carta} other {# cartas}}"

summary:
  glance: De un vistazo
  title: Cada {turn}
  steps: |
    {deck, select, tarot {1. Revelen un **presagio**.
    } other {}}1. **{Ally_the}** juega boca arriba.
    1. **{Narrator_the}** juega {secret, select, yes {boca abajo} other {boca arriba}}.
    1. Lleven la escena al clímax.{backgrounds, select, yes { {Narrator_the} dice un atributo.} other {}}
    1. **{Protagonist_the}** juega una carta o sacrifica a {companion_a}{secret, select, yes {. Revelen todo} other {}}.
    1. Miren el valor y el palo.
    1. Descarten lo jugado y pasen los roles a la izquierda.
  draw: Si juegas de tu mano, roba hasta tener {hand}.
  value_title: Valor
  value: >-
    {backgrounds, select, yes {Suma el modificador. } other {}}¿Mayor que la carta {narrator_of}? Desafío superado.
    Si no, pierden 1 de {counter}.{aces, select, yes {
    {deck, select, custom {{lowest} gana a {courts}.} other {El as gana a {courts}.}}} other {}}
  suit_title: Palo
  suit: ¿El de la carta {ally_of}? Ganes o no, esa carta queda en {track_the}.
  ending: >-
    Sin {turn_plural} por jugar, o con 0 de {counter}, revelen una carta del
    mazo{conditions, plural, =0 {.} one {, y otra si:} other {, y otra por condición:}}
  compare: >-
    Sumen 1 por carta en {track_the}. Comparen el total con la carta
    {conditions, plural, =0 {robada} other {**más baja** robada}}.

reference:
  document: "{title}: guía de cartas"
  title: ¿Con quién te cruzas?

mat:
  document: "{title}: tapete"
  deck: Mazo
  deck_hint: Tras jugar, roba hasta tener {hand}.
  discards: Descartes
  discards_hint: Barájalos si se acaba el mazo.
  omens_hint: Revela uno cada {turn}.
  ally_hint: Juega primero, boca arriba.
  narrator_hint: "{secret, select, yes {Juega boca abajo.} other {Juega después, boca arriba.}} Es el adversario."
  protagonist_hint: Juega al final, en el clímax.
  counter_hint: Baja 1 por fracaso; en 0 acaba el viaje.
  counter_cards: "Cifras pequeñas: cartas extra al final."
  track_hint: Solápalas con las esquinas a la vista. Boca abajo también cuentan.
  ending_elsewhere: Consulta el reglamento.
  check: Esta línea mide 50 mm.
  tile: "Hoja {number} de {count}: fila {row}, columna {column}."
  tile_hint: Corta por las líneas discontinuas y pon la hoja sobre la anterior, casando los dibujos.

cards:
  document: "{title}: cartas"
  see_reference: Sigue en la guía de cartas.
  role: Rol
  protagonist: >-
    Di qué piensa y hace {protagonist_the}. En el clímax, juega una carta o sacrifica a {companion_a}.
  ally: Juega primero, boca arriba. Sé el personaje de tu carta y ayuda {protagonist_to}.
  narrator: >-
    Juega después, {secret, select, yes {boca abajo} other {boca arriba}}. Describe el mundo e interpón al personaje de
    tu carta.
  pass: Pásala a la izquierda tras cada {turn}.
  x_title: Tarjeta X
  x: Toca esta tarjeta para quitar algo de la historia. No tienes que dar motivos.
  x_credit: La Tarjeta X es de John Stavropoulos.
  test_document: "{title}: prueba a doble cara"
  test_title: Prueba a doble cara
  test_front: Imprime las dos caras igual que imprimirás las cartas. Mira la hoja al trasluz, con la otra cara hacia ti.
  test_back: >-
    Lee en milímetros dónde corta cada escala la cruz de la otra cara. Si marca 2 en horizontal y −1 en vertical, genera
    las cartas con `--back-offset 2,-1`.
  test_across: horizontal
  test_down: vertical

backgrounds:
  title: Trasfondos
  document: "{title}: trasfondos"
  die: d{sides}
  introduction: >-
    {Protagonist_the} tenía una vida antes del viaje. Elijan juntos un **trasfondo** en las hojas de trasfondos y copien
    en la hoja de personaje el **modificador** de cada atributo. Es del personaje, lo interprete quien lo interprete.
  picking: >-
    {own, plural, =0 {No elijan **palabras clave**} one {Elijan una **palabra clave**} other {Elijan # **palabras clave**}}
    de ese trasfondo{other, plural, =0 {} one {{own, plural, =0 {, sino} other { y}} una de otro}
    other {{own, plural, =0 {, sino} other { y}} # de otros}}. Anoten cada una bajo el atributo **principal** que
    prefieran; los que figuran a su lado son solo sugerencias. Cuando la historia enseñe algo nuevo {protagonist_to},
    pueden añadir una palabra clave que lo refleje.
  stat: Atributo
  core: principal
  tests: Qué abarca
  challenges: |
    ## Desafíos

    Antes de que {protagonist_the} juegue una carta, {narrator_the} dice qué atributo pone a prueba el desafío. Sumen su modificador al valor de la carta jugada.{aces, select, yes { La regla {deck, select, custom {del rango más bajo} other {de los ases}} se rige por los rangos impresos, sea cual sea el modificador.} other {}}
  keyword_rule: >-
    {Narrator_the} también puede nombrar una palabra clave y decir que el desafío está **vedado** a quien no la tenga,
    **ligado** a ella o solo **facilitado** por ella. Busquen entonces la palabra clave en la hoja:
  challenge: Desafío
  without: Sin la palabra clave
  other_stat: Bajo otro atributo
  tested_stat: Bajo el atributo a prueba
  barred: Vedado
  tied: Ligado
  boosted: Facilitado
  impossible: imposible
  half: mitad
  normal: normal
  double: doble
  draws: >-
    Con **mitad** o **doble**, juega tu carta, revela además la primera del mazo y suma el modificador a ambas. Con
    mitad vale el peor resultado; con doble, el mejor. Descarta la carta extra. Solo cuenta el palo de la que jugaste,
    que puede traerte una amistad aunque el desafío sea imposible.
  example: >-
    {Protagonist_the} tiene el trasfondo **{background}**, con {modifier} en {stat} y la palabra clave *{keyword}* bajo
    ese atributo. {Narrator_the} ha jugado {narrator_card}, que vale {narrator_value}, y nombra ese atributo y esa
    palabra clave: es un doble. La carta de la mano, {played}, suma {played_total} y
    {played_wins, select, yes {gana} other {perdería}}. Del mazo sale {turned}, que suma {turned_total} y
    {turned_wins, select, yes {gana} other {pierde}}. Cuenta la mejor, así que el desafío
    {won, select, yes {se supera} other {se pierde}}.
  played: Jugada
  turned: Revelada
  tangents_title: Tangentes
  tangents: |
    Una **tangente** es un vistazo a lo que sucede lejos, a personas o en lugares que {protagonist_the} conoce. La escena en curso sigue igual.

    **{own_trigger, select, yes {{when}} other {Tras un sacrificio}}**: tiren un {die}. Con un {least}{top, select, yes {} other { o más}}, hay una tangente. Tiren una vez en {shared, select, yes {cada tabla de tangentes{own, select, yes { y otra en la tabla del trasfondo} other {}}} other {la tabla del trasfondo}}. Lean juntos los resultados y cuenten en unas frases qué significan.{d66, select, yes { Para un d66, tiren dos dados de seis caras: uno da las decenas y el otro, las unidades.} other {}}
  compared: Comparación de trasfondos
  background: Trasfondo
  keywords: Palabras clave
  keyword: Palabra clave
  suggested: Atributos sugeridos
  modifier: Modificador
  own_table: Tangentes
  result: Resultado
  sheet: Hoja de personaje
  name: Nombre
