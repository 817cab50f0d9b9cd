# A neon city by night, and its schematics: windows on the dark, transit lines, and traces in cyan and magenta.
colours:
  ink: "#16202b"
  heading: "#10294a"
  accent: "#c2136b"
  ornament: "#27bfd1"
  tint: "#eaf7fa"
  red: "#c8174f"
  black: "#10294a"
  cover: "#0b1730"
  title: "#effcfd"

fonts:
  body: [exo-2]
  heading: [{family: oxanium, face: bold}]
  label: [oxanium]
  glyph: [{family: oxanium, face: bold}]

styles:
  body: {size: 9.3, leading: 1.42}
  h1: {size: 17, caps: yes, tracking: 0.08, leading: 1.05}
  h2: {size: 11.5, tracking: 0.02, before: 4.8}
  h3: {font: heading, size: 10}
  small: {size: 8.3}
  list.number: {font: heading}
  label: {tracking: 0.08}
  callout: {radius: 0, stroke: ornament, stroke-width: 1.4, sides: left right}
  callout.title: {tracking: 0.12}
  aside: {stroke-width: 0.8, sides: top bottom, pad: 2.2 0}
  script: {stroke-width: 0.9}
  scene-break.ornament: {height: 6.5}
  diagram.seat: {radius: 99, fill: paper, stroke: heading, stroke-width: 1.4}
  diagram.hero: {fill: tint, stroke: accent, stroke-width: 2}
  diagram.table: {dash: 0.6}
  diagram.check: {radius: 3}
  diagram.name: {size: 10.5}

  table: {size: 8.5, leading: 1.3, stripe: none}
  table.head: {fill: heading, colour: tint, stroke: ornament, stroke-width: 1.4, sides: bottom}
  table.row: {stroke-width: 0.45}
  figures: {size: 9.5}
  odds: {size: 8.5}

  medallion: {radius: 3.2, pad: 1.8, stroke-width: 1.1}
  medallion.red: {fill: red 7% paper, stroke: red, colour: red}
  medallion.black: {fill: tint, stroke: black, colour: black}
  index: {size: 15}
  index.long: {size: 8.5}
  index.special: {size: 9.5}
  entry.name: {size: 10.5}
  entry.aside: {size: 8.5}
  entries.cell: {pad: 0.9 0.4}
  specials.picture: {width: 10.5, height: 10.5, pad: 1.4}
  gallery.heading: {size: 14, caps: yes, tracking: 0.08, stroke: ornament, stroke-width: 1.6, sides: bottom, pad: 0 0 1.2 0, after: 0}
  gallery.row: {gap: 0, before: 0, after: 0, size: 8.5, leading: 1.2, align: left}
  gallery.entry: {width: 56.85, align: left, pad: 2.6 0 1.8 0, stroke: ornament, stroke-width: 1.6}
  gallery.left: {sides: right}
  gallery.right: {sides: left}
  gallery.head: {gap: 0, valign: middle, after: 1.2}
  gallery.lead: {width: 4, height: 0.1, stroke: ornament, stroke-width: 1.6, sides: top}
  gallery.label.left: {align: right, pad: 0 2.5 0 0}
  gallery.label.right: {pad: 0 0 0 2.5}
  gallery.words.left: {pad: 0 4 0 0}
  gallery.words.right: {pad: 0 0 0 4}
  gallery.frame: {width: 16, height: 16, pad: 2.7}
  gallery.picture: {width: 10.6, height: 10.6}
  gallery.icon.red: {colour: red 35% paper}
  gallery.icon.black: {colour: ornament 45% paper}
  gallery.index: {font: heading, size: 12, after: 0.4}
  gallery.name: {after: 0, leading: 1.1}
  gallery.long-index: {size: 9}
  gallery.prompts: {before: 1.2, stroke-width: 0.6, dash: 0.3}
  gallery.title: {width: 52.8, grow: 1, radius: 0, fill: cover, colour: title, stroke: ornament, stroke-width: 1.6, sides: bottom}
  gallery.group: {size: 14, caps: yes, tracking: 0.08, colour: title}

  book: {align: left, pad: 14.5 13 20.5 13}
  book.footer: {before: 3.5}
  book.footer-row: {gap: 0}
  footer.trace: {height: 0.1, stroke: ornament, stroke-width: 0.9, sides: top}
  running-title: {bold: no, tracking: 0.22}
  folio: {font: heading, size: 9, leading: 1, width: 11, height: 5.6, radius: 99, stroke: accent, stroke-width: 1.2, colour: heading, align: centre, valign: middle}
  spot: {height: 54}
  opening: {before: 8, after: 4, need: 86}
  opening.picture: {after: 0}
  story: {after: 4.5}
  story.title: {size: 24}
  chapter: {stroke: ornament, stroke-width: 1.6, pad: 0 0 1.6 0, before: 8, after: 4}
  chapter.ornament: {width: 9, height: 9}
  chapter.title: {after: 0.8}
  line: {valign: middle, after: 1.4}
  line.stops: {fit: repeat, colour: ornament}
  line.passed: {colour: accent}
  line.here: {radius: 99, fill: heading, stroke: accent, stroke-width: 1.2, colour: paper, font: heading, size: 9, leading: 1, align: centre, valign: middle}
  dedication.ornament: {width: 11, height: 11}
  dedication.words: {font: label, size: 12, italic: no, colour: heading, stroke: ornament, stroke-width: 1.4, sides: left right, pad: 2 5 0 5}
  premise.lead: {font: label, size: 11.5, leading: 1.3, colour: accent}
  contents: {after: 0, pad: 0 0 0 5.5}
  contents.entry: {stroke: accent, stroke-width: 3.5, sides: left, pad: 0.2 0 1.4 9, valign: top}
  contents.title: {font: label, size: 10.5, tracking: 0.03, leading: 1.15}
  contents.page: {x: -62, y: 0, font: heading, size: 8.5, leading: 1, width: 9, pad: 0.8 0 0.5 0, radius: 99, fill: paper, stroke: heading, stroke-width: 1.1, colour: heading, align: centre}
  contents.route: {width: 72}
  contents.view: {grow: 1, min-height: 20, fit: cover}
  contents.welcome: {radius: 0, italic: no, stroke: ornament, stroke-width: 1.4, sides: left right}
  facts: {radius: 5, fill: none, stroke: ornament, stroke-width: 0.7}
  drawn.row: {radius: 3}
  drawn.index: {size: 10}
  drawn.picture: {pad: 1.6}
  drawn.caption: {size: 7.8}
  drawn.link: {size: 8}
  ending.title: {size: 13}
  ending.text: {italic: no}
  map: {radius: 5}
  credits: {size: 8.5}

  cover.title: {height: 30, size: 46, caps: yes, tracking: 0.04, leading: 1}
  cover.words: {height: 27, pad: 2 0 0 0, size: 10.5}
  cover.subtitle: {size: 8.5, tracking: 0.12, colour: ornament 30% title, after: 2}
  cover.middle: {pad: 6 0 7 0}
  cover.author: {caps: yes, tracking: 0.12}
  back: {shrink: 8, pad: 12 12 24 12}
  back.panel: {radius: 3, stroke: ornament, stroke-width: 2, pad: 6 7}
  pamphlet.title: {caps: yes, size: 23, tracking: 0.06, stroke: ornament, stroke-width: 2, sides: bottom}
  pamphlet.step: {radius: 99}
  back.title: {size: 13.5, caps: yes, tracking: 0.08}
  back.outcomes: {radius: 3}
  back.outcome: {size: 10.5}

  sheet.head: {fill: tint, stroke-width: 1.4, sides: left right, pad: 1.2 4 1.2 2.5}
  sheet.ornament: {width: 13, height: 13}
  sheet.game: {tracking: 0.16, leading: 1.2}
  sheet.title: {size: 17, caps: yes, tracking: 0.06}
  question.mark: {width: 33}
  question.text: {size: 9.4, leading: 1.28}
  question.choices: {size: 9}
  portrait: {radius: 4}
  agreements: {radius: 4}
  form.label: {size: 10.5}
  form.hint: {size: 8.5}

  reference: {size: 9.3}
  reference.colour: {size: 14}
  reference.suits: {size: 9, leading: 1.2}
  reference.extras: {size: 10.5}
  cast: {size: 9, leading: 1.15, tracking: -0.012}
  cast.cell: {pad: 0.6 1}
  cast.index: {width: 11, pad: 0.6 0}
  cast.red.head: {fill: red 7% paper}
  cast.picture-cell: {width: 12}
  cast.picture: {width: 11, height: 11, pad: 1.3}

  background.story: {size: 10.3}
  background.picture: {pad: 4, radius: 6}
  comparison: {size: 10.5}
  die: {size: 9}
  die.title: {size: 12, after: 1}
  stat: {radius: 4}
  stat.name: {size: 13}

  mat: {size: 9.2, leading: 1.25}
  mat.title: {caps: yes, tracking: 0.1, size: 30}
  mat.hint: {size: 8}
  mat.side: {size: 8.8}
  mat.order: {size: 10}
  mat.checks: {radius: 2, fill: paper, stroke: ornament, stroke-width: 0.9}
  mat.heading: {size: 12, caps: yes, tracking: 0.08}
  mat.ending: {size: 9.5}
  slot: {radius: 6, stroke-width: 1.4}
  slot.emblem: {width: 16, height: 16}
  slot.name: {size: 15, caps: yes, tracking: 0.06}
  step.high: {fill: heading, stroke: ornament, stroke-width: 2}
  step.low: {stroke: ornament, stroke-width: 2}
  step.empty: {fill: accent}
  turn-box: {radius: 3, size: 10.5}
  track.title: {size: 19, caps: yes, tracking: 0.08}
  track.number: {size: 12}
  outcome: {radius: 5}
  outcome.title: {size: 15}

  card: {size: 8.6, leading: 1.2}
  card.index: {size: 17}
  card.index.long: {size: 9}
  card.face: {pad: 5.5 3.5 8 3.5}
  card.tall: {pad: 15.5 5 10 5, size: 10}
  card.tall-name: {size: 16}
  card.picture: {pad: 2.6, radius: 4.5, after: 2}
  card.emblem: {pad: 0.5}
  card.name: {size: 13}
  card.role: {size: 9}
  card.role-name: {size: 16, caps: yes, tracking: 0.04}

editions:
  low-ink:
    fonts: {body: [exo-2-light]}
    styles:
      medallion: {pad: 0.9}
      entry.name: {font: body, bold: yes, size: 10.5}
      table.head: {bold: no, stroke-width: 0.5, sides: bottom}
      h1: {size: 14}
      h2: {size: 10.5}
      contents.title: {font: body}
      story.title: {size: 21}
      chapter: {stroke-width: 0.6}
      callout: {stroke-width: 0.6}
      contents.welcome: {stroke-width: 0.6}
      contents.entry: {stroke-width: 1}
      contents.page: {stroke-width: 0.6}
      diagram.seat: {stroke-width: 0.6}
      folio: {stroke-width: 0.4}
      book: {size: 9, leading: 1.45}
      footer.trace: {stroke: none}
      line.here: {stroke-width: 0.8}
      gallery.heading: {stroke-width: 0.6}
      gallery.entry: {stroke-width: 0.4}
      gallery.prompts: {stroke: none, pad: 0}
      gallery.lead: {stroke-width: 0.6}
      gallery.row: {size: 8.5}
      gallery.frame: {width: 16, height: 16}
      gallery.picture: {width: 10.6, height: 10.6}
      gallery.title: {sides: top bottom}
      index: {font: label, size: 13}
      table.row: {stroke-width: 0.3}
      index.special: {font: label}
      sheet.head: {stroke-width: 0.7}
      sheet.title: {size: 17}
      reference.colour: {size: 14}
      step.low: {stroke-width: 0.7}
      slot: {stroke-width: 0.8}
      specials.picture: {width: 11, height: 11}
  large-print:
    styles:
      story.title: {size: 36}
      book: {pad: 16 18 25 18}
      book.footer: {before: 3}
      folio: {width: 17, height: 8.5}
      contents.page: {x: -101.5, width: 17, pad: 0.6 0}
      card.index: {x: 4}
      cover.author: {caps: no, after: 0}
      cover.notice: {leading: 1.1}
      cover: {pad: 14 16 11 16}
      cover.title: {height: 37}
      cover.subtitle: {size: 18}
      back.title: {caps: no, tracking: 0}
      sheet.ornament: {width: 17.5, height: 17.5}
      sheet.title: {caps: no, tracking: 0}
      mat.heading: {caps: no, tracking: 0}
      slot.emblem: {width: 14, height: 14}
      slot.name: {caps: no, tracking: 0}
      track.title: {caps: no, tracking: 0}
      card.role-name: {caps: no, tracking: 0}
      contents: {pad: 0 0 0 8.5}
      contents.entry: {pad: 0.4 0 0.8 14}
      contents.route: {width: 118.5}
