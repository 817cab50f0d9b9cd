# Black on white. Fills are dropped and art is drawn in outline, so whatever a fill set apart gets a line instead.
line-art: yes
styles:
  callout: {stroke: ink}
  facts: {stroke: ink}
  agreements: {stroke: ink}
  drawn.row: {stroke: ink, stroke-width: 0.4}
  contents.welcome: {stroke: ink}
  back.outcomes: {stroke: ink}
  mat.checks: {stroke: ink}
  step.high: {stroke: ink, stroke-width: 2.4}
  step.empty: {stroke: ink, stroke-width: 1.2, dash: 1}
  # Red is a broken ring and black a whole one, for decks whose suits have no hollow symbol.
  medallion.red: {stroke: ink, stroke-width: 0.9, dash: 0.7}
  medallion.black: {stroke: ink, stroke-width: 1.8}
