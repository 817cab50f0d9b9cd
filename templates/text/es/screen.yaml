# The web page, the e-book and the text file.
reflow:
  welcome: >-
    Basta con que una persona lea este libro de antemano y explique cada paso cuando llegue. Una cruz (†) señala una de
    las [aclaraciones](#rulings) de este libro.
  look_up: Buscar una carta
  look_up_hint: Elige una carta para ver quién es.
  close: Cerrar
  cover: Portada
  accessibility: >-
    El texto se adapta a la pantalla y puede ampliarse o leerse en voz alta. Los títulos, las listas y las tablas están
    etiquetados, el índice tiene enlaces y las reglas no dependen de ver ninguna imagen.
  record: "{label}: {value}"
  picture: "(Imagen: {description})"
  blank: (Escribe aquí tu respuesta.)
