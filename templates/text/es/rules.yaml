# The rules chapters.

labels:
  protagonist: "{Protagonist}"
  ally: "{Ally}"
  narrator: "{Narrator}"
  counter: "{Counter}"
  track: "{Track}"
  turn: "{Turn}"
  turns: "{Turn_plural}"
  adversary: "{Adversary}"
  as_ally: "{bond, select, yes {{Ally}} other {Como {ally}}}"
  as_adversary: "{bond, select, yes {{Adversary}} other {Como {adversary}}}"
  card: Carta
  character: "{Character}"
  example: Ejemplo
  players: Jugadores
  time: Duración
  notes: Notas

length:
  each: >-
    {first, select, yes {{turns, plural, one {# {turn}} other {# {turn_plural}}} {players, plural, one {en solitario}
    other {con # jugadores}}} other {{turns} con {players}}}
  line: Jueguen {same, select, yes {{longest, plural, one {# {turn}} other {# {turn_plural}}}} other {{lengths}}}.
  hours: >-
    {same, select, yes {{long, plural, =0.5 {Una media hora} one {Cerca de una hora} other {Unas # horas}}} other {De
    {short, number} a {long, plural, one {# hora} other {# horas}}}}
  players: "{player_range, select, yes {{fewest} a {most}} other {{most}}}"

premise:
  title: La historia
  how: |
    ## Cómo se juega

    *{title}* es un juego narrativo para {player_range, select, yes {entre {fewest} y {most}} other {{most}}} personas, sin director de juego ni preparación. Juntos cuentan un viaje, emprendido para cumplir una misión, y se turnan para dar vida {protagonist_to}.{bond, select, yes { Su acompañante hace también todo el camino.} other {}}

    En cada {turn}, las cartas ponen en el camino {protagonist_of} {bond, select, yes {{character_a} y algo que allí se tuerce} other {a alguien que ayuda y a alguien que se interpone}}. Ustedes interpretan {bond, select, yes {la escena} other {el encuentro}}, y una carta más dice cómo acaba y si {bond, select, yes {acerca a los viajeros} other {quien ayudó se suma al viaje}}. Al final, un último robo de cartas decide la misión. Cada {companion} que hayan reunido mejora sus posibilidades.
  need: |
    ## Qué hace falta

    - {deck, select,
      standard {Una baraja de póquer de 52 cartas, {jokers, plural, =0 {sin comodines} one {más un comodín} other {más # comodines}}.}
      tarot {Un tarot de 78 cartas{jokers, plural, =0 {} one { y otra carta que haga de comodín} other { y otras # que hagan de comodines}}.}
      other {La baraja propia de este juego, de {cards} cartas{jokers, plural, =0 {} one {, y su comodín} other {, y sus # comodines}}.}}
    - Dos fichas o monedas: una para los puntos de {counter} y otra para contar {turn_plural}.{start, plural, =6 { Un dado de seis caras también sirve para llevar la cuenta.} other {}}
    - El cuestionario, la guía de cartas y el tapete de este juego, y algo para escribir.{also_alone, select, yes { Para jugar en solitario, también el diario.} other {}}{backgrounds, select, yes {
    - Las hojas de trasfondos{dice_count, plural, =0 {} one { y un {dice}} other { y estos dados: {dice}}}.} other {}}

safety:
  title: Jugar con seguridad
  text: |
    Nadie sabe adónde irá una historia improvisada, y puede acabar tocando algo que duele. Las personas importan más que el relato. Antes de preparar la partida, lean en voz alta estas cuatro herramientas y acuerden usarlas. Nadie tiene que explicar por qué recurre a una.

    **Líneas y velos.** Una *línea* es un tema que queda fuera de la historia. Un *velo* es algo que puede ocurrir, pero sin mostrarse: la escena se corta y se retoma después. Que cada cual diga los suyos, en voz alta o en una nota; apúntenlos en el cuestionario y añadan más cuando quieran.

    **La Tarjeta X.** Dibujen una X en un papel y déjenlo al alcance de todos. Cuando alguien lo toca, lo que acaba de surgir sale de la historia. Cámbienlo por otra cosa y sigan.

    **Cambio de guion.** Cualquiera puede pedir *pausa* para descansar, *rebobinar* para contar un momento de otra manera o *avanzar* para saltárselo.

    **La puerta abierta.** Cualquiera puede dejar la mesa, un minuto o toda la velada.{fewest, plural, =1 {} other { Si quedan menos de #, paren o pasen al desenlace.}}

    Al terminar, dediquen unos minutos a preguntarse qué tal ha ido.

setup:
  title: Preparación
  steps: |
    1. Extiendan el tapete y dejen la guía de cartas al alcance de todos.{deck, select, tarot {
    1. Separen los 22 arcanos mayores, barájenlos y déjenlos boca abajo en un montón aparte: son los **presagios**.} other {}}
    1. Barajen {deck, select, tarot {las otras 56 cartas} other {el mazo}}{jokers, plural, =0 {} one { con el comodín} other { con los comodines}} y repartan **{hand, plural, one {una carta} other {# cartas}}** a cada jugador. La mano es secreta. Dejen el mazo boca abajo, con sitio al lado para los descartes.
    1. Pongan el marcador de **{counter} en {start}** y el de {turn_plural} en 1.
    1. No pongan nada en {track_the}: es el espacio, junto al mazo o en el tapete, donde irá cada {companion} que {bond, select, yes {compartan los viajeros} other {se les una}}.
    1. Acuerden el número de {turn_plural} que durará el viaje† y anótenlo en el cuestionario.
    1. Respondan juntos [el cuestionario](#questionnaire).{backgrounds, select, yes {
    1. Elijan [un trasfondo](#backgrounds) para {protagonist_the}.} other {}}
    1. Decidan quién empieza dando vida {protagonist_to}. {table, select, two {La otra persona hará de {ally} y de {narrator}.} other {Quien esté a su izquierda hará de {ally}, y la siguiente persona, de {narrator}.}}†
  length_title: ¿Cuánto dura el viaje?
  length: >-
    {same, select, yes {Sugerimos {longest, plural, one {# {turn}} other {# {turn_plural}}}{player_range, select, yes {,
    sea cual sea el número de jugadores} other {}}.} other {La tabla sugiere una duración para cada tamaño de grupo.}}
    Nada influye tanto en el resultado: un viaje más largo trae más {companion_plural}, pero también más ocasiones de
    perder puntos de {counter}.
  counter_title: "{Counter}"
  counter: >-
    Comparten un mismo marcador de {counter}. Empieza en {start} y baja 1 punto cada vez que {protagonist_the} {several,
    select, yes {fracasan} other {fracasa}} en un desafío. Si llega a 0, el viaje termina antes de tiempo.

questionnaire:
  title: El cuestionario
  document: "{title}: cuestionario"
  introduction: >-
    Antes de emprender el viaje, den forma {protagonist_to}{bond, select, yes {, a su acompañante} other {}} y a su
    mundo. Por orden, cada cual lee una pregunta en voz alta, propone una respuesta y deja que {table, select, two {la
    otra persona la complete} other {los demás la completen}}. Bastan una o dos frases. Anoten las respuestas en el
    cuestionario y ténganlo a la vista: el papel principal pasa de mano en mano, y así será siempre el mismo.
  marks: >-
    {judged, select, yes {Las respuestas marcadas vuelven en [el desenlace](#ending), así que elijan cosas que una
    historia pueda resolver.} other {}}
  name: >-
    ¿Cómo se {several, select, yes {llaman} other {llama}} {protagonist_the} y qué aspecto {several, select, yes
    {tienen} other {tiene}}?
  weakness: ¿Qué debilidad o limitación frena {protagonist_to}?
  world: ¿Qué tiene este mundo de extraño, entrañable o peligroso? Que cada cual aporte un detalle.
  mission: >-
    ¿Cómo {several, select, yes {piensan} other {piensa}} {protagonist_the} alcanzar su meta, y por qué exige eso un
    viaje?
  partner: ¿Quién acompaña {protagonist_to} durante todo el viaje, y qué los une?
  sum_up_partner: En una frase, ¿quién acompaña {protagonist_to} durante todo el viaje?
  sum_up_weakness: >-
    En una frase, ¿qué debilidad o limitación {several, select, yes {tendrán} other {tendrá}} que afrontar
    {protagonist_the}?
  sum_up_mission: En una frase, ¿qué se {several, select, yes {han} other {ha}} propuesto {protagonist_the}?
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
    {table, select, two {Hay tres roles y ustedes son dos: una persona lleva el primero, y la otra, los dos restantes. Intercámbienlos después de cada {turn}.} other {Nadie conserva un rol mucho tiempo. Hay tres, y después de cada {turn} pasan al siguiente jugador en el sentido del reloj.}} Tu mano se queda contigo.† Nadie juega contra nadie: elige la carta que dé la mejor historia.

    ## {Protagonist}

    Das voz a {several, select, yes {quienes hacen} other {quien hace}} el viaje: cuenta todo lo que {several, select, yes {piensan, dicen y hacen} other {piensa, dice y hace}}. Es un papel que pasa de mano en mano, así que respeta el cuestionario y lo que la historia ya ha mostrado. Tú juegas la carta que resuelve la escena.

    ## {Ally}

    {bond, select, yes {Das voz a su acompañante, que nace en el cuestionario y viaja con {protagonist_the} de principio a fin. Tu carta es {character_the} adonde han llegado, y su sugerencia dice qué le despierta. Dale aquí un deseo, y que se note.} other {Interpretas {character_to} de tu carta, que se cruza con {protagonist_the} y presta su ayuda hasta que acaba la escena. Dale una voz y un motivo propio para echar una mano.}}

    ## {Narrator}

    Describes el entorno, el clima, la gente y las consecuencias de cada acto: todo salvo lo que piensan y hacen {protagonist_the} y {bond, select, yes {su acompañante} other {{character_the} {ally_of}}}. {bond, select, yes {Tu carta dice qué se tuerce: es **{adversary_the}**. Lleva eso adonde estén los viajeros y conviértelo en un desafío.} other {También llevas {character_to} de tu carta, **{adversary_the}**, para plantear un desafío.}}{bystanders, select, yes {

    ## Los demás

    Con cuatro o más jugadores, siempre hay alguien sin rol. Si te toca, sugiere detalles, haz preguntas y da voz a los figurantes{bond, select, yes {} other { y a cada {companion} que ya se haya unido}}.} other {}}

turn:
  title: Cada {turn}
  steps: |
    Cada {turn} es un tramo del viaje, contado en una sola escena. Puede abarcar una hora o una estación entera.

    {deck, select, tarot {1. **Revelen un presagio.** Descubran la primera carta de los presagios y {omens, select, yes {lean su texto en la guía de cartas} other {miren la ilustración}}. Dejen que tiña la escena. Los presagios usados no van a los descartes; si se acaban, vuelvan a barajarlos.
    } other {}}1. **{Ally_the} juega una carta** boca arriba,† la busca en la guía de cartas y lee su entrada en voz alta.{bond, select, yes { Allí transcurre la escena, y la sugerencia marcada «{Ally}» es para su acompañante.} other {}}{table, select, two { Roba enseguida, porque también juega la siguiente carta.} other {}}
    1. **{Narrator_the} juega una carta** {secret, select, yes {boca abajo y la consulta a escondidas: es {adversary_the}. Su nombre delataría el rango, así que muestra solo indicios (un ruido, una huella, un rumor) hasta que se revele la carta.†} other {boca arriba y la busca también: es {adversary_the}.}}{bond, select, yes { Solo cuenta la sugerencia marcada «{Adversary}», adaptada al sitio.} other {}}
    1. **Jueguen la escena.** {Narrator_the} {bond, select, yes {describe la llegada} other {dice dónde transcurre}}. Dejen que {protagonist_the} {bond, select, yes {y su acompañante hablen} other {{several, select, yes {conozcan} other {conozca}} {character_to} {ally_of}}} y que después crezcan los problemas. Hablen desde su papel, háganse preguntas y aprovechen las respuestas.
    1. **{Protagonist_the} {several, select, yes {juegan} other {juega}} una carta** cuando la escena llega al clímax, o cuando la historia lo pida. {secret, select, yes {Solo entonces revela la suya {narrator_the}. } other {}}[Resuelvan la escena](#resolution) y cuenten juntos cómo acaba.
    1. **Recojan y {table, select, two {cambien de lado} other {pasen los roles}}.** Descarten las cartas jugadas,† salvo las que deban quedar en {track_the}. Avancen el marcador de {turn_plural}, {table, select, two {intercambien los roles} other {pasen los roles en el sentido del reloj}} y vuelvan al primer paso.

    Siempre que juegues una carta de tu mano, roba hasta volver a tener {hand, plural, one {una} other {#}}. Si el mazo se acaba, baraja los descartes.†
  advice_title: ¿Sin ideas?
  advice: >-
    Parte de la sugerencia que acompaña a tu carta. Pregúntate quién quiere algo {protagonist_of}, aquí y ahora. Cuando
    la mesa sepa qué se puede ganar y qué se puede perder, es hora de la última carta.
  two: |
    ## Con dos jugadores

    Una persona da vida {protagonist_to}, y la otra hace de {ally} y de {narrator}.† Esta juega la carta {ally_of}, roba, juega la {narrator_of}, roba de nuevo y pone ambas voces. Intercambien los roles después de cada {turn}, sin cambiar de mano.
  alone: |
    ## En solitario

    Reparte una sola mano, la {protagonist_of}.† En cada {turn}, revela la primera carta del mazo para {ally_the} y {secret, select, yes {pon la siguiente boca abajo, sin mirarla, para {narrator_the}: inventa indicios, y descubre qué había detrás después de jugar} other {la siguiente para {narrator_the}}}. Escribe la escena en el diario hasta el clímax, juega una carta y escribe cómo acaba. Lo que las reglas dejan a la mesa lo decides tú.

resolution:
  title: Resolver una escena
  text: |
    La carta que {several, select, yes {juegan} other {juega}} {protagonist_the} responde a dos preguntas distintas. Comprueben siempre las dos: una escena puede salir mal y aun así {bond, select, yes {acercar a los viajeros} other {dejar una amistad}}.

    ## ¿Se supera el desafío?

    Comparen su **valor** con el de la carta {narrator_of}. {deck, select,
      standard {La jota vale 11; la reina, 12, y el rey, 13.}
      tarot {La sota vale 11; el caballero, 12; la reina, 13, y el rey, 14.}
      other {Del 1 en adelante, los rangos son {ranks}.}}{backgrounds, select, yes { El [trasfondo](#backgrounds) puede cambiar el resultado.} other {}}

    - **Mayor:** {protagonist_the} {several, select, yes {superan} other {supera}} el desafío, ocurre algo bueno o ambas cosas.
    - **Igual o menor:** {protagonist_the} {several, select, yes {escapan} other {escapa}} a duras penas, ocurre algo malo o ambas cosas. **Pierden 1 punto de {counter}.** Empatar siempre es perder.{tangents, select, yes {{sacrifices, select, yes {} other { Después, tiren para ver si hay [una tangente](#tangents).}}} other {}}

    ## {bond, select, yes {¿Comparten {companion_a}?} other {¿Se queda {character_the} {ally_of}?}}

    Comparen el **palo** con el de la carta {ally_of}. Si es el mismo, {bond, select, yes {{protagonist_the} y su acompañante comparten {companion_a}: cuenten qué pasa entre ellos y pongan esa carta boca arriba en {track_the}. Si no, siguen adelante con algo por decir.} other {{character_the} se une al viaje como {companion}: pongan su carta boca arriba en {track_the}. Si no, sigue su camino.}}{by_suit, select, yes {} other { No basta con que coincida el color{by_rank, select, yes {} other {, que solo indica qué {character} es cada carta}}.}}
  aces_title: "{deck, select, custom {La más baja gana a las más altas} other {Los ases}}"
  aces: >-
    {deck, select, custom {El rango más bajo, {lowest}, vale 1, pero gana a {courts}, lo juegue quien lo juegue. Contra
    cualquier otro rango es un simple 1.} other {El as vale 1 y pierde contra cualquier carta del 2 al 10, pero gana a
    cualquier {courts}, lo juegue quien lo juegue.}}
  sacrifice: |
    ## {Sacrifice_the}

    En vez de una carta de su mano, {protagonist_the} {several, select, yes {pueden} other {puede}} jugar la de cualquier {companion} que esté boca arriba en {track_the}. Eso es {sacrifice_a}. {bond, select, yes {Los viajeros recurren a lo que compartieron allí: cuenten cómo les ayuda ahora.} other {{Character_the} se entrega por la causa. Cuenten cómo, y denle al instante el peso que merece.}}

    La carta cuenta con su propio valor, así que también puede perder. {sacrifice_recruits, select, yes {Su palo cuenta igualmente: si coincide, ganan {companion_a} más.} other {Con ella nunca ganan {companion_a}, aunque los palos coincidan.}}† No se roba, porque ninguna carta ha salido de la mano. Déjenla boca abajo en {track_the}: no puede volver a jugarse, pero sigue contando en el desenlace.{tangents, select, yes { Después, tiren para ver si hay [una tangente](#tangents).} other {}}
  jokers: >-
    Guarda el comodín como cualquier otra carta y juégalo cuando tu rol pida una. Muéstralo en el acto y haz lo que
    dice. Después apártalo para el resto de la partida, repón tu mano y juega de nuevo. Un comodín que se revela del
    mazo, como en el desenlace, no hace nada: apártalo y revela otra carta.
  which_joker: >-
    {deck, select, standard {{jokers, plural, one {Sirve cualquiera de los comodines de una baraja corriente.} =2 {En
    una baraja corriente, el comodín rojo o de más color es **{first}**, y el otro, **{second}**. Si son iguales,
    escribe en ellos los nombres.} other {Toma comodines de varias barajas, o cartas sobrantes, y escribe en cada uno su
    nombre.}}} tarot {Escribe el nombre de cada comodín en la carta que lo representa.} other {}}

conditions:
  mission: "{Protagonist_the} {several, select, yes {han} other {ha}} cumplido la misión."
  weakness: "{Protagonist_the} {several, select, yes {han} other {ha}} afrontado su debilidad."
  counter: >-
    {least, plural, =1 {{again, select, yes {Si queda algún punto de {counter}, una segunda carta.} other {Queda algún
    punto de {counter}.}}} other {Quedan # o más puntos de {counter}.}}
  companions: >-
    {bond, select, yes {Han compartido al menos {least, plural, one {{companion_a}} other {# {companion_plural}}}.}
    other {{least, plural, one {Se ha unido al menos {companion_a}.} other {Se han unido al menos #
    {companion_plural}.}}}}
  story: La mesa cree que se la han ganado.

ending:
  title: El final del viaje
  when: >-
    El viaje termina al completar el número de {turn_plural} acordado, o cuando la historia ha llegado claramente a su
    destino. También termina si el marcador de {counter} baja a 0: acaben antes esa escena (el palo aún cuenta) y
    después roben para el desenlace como siempre.
  score: >-
    **Calculen la puntuación.** Cada carta que haya en {track_the} vale 1{sacrifices, select, yes {, esté boca arriba o
    boca abajo} other {}}.
  draw: >-
    **Roben del mazo.** Revelen una carta{conditions, plural, =0 {.} one {, y otra más si se cumple esto:} other {, y
    otra más por cada condición que se cumpla:}}
  judged: "{judged, select, yes {Marquen lo que se hizo en la historia; las cartas dirán si perdura.†} other {}}"
  compare: >-
    **Hallen la dificultad.** Es el valor de {conditions, plural, =0 {esa carta.} other {la carta más baja que hayan
    robado, así que cada carta extra ayuda.}}{aces, select, yes { Aquí {deck, select, custom {el rango más bajo} other
    {el as}} siempre vale 1.†} other {}} Compárenla con la puntuación. Con menos de 2 no hay éxito posible, y un 0
    siempre fracasa.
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

    Cuenten por orden qué pasa después, con unas frases cada uno. Empieza la última persona que dio vida {protagonist_to}{table, select, two {} other {, y la palabra pasa a la izquierda}}.† Sigan hasta que cada {companion} haya tenido su frase{sacrifices, select, yes {, aunque su carta esté boca abajo} other {}}.{bond, select, yes { Lo último es qué será de los viajeros.} other {}} Después, cierren el libro.

characters:
  title: >-
    {character_gender, select, feminine {Las } masculine {Los } other {}}{character_gender, select, feminine
    {{character_plural}} masculine {{character_plural}} other {{Character_plural}}}
  introduction: >-
    {by_suit, select, yes {Cada carta es {character_a} diferente.} other {{by_rank, select, yes {El rango de una carta
    basta para saber} other {El rango y el color de una carta dicen}} qué {character} es{doubles, select, yes {, así que
    puede aparecer más de una vez.†} other {.}}}} {bond, select, yes {Cada entrada tiene dos caras: lo que despierta en
    su acompañante, si la carta es {ally_of}, y lo que se tuerce, si es {narrator_of}.} other {Cualquiera puede ser una
    ayuda o un estorbo, y nadie es malvado de verdad: {adversary_a} solo quiere algo que choca con los planes de
    ustedes.}} Cuanto más alta la carta, más cuesta superarla. Las sugerencias son un punto de partida; si se te ocurre
    algo mejor, adelante.

rulings:
  title: Aclaraciones
  text: |
    *Guided by the Sun* deja algunas cosas en manos de la mesa. Estas son las respuestas de este libro, para que no tengan que pararse a buscarlas. Cambien las que quieran, si están de acuerdo.

    {table, select, two {**¿Quién juega qué?** Una persona da vida {protagonist_to}, y la otra hace de {ally} y de {narrator}. Al cambiar, cada cual conserva su mano.} other {**¿Dónde se sienta cada cual?** {Ally_the} está a la izquierda {protagonist_of}, y después viene {narrator_the}. Al pasar los roles, cada jugador conserva su mano.}}{also_two, select, yes { Con dos jugadores, uno da vida {protagonist_to} y el otro lleva los dos roles restantes.} other {}}{also_alone, select, yes { En solitario, tienes la mano {protagonist_of} y el mazo da las otras dos cartas.} other {}}

    **¿Qué carta va primero?** La {ally_of}, y luego la {narrator_of}.{secret, select, yes {

    **¿Qué se cuenta de una carta boca abajo?** Solo indicios. El nombre delataría el rango, así que espera a que se revele la carta.} other {}}

    **¿Adónde van las cartas usadas?** A un único montón de descartes. Cuando el mazo se acabe, barajen ese montón para formar otro. Las cartas que estén en {track_the} nunca vuelven al mazo.

    **¿Cuánto dura el viaje?** Acuérdenlo antes de empezar. {lengths}{sacrifices, select, yes {

    **¿Se puede ganar {companion_a} con {sacrifice_a}?** {sacrifice_recruits, select, yes {Sí, si los palos coinciden.} other {No, ni aunque los palos coincidan.}}} other {}}{aces, select, yes {

    **¿Cuánto vale {deck, select, custom {el rango más bajo} other {el as}} en el desenlace?** Siempre 1, así que es la mejor carta que se puede robar.{backgrounds, select, yes {

    **¿Lo cambia un modificador en una escena?** No contra los rangos a los que gana. Contra cualquier otro, deciden los totales.} other {}}} other {}}{keywords, select, yes {

    **¿Qué palabra clave cuenta?** Cualquiera que la mesa vea pertinente para la habilidad que se pide.} other {}}{doubles, select, yes {

    {bond, select, yes {**¿Y si {character_a} vuelve a salir?** El viaje regresa allí, o llega a un sitio muy parecido. ¿Qué ha cambiado esta vez?} other {**¿Y si {character_a} coincide con su otra carta?** Son parientes, rivales o dobles, y ambos pueden unirse al viaje. No es nada raro.}}} other {}}{judged, select, yes {

    **¿Quién decide qué se ha cumplido o afrontado?** {table, select, two {Ambos, de común acuerdo} other {La mesa, por mayoría}}. Basta con que se haya hecho o encarado en la historia; las cartas dirán si perdura.} other {}}

    **¿Quién empieza el epílogo?** La última persona que dio vida {protagonist_to}, y luego {table, select, two {la otra} other {quien esté a su izquierda}}. Cada {companion} tiene su frase.

    **¿Y si {character_a} incomoda?** Si alguien prefiere evitar esa carta, descártala, roba otra y juega de nuevo. No cuesta nada.

odds:
  title: Las probabilidades
  introduction: >-
    Para quien quiera saberlo: las probabilidades del desenlace, en porcentaje, si las cartas salen de un mazo completo.
    Busca la puntuación a la izquierda y el número de cartas robadas arriba. La primera cifra es el éxito y la segunda,
    el final agridulce; el resto es fracaso.
  score: Puntos
  cards: "{count, plural, one {# carta} other {# cartas}}"

# A game for one player only prints these in place of the passages with the same keys.
alone:
  length:
    line: Juega {same, select, yes {{longest, plural, one {# {turn}} other {# {turn_plural}}}} other {{lengths}}}.
  premise:
    how: |
      ## Cómo se juega

      *{title}* es un juego narrativo para una persona y un diario, sin preparación. Escribes un viaje, emprendido para cumplir una misión, y das vida {protagonist_to}.{bond, select, yes { Su acompañante hace también todo el camino.} other {}}

      En cada {turn}, las cartas ponen en el camino {protagonist_of} {bond, select, yes {{character_a} y algo que allí se tuerce} other {a alguien que ayuda y a alguien que se interpone}}. Tú escribes {bond, select, yes {la escena} other {el encuentro}}, y una carta más dice cómo acaba y si {bond, select, yes {acerca a los viajeros} other {quien ayudó se suma al viaje}}. Al final, un último robo de cartas decide la misión. Cada {companion} que hayas reunido mejora tus posibilidades.
    need: |
      ## Qué hace falta

      - {deck, select,
        standard {Una baraja de póquer de 52 cartas, {jokers, plural, =0 {sin comodines} one {más un comodín} other {más # comodines}}.}
        tarot {Un tarot de 78 cartas{jokers, plural, =0 {} one { y otra carta que haga de comodín} other { y otras # que hagan de comodines}}.}
        other {La baraja propia de este juego, de {cards} cartas{jokers, plural, =0 {} one {, y su comodín} other {, y sus # comodines}}.}}
      - Dos fichas o monedas: una para los puntos de {counter} y otra para contar {turn_plural}.{start, plural, =6 { Un dado de seis caras también sirve para llevar la cuenta.} other {}}
      - El cuestionario, la guía de cartas, el diario y el tapete de este juego, y algo para escribir.{backgrounds, select, yes {
      - Las hojas de trasfondos{dice_count, plural, =0 {} one { y un {dice}} other { y estos dados: {dice}}}.} other {}}
  safety:
    text: |
      Una historia puede acabar tocando algo que duele, aunque la escribas tú. Importas más que el relato, y puedes usar estas herramientas cuando quieras.

      **Líneas y velos.** Una *línea* es un tema que queda fuera de la historia. Un *velo* es algo que puede ocurrir, pero sin mostrarse: la escena se corta y se retoma después. Apunta los tuyos en el cuestionario y añade más cuando quieras.

      **La Tarjeta X.** Si surge algo que no quieres, táchalo. Cámbialo por otra cosa y sigue.

      **Cambio de guion.** Haz una *pausa* para descansar, *rebobina* para escribir un pasaje de otra manera o *avanza* para saltártelo.

      **La puerta abierta.** Cierra el diario cuando quieras, un minuto o para siempre. Anota cómo están las cartas, y el viaje te esperará.
  setup:
    steps: |
      1. Extiende el tapete y deja al lado la guía de cartas y el diario.{deck, select, tarot {
      1. Separa los 22 arcanos mayores, barájalos y déjalos boca abajo en un montón aparte: son los **presagios**.} other {}}
      1. Baraja {deck, select, tarot {las otras 56 cartas} other {el mazo}}{jokers, plural, =0 {} one { con el comodín} other { con los comodines}} y roba **{hand, plural, one {una carta} other {# cartas}}**. Deja el mazo boca abajo, con sitio al lado para los descartes.
      1. Pon el marcador de **{counter} en {start}** y el de {turn_plural} en 1.
      1. No pongas nada en {track_the}: es el espacio, junto al mazo o en el tapete, donde irá cada {companion} que {bond, select, yes {compartan los viajeros} other {se te una}}.
      1. Decide el número de {turn_plural} que durará el viaje† y anótalo en el cuestionario.
      1. Responde [el cuestionario](#questionnaire).{backgrounds, select, yes {
      1. Elige [un trasfondo](#backgrounds) para {protagonist_the}.} other {}}
    counter: >-
      Tienes un marcador de {counter}. Empieza en {start} y baja 1 punto cada vez que {protagonist_the} {several,
      select, yes {fracasan} other {fracasa}} en un desafío. Si llega a 0, el viaje termina antes de tiempo.
  questionnaire:
    introduction: >-
      Antes de emprender el viaje, da forma {protagonist_to}{bond, select, yes {, a su acompañante} other {}} y a su
      mundo. Bastan una o dos frases. Anota las respuestas en el cuestionario y tenlo a la vista: cuando no sepas cómo
      seguir, te lo dirán.
    marks: >-
      {judged, select, yes {Las respuestas marcadas vuelven en [el desenlace](#ending), así que elige cosas que una
      historia pueda resolver.} other {}}
    world: ¿Qué tiene este mundo de extraño, entrañable o peligroso? Da tres detalles.
  roles:
    text: |
      La historia tiene tres voces, y tú las escribes todas. Tu mano es la {protagonist_of}; las cartas de las otras dos las elige el mazo.†

      ## {Protagonist}

      Das voz a {several, select, yes {quienes hacen} other {quien hace}} el viaje: cuenta todo lo que {several, select, yes {piensan, dicen y hacen} other {piensa, dice y hace}}. Respeta el cuestionario y lo que la historia ya ha mostrado. Tú juegas la carta que resuelve la escena.

      ## {Ally}

      {bond, select, yes {Das voz a su acompañante, que nace en el cuestionario y viaja con {protagonist_the} de principio a fin. La carta de este rol es {character_the} adonde han llegado, y su sugerencia dice qué le despierta. Dale aquí un deseo, y que se note.} other {Interpretas {character_to} de la carta de este rol, que se cruza con {protagonist_the} y presta su ayuda hasta que acaba la escena. Dale una voz y un motivo propio para echar una mano.}}

      ## {Narrator}

      Describes el entorno, el clima, la gente y las consecuencias de cada acto: todo salvo lo que piensan y hacen {protagonist_the} y {bond, select, yes {su acompañante} other {{character_the} {ally_of}}}. {bond, select, yes {La carta de este rol dice qué se tuerce: es **{adversary_the}**. Lleva eso adonde estén los viajeros y conviértelo en un desafío.} other {También llevas {character_to} de la carta de este rol, **{adversary_the}**, para plantear un desafío.}}
  turn:
    steps: |
      Cada {turn} es un tramo del viaje, contado en una sola escena. Puede abarcar una hora o una estación entera.

      {deck, select, tarot {1. **Revela un presagio.** Descubre la primera carta de los presagios y {omens, select, yes {lee su texto en la guía de cartas} other {mira la ilustración}}. Deja que tiña la escena. Los presagios usados no van a los descartes; si se acaban, vuelve a barajarlos.
      } other {}}1. **Revela una carta del mazo para {ally_the}**† y búscala en la guía de cartas.{bond, select, yes { Allí transcurre la escena, y la sugerencia marcada «{Ally}» es para su acompañante.} other {}}
      1. {secret, select, yes {**Pon una carta para {narrator_the}** boca abajo, sin mirarla: es {adversary_the}. Inventa indicios (un ruido, una huella, un rumor); sabrás qué había detrás al revelarla.†} other {**Revela otra para {narrator_the}** y búscala también: es {adversary_the}.}}{bond, select, yes { Solo cuenta la sugerencia marcada «{Adversary}», adaptada al sitio.} other {}}
      1. **Escribe la escena** en el diario, empezando por {bond, select, yes {la llegada} other {dónde transcurre}}. Deja que {protagonist_the} {bond, select, yes {y su acompañante hablen} other {{several, select, yes {conozcan} other {conozca}} {character_to} {ally_of}}} y que después crezcan los problemas.
      1. **Juega una carta de tu mano** por {protagonist_the} cuando la escena llega al clímax, o cuando la historia lo pida. {secret, select, yes {Solo entonces revelas la {narrator_of}. } other {}}[Resuelve la escena](#resolution) y escribe cómo acaba.
      1. **Recoge.** Descarta las cartas jugadas,† salvo las que deban quedar en {track_the}. Avanza el marcador de {turn_plural} y vuelve al primer paso.

      Siempre que juegues una carta de tu mano, roba hasta volver a tener {hand, plural, one {una} other {#}}. Si el mazo se acaba, baraja los descartes.†
    advice: >-
      Parte de la sugerencia que acompaña a cada carta. Pregúntate quién quiere algo {protagonist_of}, aquí y ahora.
      Cuando sepas qué se puede ganar y qué se puede perder, es hora de la última carta.
  resolution:
    text: |
      La carta que {several, select, yes {juegan} other {juega}} {protagonist_the} responde a dos preguntas distintas. Comprueba siempre las dos: una escena puede salir mal y aun así {bond, select, yes {acercar a los viajeros} other {dejar una amistad}}.

      ## ¿Se supera el desafío?

      Compara su **valor** con el de la carta {narrator_of}. {deck, select,
        standard {La jota vale 11; la reina, 12, y el rey, 13.}
        tarot {La sota vale 11; el caballero, 12; la reina, 13, y el rey, 14.}
        other {Del 1 en adelante, los rangos son {ranks}.}}{backgrounds, select, yes { El [trasfondo](#backgrounds) puede cambiar el resultado.} other {}}

      - **Mayor:** {protagonist_the} {several, select, yes {superan} other {supera}} el desafío, ocurre algo bueno o ambas cosas.
      - **Igual o menor:** {protagonist_the} {several, select, yes {escapan} other {escapa}} a duras penas, ocurre algo malo o ambas cosas. **Pierdes 1 punto de {counter}.** Empatar siempre es perder.{tangents, select, yes {{sacrifices, select, yes {} other { Después, tira para ver si hay [una tangente](#tangents).}}} other {}}

      ## {bond, select, yes {¿Comparten {companion_a}?} other {¿Se queda {character_the} {ally_of}?}}

      Compara el **palo** con el de la carta {ally_of}. Si es el mismo, {bond, select, yes {{protagonist_the} y su acompañante comparten {companion_a}: escribe qué pasa entre ellos y pon esa carta boca arriba en {track_the}. Si no, siguen adelante con algo por decir.} other {{character_the} se une al viaje como {companion}: pon su carta boca arriba en {track_the}. Si no, sigue su camino.}}{by_suit, select, yes {} other { No basta con que coincida el color{by_rank, select, yes {} other {, que solo indica qué {character} es cada carta}}.}}
    sacrifice: |
      ## {Sacrifice_the}

      En vez de una carta de su mano, {protagonist_the} {several, select, yes {pueden} other {puede}} jugar la de cualquier {companion} que esté boca arriba en {track_the}. Eso es {sacrifice_a}. {bond, select, yes {Los viajeros recurren a lo que compartieron allí: escribe cómo les ayuda ahora.} other {{Character_the} se entrega por la causa. Escribe cómo, y dale al instante el peso que merece.}}

      La carta cuenta con su propio valor, así que también puede perder. {sacrifice_recruits, select, yes {Su palo cuenta igualmente: si coincide, ganas {companion_a} más.} other {Con ella nunca ganas {companion_a}, aunque los palos coincidan.}}† No se roba, porque ninguna carta ha salido de la mano. Déjala boca abajo en {track_the}: no puede volver a jugarse, pero sigue contando en el desenlace.{tangents, select, yes { Después, tira para ver si hay [una tangente](#tangents).} other {}}
    jokers: >-
      Guarda el comodín como cualquier otra carta y juégalo cuando te toque jugar una. Haz lo que dice. Después apártalo
      para el resto de la partida, repón tu mano y juega de nuevo. Un comodín que se revela del mazo, como en el
      desenlace, no hace nada: apártalo y revela otra carta.
  conditions:
    story: Crees que te la has ganado.
  ending:
    when: >-
      El viaje termina al completar el número de {turn_plural} elegido, o cuando la historia ha llegado claramente a su
      destino. También termina si el marcador de {counter} baja a 0: acaba antes esa escena (el palo aún cuenta) y
      después roba para el desenlace como siempre.
    score: >-
      **Calcula la puntuación.** Cada carta que haya en {track_the} vale 1{sacrifices, select, yes {, esté boca arriba o
      boca abajo} other {}}.
    draw: >-
      **Roba del mazo.** Revela una carta{conditions, plural, =0 {.} one {, y otra más si se cumple esto:} other {, y
      otra más por cada condición que se cumpla:}}
    judged: "{judged, select, yes {Marca lo que se hizo en la historia; las cartas dirán si perdura.†} other {}}"
    compare: >-
      **Halla la dificultad.** Es el valor de {conditions, plural, =0 {esa carta.} other {la carta más baja que hayas
      robado, así que cada carta extra ayuda.}}{aces, select, yes { Aquí {deck, select, custom {el rango más bajo} other
      {el as}} siempre vale 1.†} other {}} Compárala con la puntuación. Con menos de 2 no hay éxito posible, y un 0
      siempre fracasa.
    epilogue: |
      ## El epílogo

      Escribe qué pasa después, como última entrada del diario. Sigue hasta que cada {companion} haya tenido su frase{sacrifices, select, yes {, aunque su carta esté boca abajo} other {}}.{bond, select, yes { Lo último es qué será de los viajeros.} other {}} Después, cierra el libro.
  characters:
    introduction: >-
      {by_suit, select, yes {Cada carta es {character_a} diferente.} other {{by_rank, select, yes {El rango de una carta
      basta para saber} other {El rango y el color de una carta dicen}} qué {character} es{doubles, select, yes {, así
      que puede aparecer más de una vez.†} other {.}}}} {bond, select, yes {Cada entrada tiene dos caras: lo que
      despierta en su acompañante, si la carta es {ally_of}, y lo que se tuerce, si es {narrator_of}.} other {Cualquiera
      puede ser una ayuda o un estorbo, y nadie es malvado de verdad: {adversary_a} solo quiere algo que choca con tus
      planes.}} Cuanto más alta la carta, más cuesta superarla. Las sugerencias son un punto de partida; si se te ocurre
      algo mejor, adelante.
  rulings:
    text: |
      *Guided by the Sun* deja algunas cosas en tus manos. Estas son las respuestas de este libro, para que no tengas que pararte a buscarlas. Cambia las que quieras.

      **¿Quién elige las otras cartas?** El mazo. Tu mano es solo para {protagonist_the}.

      **¿Qué carta va primero?** La {ally_of}, y luego la {narrator_of}.{secret, select, yes {

      **¿Qué se cuenta de una carta boca abajo?** Solo indicios. El nombre delataría el rango, así que espera a que se revele la carta.} other {}}

      **¿Adónde van las cartas usadas?** A un único montón de descartes. Cuando el mazo se acabe, baraja ese montón para formar otro. Las cartas que estén en {track_the} nunca vuelven al mazo.

      **¿Cuánto dura el viaje?** Decídelo antes de empezar. {lengths}{sacrifices, select, yes {

      **¿Se puede ganar {companion_a} con {sacrifice_a}?** {sacrifice_recruits, select, yes {Sí, si los palos coinciden.} other {No, ni aunque los palos coincidan.}}} other {}}{aces, select, yes {

      **¿Cuánto vale {deck, select, custom {el rango más bajo} other {el as}} en el desenlace?** Siempre 1, así que es la mejor carta que se puede robar.{backgrounds, select, yes {

      **¿Lo cambia un modificador en una escena?** No contra los rangos a los que gana. Contra cualquier otro, deciden los totales.} other {}}} other {}}{keywords, select, yes {

      **¿Qué palabra clave cuenta?** Cualquiera que veas pertinente para la habilidad que se pide.} other {}}{doubles, select, yes {

      {bond, select, yes {**¿Y si {character_a} vuelve a salir?** El viaje regresa allí, o llega a un sitio muy parecido. ¿Qué ha cambiado esta vez?} other {**¿Y si {character_a} coincide con su otra carta?** Son parientes, rivales o dobles, y ambos pueden unirse al viaje. No es nada raro.}}} other {}}{judged, select, yes {

      **¿Quién decide qué se ha cumplido o afrontado?** Tú. Basta con que se haya hecho o encarado en la historia; las cartas dirán si perdura.} other {}}

      **¿Qué va en el epílogo?** Lo que quieras. Cada {companion} tiene su frase.

      **¿Y si {character_a} incomoda?** Descarta la carta y revela otra. No cuesta nada.
  script:
    introduction: Este es el juego entero, en breve. El resto del libro lo explica paso a paso.
    text: |
      Vas a inventar una historia y a escribirla. Nadie tiene por qué leerla, y no hay forma de hacerlo mal. Sigue {protagonist_to}{bond, select, yes { y a su acompañante} other {}} en un viaje, con una misión que cumplir al final.

      La escribes escena a escena. Cada una empieza con dos cartas del mazo, una para {ally_the} y otra para {narrator_the}. {bond, select, yes {{Ally_the} da voz a su acompañante, y esa carta dice dónde estás.} other {La carta {ally_of} es alguien que ayuda.}} {Narrator_the} describe el mundo, y esa carta es {bond, select, yes {lo que se tuerce} other {alguien que se interpone}}.{secret, select, yes { De momento queda boca abajo.} other {}}

      Luego escribe qué se ve, qué se dice y qué se intenta. Cuando sabes qué hay en juego, {protagonist_the} {several, select, yes {juegan} other {juega}} una carta y miras dos cosas.

      Primero, el valor.{backgrounds, select, yes { Un trasfondo puede aumentarlo.} other {}} Si es mayor que el {narrator_of}, la cosa sale bien. Si no, sale mal y pierdes 1 punto de {counter}. Tienes {start}, y con 0 se acaba el viaje.

      Segundo, el palo. Si coincide con el {ally_of}, {bond, select, yes {los viajeros comparten {companion_a}} other {quien ayudó se te une como {companion}}}, se gane o se pierda, y te quedas esa carta.{sacrifices, select, yes { En un apuro, una carta guardada puede jugarse otra vez. Eso es {sacrifice_a}.} other {}}

      Al final revelas {conditions, plural, =0 {una carta} other {unas cartas, más si el viaje ha ido bien}}. Para triunfar necesitas más {companion_plural} que {conditions, plural, =0 {su valor} other {el valor de la más baja}}. Por eso a veces compensa perder una escena para igualar el palo.

      Si surge algo que no quieras en la historia, táchalo. Y ahora, empieza.
  telling:
    text: |
      Las cartas dicen cómo acaba una escena. Llegar hasta ahí es cosa tuya, y bastan uno o dos párrafos.

      ## El arranque

      Abre con tres cosas: **dónde** estamos, **cuándo** es y **un detalle** que se oiga, se huela o se toque. Empieza tarde, con algo ya en marcha. Luego pregunta qué {several, select, yes {están} other {está}} haciendo {protagonist_the}.

      ## La tensión

      Da {bond, select, yes {a su acompañante} other {{ally_to}}} la primera palabra y algo que desear. Escribe un par de líneas de diálogo. Da por cierta tu primera idea y añádele algo. Si te atascas, hazte una pregunta y respóndela. Después va asomando {adversary_the}, indicio a indicio, hasta que no se pueda mirar a otro lado.

      ## Lo que hay en juego

      Antes de la última carta, anota qué traería ganar y qué costaría perder. Una derrota nunca cierra el camino por sí sola: se lleva tiempo, confianza o algo querido.

      ## El cierre

      Escribe cómo se ganó, o cuál fue el precio. {bond, select, yes {Su acompañante} other {{Ally_the}}} tiene la última palabra: {bond, select, yes {lo que se compartió, o lo que quedó por decir} other {un motivo para quedarse, o una despedida}}. Termina con una imagen y deja sin contar el camino hasta la siguiente escena.
  diagram:
    seating: De dónde salen las cartas
    same: "{bond, select, yes {Comparten} other {Ganas}} {companion_a}."
    lower: Pierdes 1 de {counter}.
  summary:
    steps: |
      {deck, select, tarot {1. Revela un **presagio**.
      } other {}}1. Revela una carta para **{ally_the}**.
      1. Pon otra boca {secret, select, yes {abajo} other {arriba}} para **{narrator_the}**.
      1. Escribe la escena hasta el clímax.{backgrounds, select, yes { Elige un atributo.} other {}}
      1. Juega una carta por **{protagonist_the}**.{secret, select, yes { Revela todo.} other {}}
      1. Mira el valor y el palo.
      1. Descarta lo jugado y avanza el marcador.
    value: >-
      {backgrounds, select, yes {Suma el modificador. } other {}}¿Mayor que la carta {narrator_of}? Desafío superado. Si
      no, pierdes 1 de {counter}.{aces, select, yes { {deck, select, custom {{lowest}} other {El as}} gana a
      {courts}{backgrounds, select, yes {, sin modificador} other {}}.} other {}}
    ending: >-
      Sin {turn_plural} por jugar, o con 0 de {counter}, revela una carta del mazo{conditions, plural, =0 {.} one {, y
      otra si:} other {, y otra por condición:}}
    compare: >-
      Suma 1 por carta en {track_the}. Compara el total con la carta {conditions, plural, =0 {robada} other {**más
      baja** robada}}{aces, select, yes {{deck, select, custom {} other { (el as vale 1)}}} other {}} y escribe el
      epílogo.
  mat:
    ally_hint: Del mazo, boca arriba.
    narrator_hint: Del mazo, boca {secret, select, yes {abajo} other {arriba}}. Es {adversary_the}.
    protagonist_hint: De tu mano, en el clímax.
  backgrounds:
    introduction: >-
      {Protagonist_the} {several, select, yes {tenían} other {tenía}} una vida antes del viaje. Elige un **trasfondo**
      en las hojas de trasfondos y copia en la hoja de personaje el **modificador** de cada atributo.
    picking: >-
      {own, plural, =0 {No elijas **palabras clave**} one {Elige una **palabra clave**} other {Elige # **palabras
      clave**}} de ese trasfondo{other, plural, =0 {} one {{own, plural, =0 {, sino} other { y}} una de otro} other
      {{own, plural, =0 {, sino} other { y}} # de otros}}. Anota cada una bajo el atributo **principal** que prefieras;
      los que figuran a su lado son solo sugerencias. Cuando la historia enseñe algo nuevo {protagonist_to}, puedes
      añadir una palabra clave que lo refleje.
    challenges: |
      ## Desafíos

      Antes de que {protagonist_the} {several, select, yes {jueguen} other {juegue}} una carta, decide qué atributo pone a prueba el desafío. Suma su modificador al valor de la carta jugada.{aces, select, yes { {deck, select, custom {Cuando el rango más bajo se enfrenta a uno al que gana, mandan los rangos impresos. En los demás casos deciden los totales.} other {Un as contra una figura se rige por los rangos impresos. En los demás casos deciden los totales: un as con +2 gana a un 2.}}†} other {}}
    keyword_rule: >-
      También puedes decir qué habilidad pide el desafío, y si está **vedado** a quien no la tenga, **ligado** a ella o
      solo **facilitado** por ella. Cuenta cualquier palabra clave de la hoja que veas pertinente:†
    tangents: |
      Una **tangente** es un vistazo a lo que sucede lejos, a personas o en lugares que {protagonist_the} {several, select, yes {conocen} other {conoce}}. La escena en curso sigue igual.

      **{own_trigger, select, yes {{when}} other {{sacrifices, select, yes {Tras {sacrifice_a}} other {Tras una escena perdida}}}}**: tira un {die}. Con un {least}{top, select, yes {} other { o más}}, hay una tangente. Tira una vez en {shared, select, yes {cada tabla de tangentes{own, select, yes { y otra en la tabla del trasfondo} other {}}} other {la tabla del trasfondo}}. Lee juntos los resultados y cuenta en unas frases qué significan.{d66, select, yes { Para un d66, tira dos dados de seis caras: uno da las decenas y el otro, las unidades.} other {}}
