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
  track.slot: {stroke-width: 0.4}
  # A red character's picture has a frame, and a black one's has none.
  medallion.red: {stroke: ink, stroke-width: 0.4}
  medallion.black: {stroke: none}
  entries.picture: {width: 11, height: 11}
  cast: {size: 9}
  sheet.title: {size: 19}
  reference.colour: {size: 15}
  sheet.head: {stroke-width: 0.4}
  card.picture: {width: 27}
  card.prompts: {stroke-width: 0.4}
