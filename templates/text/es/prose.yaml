callout:
  note: Nota
  tip: Consejo
  important: Importante
  warning: Advertencia
  caution: Precaución
  example: Ejemplo
  summary: Resumen
  question: Pregunta
