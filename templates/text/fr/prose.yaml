callout:
  note: Remarque
  tip: Conseil
  important: Important
  warning: Avertissement
  caution: Attention
  example: Exemple
  summary: Résumé
  question: Question
