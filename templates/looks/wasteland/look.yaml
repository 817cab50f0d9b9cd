# A screen-printed field manual: stencilled capitals, torn scraps taped in, halftone, hazard ochre and rust.
colours:
  ink: "#221e1a"
  heading: "#2b2520"
  accent: "#9c3c16"
  ornament: "#dba238"
  tint: "#f7f0df"
  red: "#a93218"
  black: "#2b2520"
  cover: "#e2ad4b"
  title: "#251e19"

fonts:
  body: [barlow]
  heading: [black-ops-one]
  label: [barlow]
  glyph: [black-ops-one]

styles:
  body: {size: 9.7, leading: 1.36}
  h1: {size: 17, caps: yes, leading: 1.05}
  h2: {size: 11.5, caps: yes, tracking: 0.02}
  h3: {size: 9.7, caps: yes, tracking: 0.04}
  small: {size: 8.5}
  list.number: {font: heading, bold: no}
  quote: {stroke-width: 4}
  rule: {stroke: heading, stroke-width: 1.2, dash: 2}
  callout: {radius: 0, stroke: heading, stroke-width: 0.9, dash: 1.6}
  script: {stroke: ornament, stroke-width: 4, dash: 3, pad: 0.5 0 0.5 5}
  example.rule: {stroke-width: 4, pad: 0.5 0 0.5 4}
  scene-break.ornament: {height: 7, colour: accent}
  diagram.seat: {radius: 0, stroke: heading, stroke-width: 1.2}
  diagram.hero: {fill: ornament 50% paper, stroke: heading, stroke-width: 2}
  diagram.check: {radius: 0, stroke: heading, stroke-width: 1.2}
  diagram.table: {stroke: heading, dash: 1}
  diagram.name: {size: 10.5}
  callout.title: {tracking: 0.1}
  aside: {fill: tint, stroke: ornament, stroke-width: 6, pad: 2.5 3 2.5 4.5}

  table: {size: 8.8, leading: 1.25}
  table.head: {fill: heading, colour: paper, stroke: heading}
  table.row: {stroke: heading 40% paper}
  figures: {size: 9.7}
  odds: {size: 8.8}

  medallion: {radius: 1, pad: 1.5}
  index: {size: 16}
  index.inline: {size: 11}
  index.long: {size: 9}
  index.special: {size: 9.5}
  entry.name: {size: 10.5, caps: yes}
  entry.aside: {size: 9}
  gallery.row: {gap: 5.1, before: 4.5, after: 4.5, size: 9, leading: 1.22, align: left}
  gallery.heading: {size: 15, after: 0}
  gallery.entry: {align: left, stroke: heading, stroke-width: 0.8, dash: 1.2, sides: bottom, pad: 0 0 2 0}
  gallery.head: {gap: 0, valign: middle, fill: ornament 50% paper, after: 2.2}
  gallery.tab: {width: auto, min-height: 8.6, pad: 0.8 1.8, valign: middle, align: centre, colour: paper}
  gallery.index: {font: heading, bold: no, size: 11.5, leading: 1}
  gallery.long-index: {font: label, size: 8.5, bold: yes, after: 1, keep-next: yes}
  gallery.name: {size: 9.3, leading: 1.05, pad: 0.8 1 0.8 2, after: 0}
  gallery.body: {gap: 2.2, valign: middle}
  gallery.frame: {width: 18, height: 18, pad: 2 3 3 2}
  gallery.picture: {width: 13, height: 13}
  gallery.prompts: {stroke: none, before: 1.4, pad: 0}
  gallery.title: {radius: 0, fill: ornament 50% paper, stroke: heading, stroke-width: 1.4, pad: 0, valign: top}
  gallery.words: {grow: 1, valign: middle, pad: 3}
  gallery.group: {size: 17}
  gallery.detail: {font: label, size: 8, bold: yes, italic: no, caps: yes, tracking: 0.1}
  hazard: {height: 3, fit: repeat, fill: heading, colour: ornament}

  book: {align: left, pad: 13.5 13 23 13, leading: 1.32}
  book.footer: {before: 6}
  book.footer-row: {gap: 3}
  running-title: {font: heading, bold: no, size: 8, tracking: 0.1}
  folio: {width: 11, height: 6, fill: heading, colour: paper, font: heading, size: 11, leading: 1, align: centre, valign: middle}
  spot: {height: 54}
  opening: {before: 8, after: 4, need: 86}
  opening.picture: {after: 0}
  story: {after: 4}
  story.title: {size: 24}
  story.number: {size: 24}
  tailpiece.picture: {height: 12, colour: heading}
  chapter: {fill: heading, stroke: none, pad: 0, gap: 0, before: 8, after: 4}
  chapter.words: {gap: 3, valign: middle, pad: 1.6 3 2.2 3}
  chapter.number: {width: auto, font: heading, size: 17, leading: 1.05, colour: ornament 70% paper}
  chapter.title: {colour: paper, size: 16}
  chapter.ornament: {width: 8, height: 8, colour: ornament 70% paper}
  dedication.ornament: {width: 14, height: 14, colour: accent}
  dedication.words: {size: 12, italic: no, bold: yes, fill: tint, stroke: heading, stroke-width: 0.9, dash: 1.6, pad: 5 5 3 5}
  premise.lead: {size: 12, bold: yes, leading: 1.25, colour: accent}
  contents.entry: {stroke: heading 55% paper, stroke-width: 0.5, dash: 0.8, pad: 0.2 0}
  contents.title: {size: 9.7, bold: yes, caps: yes, tracking: 0.05}
  contents.page: {font: heading, size: 11, leading: 1.2}
  contents.welcome: {radius: 0, italic: no, stroke: heading, stroke-width: 0.9, dash: 1.6}
  facts: {radius: 0, stroke: heading, stroke-width: 1.2, sides: top bottom}
  drawn.row: {radius: 0}
  drawn.card: {radius: 1, stroke: heading}
  drawn.picture: {pad: 1.2}
  drawn.caption: {size: 8}
  drawn.link: {size: 8.5}
  ending: {before: 2.5, after: 2.5, stroke: ornament, stroke-width: 6, dash: 0, sides: left, pad: 2.5 3 2.5 5}
  ending.title: {size: 13, caps: yes}
  ending.text: {italic: no}
  credits: {size: 8.8}
  map: {radius: 0, stroke: heading, dash: 1.6}
  ruled: {stroke: heading 40% paper}

  cover: {align: left}
  cover.title: {height: 44, size: 64, caps: yes, leading: 0.9, stroke: title, stroke-width: 2.5, sides: bottom, pad: 0 0 1 0}
  cover.words: {height: 21, pad: 2.8 0 0 0, size: 11}
  cover.subtitle: {size: 11, tracking: 0.12, after: 1}
  cover.tagline: {italic: no, leading: 1.25}
  cover.middle: {align: centre, pad: 2 0 7 0}
  cover.foot: {colour: cover}
  cover.author: {caps: yes, tracking: 0.1}
  back: {pad: 12 12 36 12, shrink: 8}
  back.panel: {radius: 0, stroke: title, stroke-width: 2.2, pad: 6 7}
  back.title: {size: 15, caps: yes}
  back.outcomes: {radius: 0}
  back.outcome: {size: 10.5}
  blurb.title: {align: left, size: 22}
  blurb.facts: {stroke: heading, stroke-width: 1.2}
  pamphlet.title: {caps: yes, size: 25, stroke: title, stroke-width: 1.6}
  pamphlet.step: {radius: 0, stroke: heading}
  mat.plate: {radius: 0}
  mat.strip: {radius: 0}
  track.plate: {radius: 0}
  journal.entry: {radius: 0, stroke: heading}

  sheet.head: {fill: ornament 50% paper, stroke: heading, stroke-width: 2, pad: 0 3 0 0}
  sheet.ornament: {width: 15, height: 15, fill: heading, pad: 2, colour: ornament 50% paper}
  sheet.game: {colour: heading, tracking: 0.16, size: 9}
  sheet.title: {size: 20, caps: yes}
  field: {stroke: heading 45% paper}
  tick: {stroke: heading, stroke-width: 0.9}
  question.text: {size: 9.7}
  question.choices: {size: 9.2}
  portrait: {radius: 0, stroke: heading, dash: 1.6}
  agreements: {radius: 0, stroke: heading, stroke-width: 1.2, sides: top bottom}
  form.label: {size: 10.5, caps: yes}
  form.hint: {size: 8.8}

  reference: {size: 9.5}
  reference.side: {colour: heading}
  reference.colour: {size: 15, caps: yes}
  reference.suits: {size: 9, italic: no}
  reference.extras: {size: 11}
  cast: {size: 9.3, leading: 1.18}
  cast.red.head: {fill: red, colour: paper}
  cast.black.head: {fill: black, colour: paper}
  cast.picture: {pad: 1.2}

  background.story: {size: 10.5}
  background.picture: {pad: 3}
  comparison: {size: 11}
  die: {size: 9.3}
  die.title: {size: 12, caps: yes, after: 1}
  stat: {radius: 0, stroke: heading, stroke-width: 1.2}
  stat.name: {size: 13, caps: yes}
  stat.modifier: {radius: 0, fill: tint}

  mat: {size: 9.4}
  mat.title: {caps: yes, size: 34}
  mat.hint: {size: 8}
  mat.side: {size: 9}
  mat.order: {size: 10.3}
  mat.checks: {radius: 0}
  mat.heading: {size: 13, caps: yes}
  mat.ending: {size: 9.7}
  slot: {radius: 0, stroke: heading, stroke-width: 1.3, dash: 3, pad: 4}
  slot.emblem: {width: 18, height: 18}
  slot.name: {size: 16, caps: yes}
  slot.hint: {italic: no}
  step: {radius: 1}
  step.low: {fill: ornament 50% paper, stroke: none}
  turn-box: {radius: 0, stroke: heading, size: 10.5}
  track.title: {size: 21, caps: yes}
  track.slot: {dash: 0, stroke-width: 0.9}
  track.number: {size: 13}
  outcome: {radius: 0, stroke: heading, stroke-width: 2.5, sides: top bottom, fill: tint}
  outcome.title: {size: 15, caps: yes}
  outcome.text: {italic: no}

  card: {size: 8.7, leading: 1.17}
  card.index: {size: 17}
  card.index.long: {size: 9}
  card.picture: {width: 32, pad: 2, after: 2}
  card.emblem: {pad: 0}
  card.name: {size: 12, caps: yes}
  card.tall-name: {size: 14.5}
  card.tall: {size: 10}
  card.prompts: {stroke: heading, stroke-width: 1.1}
  card.role: {size: 9.3}
  card.role-name: {size: 15}
  card.x: {font: heading, bold: no}

editions:
  low-ink:
    styles:
      h1: {size: 15.5}
      h2: {size: 9.8}
      entry.name: {font: body, bold: yes, size: 9.7}
      chapter: {fill: none, stroke: none}
      list.number: {font: body}
      chapter.title: {size: 12.5}
      chapter.number: {size: 12.5}
      chapter.words: {pad: 2 0 0 0}
      chapter.ornament: {width: 7, height: 7}
      story.title: {size: 20}
      story.number: {size: 20}
      script: {stroke-width: 1.2}
      example.rule: {stroke-width: 1.2}
      premise.lead: {bold: no}
      folio: {size: 9, width: 7}
      callout: {stroke-width: 0.5}
      contents.welcome: {stroke-width: 0.5}
      contents.title: {bold: no}
      facts: {stroke-width: 0.5}
      table: {size: 8.4, leading: 1.35}
      table.row: {stroke-width: 0.25}
      diagram.seat: {stroke-width: 0.5}
      diagram.hero: {stroke-width: 1.2}
      diagram.check: {stroke-width: 0.5}
      drawn.row: {stroke: none}
      back.panel: {stroke-width: 0.8}
      running-title: {font: label, size: 7}
      gallery.row: {size: 8.4, leading: 1.38, before: 7, after: 7}
      gallery.head: {stroke: ink, stroke-width: 0.5, sides: bottom, pad: 0.3 0}
      gallery.tab: {pad: 0.8 1 0.8 0}
      gallery.name: {size: 9.3}
      gallery.index: {size: 10}
      gallery.entry: {stroke: none}
      gallery.title: {stroke-width: 0.6}
      gallery.frame: {width: 15.5, height: 15.5, pad: 1.9 2.7 2.7 1.9}
      gallery.picture: {width: 10.9, height: 10.9}
      book.footer: {before: 5}
      aside: {stroke-width: 2}
      ending: {stroke-width: 2}
      cast.picture: {pad: 0.3}
      step.low: {stroke: ink, stroke-width: 0.7}
      outcome: {stroke-width: 1}
      card.name: {size: 11}
      book: {size: 8.8, leading: 1.56}
  large-print:
    styles:
      entry.name: {caps: no}
      ending.title: {caps: no}
      contents.title: {caps: no, tracking: 0}
      # Letter is squarer than the art, and would crop its stripe.
      cover.art: {fit: stretch}
      cover.title: {height: 52, size: 72, leading: 1}
      cover.words: {height: 36, leading: 1.2}
      cover.author: {caps: no}
      back: {pad: 10 12 28 12}
      back.title: {caps: no}
      chapter.ornament: {width: 13, height: 13}
      chapter.title: {size: 28}
      chapter.number: {size: 28}
      chapter.words: {gap: 5, pad: 2.5 5 3.5 5}
      story.title: {size: 36}
      story.number: {size: 36}
      book: {pad: 15 18 29 18, leading: 1.3}
      book.footer: {before: 7}
      folio: {width: 16, height: 9}
      sheet.ornament: {width: 19, height: 19}
      sheet.title: {caps: no}
      form.label: {caps: no}
      die.title: {caps: no}
      stat.name: {caps: no}
      mat.heading: {caps: no}
      slot.name: {caps: no}
      track.title: {caps: no}
      outcome.title: {caps: no}
      card.name: {caps: no}
