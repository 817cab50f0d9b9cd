# The web page, the e-book and the text file.
reflow:
  welcome: >-
    {table, select, alone {Lee este libro una vez antes de empezar.}
    other {Basta con que una persona lea este libro de antemano y explique cada paso cuando llegue.}}{daggers, select, yes {
    Una cruz (†) señala una de las [aclaraciones](#rulings) de este libro.} other {}}
  look_up: Buscar una carta
  look_up_hint: Elige una carta para ver qué muestra.
  another: Otra carta
  close: Cerrar
  cover: Portada
  accessibility: >-
    El texto se adapta a la pantalla y puede ampliarse o leerse en voz alta. Los títulos, las listas y las tablas están
    etiquetados, el índice tiene enlaces y las reglas no dependen de ver ninguna imagen.
  record: "{label}: {value}"
  picture: "(Imagen: {description})"
  blank: (Escribe aquí tu respuesta.)
  struck: "(tachado: {words})"
  # The web page's mat, and the answers that it keeps.
  mat: Nuestro viaje
  lower: 1 menos
  raise: 1 más
  last_scene: El viaje termina con esta escena.
  choose_card: Elige una carta
  add: Añadir
  remove: Quitar
  face_down: Boca abajo
  draw: Cartas que robar
  score: Puntuación
  lowest: Carta más baja robada
  start_again: Empezar de nuevo
  clear: Borrar estas respuestas
  undo: Deshacer
  kept: Este navegador guarda lo escrito, solo en este dispositivo, hasta que se borre.
  not_kept: Este navegador no guardará lo escrito. Conviene copiarlo o imprimirlo antes de cerrar la página.
  # What the rules call each sheet. On a screen, these words in a passage become links.
  names:
    questionnaire: cuestionario
    reference: guía de cartas
    mat: tapete
    backgrounds: hojas de trasfondos
    character: hoja de personaje
    journal: diario
