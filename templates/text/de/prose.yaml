callout:
  note: Hinweis
  tip: Tipp
  important: Wichtig
  warning: Warnung
  caution: Vorsicht
  example: Beispiel
  summary: Zusammenfassung
  question: Frage
