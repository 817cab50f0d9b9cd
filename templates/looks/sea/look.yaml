# An old book of voyages: tinted engravings and cartouches in parchment, verdigris and oxblood, inside a chart's border.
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

  book: {pad: 13.5 13 21 13, leading: 1.27}
  book.footer: {before: 3.2}
  book.footer-row: {gap: 2.5}
  running-title: {height: 5, size: 9.5, bold: no, caps: no, italic: yes, tracking: 0.02, leading: 1.1}
  folio: {width: 7, height: 7, radius: 99, fill: tint, stroke: heading, stroke-width: 0.6, size: 9, leading: 1, bold: yes, align: centre, valign: middle}
  footer.waves: {height: 2.4, fit: repeat, colour: ornament 45% paper}
  spot: {height: 58}
  tailpiece.picture: {height: 14, colour: heading}
  opening: {before: 7, after: 3, need: 76, align: centre}
  opening.picture: {after: 0}
  chapter: {align: centre, stroke: none, pad: 0, gap: 2, before: 8, after: 4}
  chapter.ornament: {width: 6.5, height: 6.5, colour: heading}
  chapter.title: {size: 21, align: centre}
  cartouche: {width: auto, align: centre, fill: paper, stroke: heading, stroke-width: 0.9, radius: 5.5, pad: 0.6}
  cartouche.field: {width: auto, fill: tint, stroke: accent, stroke-width: 0.4, radius: 4.9, pad: 1.1 1.6, gap: 3, valign: middle}
  cartouche.plain: {pad: 1.1 6}
  story: {align: centre}
  story.title: {size: 30}
  premise.lead: {italic: yes, align: centre, colour: accent, pad: 0 4, after: 3}
  contents: {after: 4, pad: 0 6}
  contents.entry: {stroke: ornament, stroke-width: 0.6, dash: 0.4, pad: 0.2 0}
  contents.title: {size: 11.5, leading: 1.12, italic: yes}
  contents.page: {leading: 1.12, bold: yes}
  contents.welcome: {radius: 0, stroke: heading, stroke-width: 0.6, sides: top bottom, align: centre, pad: 2.5 4}
  scene-break.ornament: {height: 8, colour: heading}
  dedication.ornament: {width: 20, height: 20, colour: heading}
  gallery.row: {before: 4.5, after: 4.5}
  gallery.head: {gap: 1.8}
  gallery.side: {gap: 1.8, valign: middle}
  gallery.course: {height: 0.1, stroke: ornament, stroke-width: 0.7, dash: 0.7, sides: top}
  gallery.rank: {font: body, size: 14, width: auto}
  gallery.symbols: {width: auto}
  gallery.frame: {width: 16.5, height: 16.5, pad: 1.5}
  gallery.picture: {width: 13.5, height: 13.5, stroke: none}
  gallery.prompts: {stroke: none, pad: 0}
  gallery.heading: {align: centre, size: 20}
  gallery.title: {fill: none, radius: 0, pad: 0.7, stroke: heading, stroke-width: 0.9}
  gallery.field: {grow: 1, fill: tint, stroke: accent, stroke-width: 0.4}
  gallery.words: {grow: 1, valign: middle, pad: 3}
  gallery.group: {size: 24}
  facts: {radius: 0, stroke: heading, stroke-width: 0.6, sides: top bottom}
  drawn.row: {radius: 0, fill: ornament 14% paper}
  map: {radius: 0, stroke: heading}
  map.emblem: {width: 28, height: 28}
  ending: {align: centre, radius: 5.5, sides: top right bottom left, before: 2.5, after: 2.5}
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
  mat.plate: {radius: 0}
  mat.strip: {radius: 0}
  track.plate: {radius: 0}
  mat.checks: {radius: 0}
  mat.heading: {size: 18, leading: 1}
  slot: {radius: 1, stroke: heading, stroke-width: 0.7}
  slot.emblem: {width: 20, height: 20, colour: heading}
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

  pamphlet.title: {radius: 5.5, stroke: title, stroke-width: 0.9}

  card.face: {pad: 4.5 4 8 4}
  card.index: {font: body, bold: yes, size: 19, x: 4.3}
  card.index.turned: {font: body, bold: yes}
  card.name: {size: 17, leading: 1}
  card.role-name: {size: 24}
  card.tall-name: {size: 21}

editions:
  low-ink:
    styles:
      book: {size: 10, leading: 1.38}
      chapter.title: {size: 18}
      contents.entry: {stroke-width: 0.35}
      gallery.picture: {width: 11, height: 11}
      gallery.rank: {size: 12}
      gallery.group: {size: 20}
      cartouche: {stroke-width: 0.5}
      folio: {stroke: none}
      gallery.title: {stroke-width: 0.5}
      gallery.course: {stroke-width: 0.4}
      cartouche.field: {stroke: none}
      gallery.field: {stroke: none}
      gallery.frame: {width: 14.5, height: 14.5, pad: 1.75}
      ending: {stroke-width: 0.4}
      h2: {size: 14.5}
      script: {stroke-width: 0.6}
      aside: {stroke-width: 0.5}
      entry.name: {size: 12}
      card.name: {size: 15}
  large-print:
    styles:
      chapter.title: {size: 28}
      story.title: {size: 34}
      cartouche.field: {pad: 2 3}
      chapter.ornament: {width: 9, height: 9}
      premise.lead: {align: left, pad: 0}
      book: {leading: 1.35}
      book.footer: {before: 2}
      folio: {width: 11, height: 11}
      footer.waves: {height: 3.5}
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
