# What a buyer reads: the shop page, the words on its pictures, and the note in each download.
release:
  # The shop page.
  genre: Un juego narrativo sin director de juego
  pitch: >-
    {table, select, alone {Baraja, toma un lápiz y ponte en camino.} other {Barajen y pónganse en camino.}} En cada
    {turn}, las cartas ponen en el camino {protagonist_of} {bond, select, yes {{character_a} y algo que allí se tuerce.
    Lo que los viajeros superen juntos puede salvarlos} other {a alguien que ayuda y a alguien que se interpone. Quienes
    se sumen al viaje pueden ser la salvación}} al final.
  ahead: Lo que espera en el camino
  cast: >-
    **{count} {character_plural}**, como {names}. {by_rank, select, yes {Cada valor de la baraja trae algo distinto, y}
    other {Las cartas deciden, así que}} no hay dos viajes con {bond, select, yes {la misma ruta} other {los mismos
    encuentros}}.
  omens: "**22 presagios.** Los arcanos mayores tiñen cada escena."
  backgrounds: >-
    **{count, plural, one {# trasfondo} other {# trasfondos}}** para dar forma {protagonist_to}: {names}.
  sacrifice: >-
    {bond, select, yes {**Algo a lo que aferrarse.** Cuando las cartas fallan, {sacrifice_a} aún puede cambiarlo todo.}
    other {**Decisiones difíciles.** Cuando las cartas fallan, {sacrifice_a} aún puede cambiarlo todo, pero hay un
    precio.}}
  endings: "**Tres finales**, del triunfo a la derrota, y nadie sabe cuál llegará hasta la última carta."
  alone: "**Una tarde para ti.** Juega en solitario, y tu diario se convierte en la historia."
  two: "**Un juego para dos.** Se intercambian los papeles por el camino, y nadie se queda fuera de una escena."
  glance: De un vistazo
  players: "**Jugadores:** {players}, sin director de juego"
  time: "**Duración:** {time}, sin preparación"
  needs: >-
    **Hace falta:** {deck, select, standard {una baraja de póquer} tarot {una baraja de tarot} other {las cartas propias
    del juego, para imprimir}}, unas monedas y algo con que escribir
  needs_dice: >-
    **Hace falta:** {deck, select, standard {una baraja de póquer} tarot {una baraja de tarot} other {las cartas propias
    del juego, para imprimir}}, dados, unas monedas y algo con que escribir
  included: Qué incluye
  download: "{about} (*{file}*)"
  credits: Créditos
  # Headlines of the screenshots. Keep them short.
  shot_kit: Todo para imprimir y jugar
  shot_rules: Reglas con ejemplos
  shot_story: Aquí empieza la historia
  shot_inside: Un vistazo al libro
  shot_cast: "{count} {character_plural} por {bond, select, yes {descubrir} other {conocer}}"
  shot_mat: Un tapete que guía la partida
  shot_sheets: Haz tuya la historia
  # Each download, on the shop page and at the top of its note. {paper} is A4 or US Letter.
  rulebook: "**El reglamento**, {pages, plural, one {# página} other {# páginas}} para leer en pantalla. Empieza por aquí."
  print: >-
    **El paquete para imprimir en papel {paper}**: el reglamento en cuadernillo, el cuestionario, la guía de
    cartas{backgrounds, select, yes {, las hojas de trasfondos} other {}}, un tríptico{alone, select, yes {, el diario} other {}} y el
    tapete{with_cards, select, yes {, con cartas para recortar} other {}}.
  low_ink: "**El paquete de ahorro de tinta**: lo mismo en blanco y negro, para A4 y US Letter."
  accessible: "**El paquete accesible**: letra grande, página web, libro electrónico y texto sin formato."
  translation: "**El juego en otros idiomas**: {languages}."
  virtual_table: "**El paquete para mesa virtual**: imágenes de las cartas y del tapete, para Tabletop Simulator y similares."
  demo: "**La demo gratuita**: el juego en resumen, en un tríptico."
  # The note in each pack. Each of the next sentences stands under the name of a file.
  note_title: "{title}: cómo usar estos archivos"
  true_size: Imprime al 100 % o a «tamaño real», nunca con «ajustar a la página». La línea de control del tapete debe medir 50 mm.
  which_paper: Usa la carpeta de tu papel, a4 o letter. US Letter (carta) es lo habitual en buena parte de América, y A4 en el resto del mundo.
  file_rulebook: Las reglas, para leer en pantalla.
  file_large_rulebook: Las reglas en letra grande. Léelas en pantalla o imprímelas a doble cara, girando por el borde largo.
  file_booklet: >-
    Las reglas en cuadernillo. Imprime a doble cara, girando por el borde corto; luego dobla las hojas y grápalas. Si tu
    impresora solo imprime una cara, imprime las páginas impares, gira el montón por el borde corto e imprime las pares.
  file_questionnaire: Imprime uno por partida o rellénalo en pantalla.
  file_reference: Dice quién es cada carta. Imprime a doble cara, girando por el borde largo.
  file_mat: Imprime a una cara y extiende las hojas en el centro de la mesa.
  file_backgrounds: Imprime a una cara. La última página es la hoja de personaje.
  file_cards: >-
    {deck, select, custom {La baraja propia del juego.} other {Opcional, porque sirve una baraja corriente.}} Imprime a
    una cara, corta por las marcas y mete cada carta en una funda, con una carta cualquiera detrás.
  file_cards_with_backs: >-
    Las mismas cartas con dorso, para cartulina. Imprime a doble cara, girando por el borde largo, y corta por las marcas.
  file_pamphlet: Todo el juego en una hoja. Imprime a doble cara, girando por el borde corto, y pliégala en tres.
  file_large_pamphlet: Todo el juego en resumen, con letra grande. Imprime a doble cara, girando por el borde largo.
  file_journal: Para jugar en solitario. Imprime uno por partida o rellénalo en pantalla.
  file_html: Todo el juego en una página web, para el teléfono o un lector de pantalla. Funciona sin conexión.
  file_epub: Todo el juego como libro electrónico.
  file_text: Todo el juego como texto sin formato.
  table_steps: >-
    En Tabletop Simulator, elige Objects, Components, Custom, Deck. Pon una hoja como cara (Face) y la imagen del
    dorso como dorso (Back), e introduce las cifras indicadas para esa hoja. Apila las hojas de un mismo mazo.
  table_hosting: >-
    Cuando pregunte dónde guardar una imagen, elige Cloud. Los demás no ven nada de un archivo que se queda en tu
    equipo.
  file_deck: "El mazo. Ancho {columns}, alto {rows}, número {count}."
  file_omens: "Los presagios, en un montón aparte. Ancho {columns}, alto {rows}, número {count}."
  file_extras: "Las cartas de rol y la Tarjeta X, que no van en el mazo. Ancho {columns}, alto {rows}, número {count}."
  file_back: El dorso de todas las cartas.
  file_table_mat: Una hoja del tapete. Cárgala como Custom Tile o Custom Board.
