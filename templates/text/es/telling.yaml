# The chapters that teach the telling, and the diagrams.

script:
  title: En dos minutos
  introduction: Lee esto en voz alta a quien no haya jugado nunca. No necesita más para empezar.
  text: |
    Vamos a inventar una historia juntos. Nadie manda, nadie gana por su cuenta y no hay forma de hacerlo mal. Sigue {protagonist_to}{bond, select, yes { y a su acompañante} other {}} en un viaje, con una misión que cumplir al final.

    La contamos escena a escena, {table, select, two {y cambiamos de lado después de cada una. Una persona da vida {protagonist_to}. La otra hace de {ally} y de {narrator}, y juega una carta por cada rol.} other {con tres roles que pasan a la izquierda después de cada una. Una persona da vida {protagonist_to}. Las dos siguientes hacen de {ally} y de {narrator}, y juegan una carta cada una.}} {bond, select, yes {{Ally_the} da voz a su acompañante, y esa carta dice dónde estamos.} other {La carta {ally_of} es alguien que ayuda.}} {Narrator_the} describe el mundo, y esa carta es {bond, select, yes {lo que se tuerce} other {alguien que se interpone}}.{secret, select, yes { De momento queda boca abajo.} other {}}

    Luego, simplemente hablamos: qué vemos, qué decimos, qué intentamos. Cuando sabemos qué hay en juego, {protagonist_the} {several, select, yes {juegan} other {juega}} una carta y miramos dos cosas.

    Primero, el valor.{backgrounds, select, yes { Un trasfondo puede aumentarlo.} other {}} Si es mayor que el {narrator_of}, la cosa sale bien. Si no, sale mal y perdemos 1 punto de {counter}. Tenemos {start}, y con 0 se acaba el viaje.

    Segundo, el palo. Si coincide con el {ally_of}, {bond, select, yes {los viajeros comparten {companion_a}} other {quien ayudó se nos une como {companion}}}, se gane o se pierda, y nos quedamos esa carta.{sacrifices, select, yes { En un apuro, una carta guardada puede jugarse otra vez. Eso es {sacrifice_a}.} other {}}

    Al final revelamos {conditions, plural, =0 {una carta} other {unas cartas, más si el viaje ha ido bien}}. Para triunfar necesitamos más {companion_plural} que {conditions, plural, =0 {su valor} other {el valor de la más baja}}. Por eso a veces compensa perder una escena para igualar el palo.

    Una cosa más. Si surge algo que no quieran en la historia, {has_safety, select, yes {toquen la X o } other {}}díganlo, y lo cambiamos. No hace falta explicar por qué. ¿Empezamos?

telling:
  title: Contar una escena
  text: |
    Las cartas dicen cómo acaba una escena. Llegar hasta ahí es cosa de ustedes, y bastan cinco o diez minutos.

    ## El arranque

    {Narrator_the} abre con tres cosas: **dónde** estamos, **cuándo** es y **un detalle** que se oiga, se huela o se toque. Empieza tarde, con algo ya en marcha. Luego pregunta qué {several, select, yes {están} other {está}} haciendo {protagonist_the}.

    ## La tensión

    Den {bond, select, yes {a su acompañante} other {{ally_to}}} la primera palabra y algo que desear. Hablen desde su papel o limítense a describir: las dos cosas son jugar bien. Den por cierto lo que aporten los demás y añadan algo. Si alguien calla, háganle una pregunta. Después va asomando {adversary_the}, indicio a indicio, hasta que no se pueda mirar a otro lado.

    ## Lo que hay en juego

    Antes de la última carta, digan en voz alta qué traería ganar y qué costaría perder. Una derrota nunca cierra el camino por sí sola: se lleva tiempo, confianza o algo querido.

    ## El cierre

    Si se gana, quien da vida {protagonist_to} cuenta cómo. Si se pierde, {narrator_the} cuenta el precio. {Ally_the} tiene la última palabra: {bond, select, yes {lo que se compartió, o lo que quedó por decir} other {un motivo para quedarse, o una despedida}}. Terminen con una imagen y dejen sin contar el camino hasta la siguiente escena.
  questions_title: Preguntas que siempre ayudan
  questions: >-
    ¿Qué es lo primero que notas? ¿Quién tiene miedo aquí, y de qué? ¿A qué te recuerda esto? ¿Qué lo empeoraría?

diagram:
  pass: "{table, select, two {Cambien tras cada {turn}} other {Los roles giran como el reloj}}"
  protagonist: Última carta
  ally: Primera carta
  narrator: Segunda carta{secret, select, yes {, boca abajo} other {}}
  others: Los demás
  others_hint: Aportan detalles
  hand: Tu mano
  seating: "{table, select, two {Los dos lados de la mesa} other {Los asientos, en el sentido del reloj}}"
  settling: Una carta, dos preguntas
  suit: ¿El palo {ally_of}?
  value: ¿Mayor que la {narrator_of}?
  yes: Sí
  no: No
  same: "{bond, select, yes {Comparten} other {Ganan}} {companion_a}."
  differs: "{bond, select, yes {Algo queda por decir.} other {Los caminos se separan.}}"
  higher: Desafío superado.
  lower: Pierden 1 de {counter}.
