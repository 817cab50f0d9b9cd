# Black on white. Fills are dropped and art is drawn in outline, so whatever a fill set apart gets a line instead.
line-art: yes
styles:
  callout: {stroke: ink}
  gallery.title: {stroke: ink, stroke-width: 0.4}
  # Words over a picture need a ground, even where there are no fills.
  cover.plate: {fill: paper, stroke: ink}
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
  gallery.row: {size: 8.7}
  gallery.picture: {width: 12, height: 12}
  gallery.frame: {width: 15.5, height: 15.5}
  gallery.rank: {size: 13}
  premise.lead: {size: 11.5}
  pamphlet: {size: 8.2, leading: 1.32}
  pamphlet.title: {size: 22}
  pamphlet.heading: {size: 11, stroke-width: 0.4}
  pamphlet.picture: {width: 50}
  pamphlet.ending: {stroke-width: 0.4}
  pamphlet.ending-title: {size: 10.5}
  pamphlet.step: {stroke-width: 0.35}
