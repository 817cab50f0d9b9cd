# An old chart: parchment, verdigris and oxblood, with ruled lines in place of panels.
colours:
  ink: "#231d17"
  heading: "#123f4a"
  accent: "#85281a"
  ornament: "#5c9c96"
  tint: "#f6efdc"
  red: "#9e2a1c"
  black: "#17333d"
  cover: "#f0e1b9"
  title: "#521d15"

fonts:
  body: [{family: alegreya, features: [lnum]}]
  heading: [pirata-one]
  label: [{family: alegreya, features: [lnum]}]
  glyph: [pirata-one]

styles:
  h1: {size: 27, leading: 1, width: auto}
  h2: {size: 16, leading: 1.05}
  label: {size: 7.6, tracking: 0.08}
  code: {size: 10}
  callout: {radius: 0, stroke: heading, stroke-width: 0.6, sides: top bottom}
  callout.title: {size: 8, tracking: 0.14}
  aside: {stroke: ornament, stroke-width: 0.8, sides: left right, pad: 0.5 5, italic: yes}

  table: {stripe: none}
  table.head: {size: 7.8, fill: tint, stroke: heading, stroke-width: 0.7, sides: top bottom}

  medallion: {fill: tint, stroke-width: 0.8}
  medallion.red: {fill: tint, stroke: red, colour: red}
  medallion.black: {fill: ornament 22% paper, stroke: black, colour: black}
  # Blackletter capitals are slow to tell apart, so ranks are in the text face.
  index: {font: body, bold: yes}
  index.special: {font: body, bold: yes}
  entry.name: {size: 13, leading: 1.05}
  entries.cell: {pad: 1 0.4}

  running-title: {size: 9.5, bold: no, caps: no, italic: yes, tracking: 0.02, leading: 1.1}
  folio: {bold: yes}
  tailpiece.picture: {height: 14, colour: heading}
  chapter: {align: centre, stroke: heading, stroke-width: 0.7, sides: top bottom, pad: 1.2 0, after: 4}
  chapter.ornament: {width: 11, height: 11, colour: heading}
  contents.entry: {stroke: ornament, stroke-width: 0.6, dash: 0.4}
  contents.title: {size: 12, italic: yes}
  contents.welcome: {radius: 0, stroke: heading, stroke-width: 0.6, sides: top bottom, align: centre}
  facts: {radius: 0, stroke: heading, stroke-width: 0.6, sides: top bottom}
  drawn.row: {radius: 0, fill: ornament 14% paper}
  map: {radius: 0, stroke: heading}
  map.emblem: {width: 28, height: 28}
  ending: {align: centre, before: 3, after: 3}
  ending.title: {size: 18, leading: 1.05}

  cover: {pad: 17 17 14 17}
  cover.title: {height: 29, size: 54, leading: 0.98, pad: 1.5 3 0 3}
  cover.words: {height: 23, pad: 2.5 4 0 4, size: 11, leading: 1.2}
  cover.subtitle: {size: 9.5, after: 1.2}
  cover.middle: {pad: 8 0 5 0}
  cover.foot: {size: 8.5}
  cover.author: {size: 9.5}
  back: {pad: 14 14.5 30 14.5, size: 10, leading: 1.22}
  back.panel: {radius: 0, fill: tint 45% paper, stroke: title, stroke-width: 1, pad: 5 7}
  back.title: {size: 22, leading: 1, colour: accent}
  back.outcomes: {radius: 0, fill: none, stroke: heading, stroke-width: 0.6, sides: top bottom}
  back.outcome: {size: 15}

  sheet.head: {stroke: heading, stroke-width: 0.7, sides: top bottom, pad: 1 0}
  sheet.ornament: {width: 14, height: 14, colour: heading}
  sheet.game: {tracking: 0.14, leading: 1.1}
  sheet.title: {size: 26, leading: 1}
  sheet.footer-text: {size: 7.5}
  question.mark: {width: 34}
  question.number: {font: body, bold: yes}
  portrait: {radius: 20, stroke: heading, stroke-width: 0.7, pad: 2 4 5 4}
  agreements: {radius: 0, stroke: heading, stroke-width: 0.6, sides: top bottom}
  form.label: {size: 14, leading: 1.1}
  reference.colour: {size: 22, leading: 1}
  die.title: {size: 16, leading: 1.05, after: 1}
  stat: {radius: 0}
  stat.name: {size: 17}

  mat.title: {size: 42, colour: accent}
  mat.label: {colour: heading, tracking: 0.16}
  mat.checks: {radius: 0}
  mat.heading: {size: 18, leading: 1}
  slot: {radius: 1, stroke: heading, stroke-width: 0.7}
  slot.emblem: {width: 26, height: 26, colour: heading}
  slot.name: {size: 25, leading: 1}
  step.high: {fill: heading}
  step.low: {fill: ornament 30% paper, stroke: heading, stroke-width: 0.7}
  step.empty: {fill: accent}
  step.value: {font: body, bold: yes}
  turn-box: {radius: 99, font: body, bold: yes, stroke: heading, stroke-width: 0.6}
  track.title: {size: 29}
  track.number: {font: body, bold: yes}
  track.emblem: {width: 48, height: 48}
  outcome: {radius: 0, stroke: heading, stroke-width: 0.7, sides: top bottom, fill: ornament 14% paper}
  outcome.title: {size: 23, leading: 1}

  card.face: {pad: 4.5 4 8 4}
  card.index: {font: body, bold: yes, size: 19, x: 4.3}
  card.index.turned: {font: body, bold: yes}
  card.name: {size: 17, leading: 1}
  card.role-name: {size: 24}
  card.tall-name: {size: 21}

editions:
  low-ink:
    styles:
      chapter: {stroke-width: 0.5}
      ending: {sides: top, before: 0, after: 0}
      entry.name: {size: 12.5}
      card.name: {size: 15}
  large-print:
    styles:
      chapter: {align: left}
      contents.welcome: {align: left}
      ending: {align: left}
      # Letter is squarer than the art, and would crop its border.
      cover.art: {fit: contain}
      cover: {pad: 21 28 14 28}
      cover.title: {height: 31, size: 54, pad: 2 6 0 6}
      cover.words: {height: 36, pad: 1 3 0 3}
      cover.subtitle: {size: 17}
      cover.foot: {height: 32}
      cover.author: {leading: 1.1, after: 0}
      cover.notice: {leading: 1.1}
      back: {pad: 16 25}
      back.panel: {pad: 4 5, leading: 1.15}
      portrait: {radius: 2}
      slot.emblem: {width: 16, height: 16}
      mat.title: {size: 34}
