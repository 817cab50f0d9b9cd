# The title of a callout to which the designer gave none, such as > [!TIP].
callout:
  note: Note
  tip: Tip
  important: Important
  warning: Warning
  caution: Caution
  example: Example
  summary: Summary
  question: Question
