# What every look starts from. A look's own look.yaml changes any of these properties, and then the edition does.
# A table styled NAME dresses its parts with NAME.head, NAME.row and NAME.cell.

# Tried for any character that a look's own fonts lack.
fallback:
  - noto-sans
  - {family: noto-sans-symbols-2, symbols: yes}
  - {family: noto-emoji, symbols: yes}
  - {family: noto-sans-sc, upright: yes}

# What a script needs in any look. Its fonts come first, so that digits and quotation marks match the text round them.
languages:
  zh:
    fonts: {body: [{family: noto-sans-sc, upright: yes, without: "♥♦♠♣♡♢†"}]}
    styles: {book: {size: 10, leading: 1.55}, entries: {leading: 1.4}, cast: {leading: 1.3}}

styles:
  # Text, also as Markdown makes it.
  body: {font: body, size: 10.5, leading: 1.3, colour: ink}
  p: {after: 2}
  h1: {font: heading, size: 21, leading: 1.1, colour: heading, align: left, hyphenate: no, keep-next: yes}
  h2: {font: heading, size: 13.5, leading: 1.15, colour: accent, align: left, hyphenate: no, before: 4.5, after: 1.4, keep-next: yes}
  h3: {bold: yes, size: 11, colour: heading, align: left, hyphenate: no, before: 3.5, after: 1, keep-next: yes}
  h4: {italic: yes, bold: yes, align: left, hyphenate: no, before: 3, after: 0.8, keep-next: yes}
  list: {gap: 1.2, after: 2.2, pad: 0 0 0 1}
  list.bullet: {colour: accent, align: right}
  list.number: {colour: accent, bold: yes, align: right}
  link: {colour: accent}
  code: {font: label, size: 9, align: left, hyphenate: no, after: 2}
  code-span: {font: label}
  quote: {italic: yes, pad: 0.5 4 0.5 4, stroke: ornament, stroke-width: 1.5, sides: left, before: 2.5, after: 2.5}
  rule: {height: 0.1, stroke: ornament, sides: top, before: 3.5, after: 3.5}
  figure: {align: centre, before: 3, after: 3}
  picture: {}
  small: {size: 9}
  label: {font: label, size: 7.2, bold: yes, italic: no, caps: yes, tracking: 0.06, colour: accent, hyphenate: no}
  gap: {font: label, bold: yes, italic: no, colour: red}
  red: {colour: red}
  black: {colour: black}
  card-name: {bold: yes}
  band: {height: 5, fit: repeat, colour: ornament}
  callout: {fill: tint, radius: 2, pad: 3 4, before: 3, after: 3, keep: yes, align: left}
  callout.title: {font: label, size: 7.5, bold: yes, caps: yes, tracking: 0.06, colour: accent, after: 0.8, keep-next: yes}
  aside: {pad: 0.5 0 0.5 4, stroke: accent, stroke-width: 1.5, sides: left, before: 3.5, after: 3, keep: yes, align: left}
  checklist: {gap: 0.5, after: 2, align: left, keep: yes}
  check: {gap: 1.6}
  check.box: {width: auto, colour: accent}
  summary.check: {after: 1.2}
  check-line: {width: 50, stroke: ink, stroke-width: 0.7, sides: bottom, font: label, size: 7, align: centre, pad: 0 0 0.5 0}

  # Tables.
  table: {size: 9.5, leading: 1.22, align: left, stripe: tint, before: 2.5, after: 3.5}
  table.head: {font: label, size: 7.2, bold: yes, caps: yes, tracking: 0.05, colour: accent, hyphenate: no, stroke: accent, stroke-width: 0.9, sides: bottom}
  table.row: {stroke: ornament, stroke-width: 0.35, sides: bottom}
  table.cell: {pad: 1.2 1.5}
  cell: {}
  figures: {align: centre, keep: yes, size: 10.5}
  figures.cell: {valign: middle}
  odds: {size: 9.5}
  odds.cell: {pad: 0.8 1}

  # Characters.
  medallion: {radius: 99, colour: paper, align: centre}
  medallion.red: {fill: red}
  medallion.black: {fill: black}
  photo: {align: centre}
  index: {font: heading, size: 16, leading: 1, align: centre, hyphenate: no}
  index.inline: {size: 12, before: 1}
  index.long: {font: body, size: 9.5, bold: yes}
  index.suits: {size: 9, leading: 1.15, align: centre}
  index.special: {font: heading, size: 10.5, colour: accent, align: centre}
  entries: {size: 9.2, stripe: none, before: 1, grow: 0}
  entries.cell: {pad: 1.4 0.4, valign: middle}
  entries.long-index: {width: 22}
  entries.picture-cell: {width: 18, pad: 1.6 2.5 1.6 0}
  entries.picture: {width: 13.5, height: 13.5}
  specials.index: {width: 13}
  specials.picture-cell: {width: 15}
  specials.picture: {width: 11.5, height: 11.5}
  entry.name: {font: heading, size: 11.5, leading: 1.15, colour: heading, hyphenate: no, keep-next: yes}
  entry.aside: {font: body, size: 9.5, bold: no, caps: no, tracking: 0, italic: yes, colour: ink}
  entry.description: {italic: yes}
  entry.prompt: {before: 0.3}

  # The rulebook. Its pages are laid out at 139.7 × 210 mm, which A5 and half Letter share.
  book: {pad: 13.5 13 21.5 13, align: justify, hyphenate: yes}
  book.footer: {before: 4}
  book.footer-row: {valign: middle}
  running-title: {height: 4.5, valign: middle, font: label, size: 7, bold: yes, caps: yes, tracking: 0.08, colour: heading}
  folio: {width: 10, size: 10, colour: accent, align: left}
  tailpiece: {align: centre}
  tailpiece.picture: {height: 11, colour: ornament}
  chapter: {gap: 3, valign: middle, pad: 0 0 2 0, stroke: ornament, stroke-width: 0.9, sides: bottom, before: 10, after: 3.5, keep-next: yes, need: 62, align: left}
  chapter.title: {}
  chapter.ornament: {width: 9, height: 9, colour: ornament}
  contents.page-box: {grow: 1}
  contents: {align: left, hyphenate: no, grow: 1, after: 5}
  contents.entry: {pad: 0.4 0, stroke: ornament 45% paper, stroke-width: 0.35, sides: bottom, gap: 3, valign: middle, grow: 1}
  contents.title: {size: 11.5, colour: heading}
  contents.page: {width: 10, size: 11.5, align: right, colour: accent}
  contents.welcome: {fill: tint, radius: 2, pad: 3.5 4, italic: yes, align: left, keep: yes}
  premise: {after: 2}
  facts: {fill: tint, radius: 2, pad: 2.5 4, before: 3, after: 3, align: centre}
  fact: {}
  question.item: {align: left}
  drawn.row: {fill: tint, radius: 2, pad: 3 2 2 2, gap: 2, valign: top, align: centre, before: 1.5, after: 2.5, keep-next: yes, hyphenate: no}
  drawn: {width: 20}
  drawn.card: {width: 17, min-height: 23.5, fill: paper, stroke: ink 60% paper, stroke-width: 0.5, radius: 1.6, pad: 1.2, after: 1}
  drawn.wide: {width: 23}
  drawn.wide-card: {width: 23, min-height: 28, valign: middle}
  drawn.rank: {size: 9, bold: yes, leading: 1.1, after: 1}
  drawn.suit: {size: 8.5, leading: 1.1, after: 1}
  drawn.narrow-link: {width: 15.5, min-height: 28}
  drawn.marked: {stroke: accent, stroke-width: 1.3}
  drawn.index: {size: 11, bold: yes, leading: 1, align: left, after: 2}
  drawn.picture: {width: 12, height: 12}
  drawn.pip: {size: 24, leading: 1.2}
  drawn.caption: {size: 8.5, leading: 1.1}
  drawn.link: {width: 18, min-height: 23.5, valign: middle, size: 9, leading: 1.1, italic: yes}
  ending: {before: 2, after: 2}
  ending.title: {font: heading, size: 14, leading: 1.15, colour: heading, after: 0.6, keep-next: yes}
  ending.text: {italic: yes}
  credits: {size: 9.5, align: left, hyphenate: no}
  log: {grow: 1, stripe: none}
  log.cell: {pad: 3.2 1.2, valign: middle}
  map: {grow: 1, stroke: ornament, stroke-width: 0.9, radius: 3, pad: 5, valign: bottom, align: right}
  map.emblem: {width: 20, height: 20, colour: ornament}
  ruled: {height: 4, grow: 1, stroke: ornament, stroke-width: 0.35, sides: bottom}

  cover: {fill: cover, colour: title, align: centre, pad: 13}
  cover.art: {fit: cover}
  cover.title: {height: 32, valign: bottom, font: heading, size: 46, leading: 1.02, shrink: 12}
  cover.words: {height: 27, pad: 2 6 0 6, size: 11.5, shrink: 8}
  cover.subtitle: {font: label, size: 10.5, bold: yes, caps: yes, tracking: 0.14, after: 2.5}
  cover.tagline: {italic: yes}
  cover.middle: {grow: 1, valign: middle, pad: 2 0 5 0}
  cover.picture: {grow: 1, colour: title}
  cover.foot: {height: 19, valign: bottom, size: 8, shrink: 7}
  cover.author: {font: label, size: 8.5, bold: yes, tracking: 0.04, after: 1}
  cover.notice: {leading: 1.2}
  back: {fill: cover, pad: 14 12 14 12, valign: middle, shrink: 8.5}
  back.panel: {fill: paper, radius: 3, pad: 7 8}
  back.label: {keep-next: yes}
  back.title: {font: heading, size: 17, leading: 1.1, colour: heading, before: 5, after: 2.2, keep-next: yes}
  back.outcomes: {align: centre, gap: 2, fill: tint, radius: 2, pad: 2.5 2, before: 2.5}
  back.outcome: {font: heading, size: 12, colour: heading}

  # Full sheets, laid out at 210 × 279.4 mm, which A4 and Letter share.
  sheet: {pad: 10 12 16 12}
  sheet.whole: {height: 253.3, shrink: 9.8}
  sheet.head: {gap: 3.5, valign: middle, pad: 0 0 2 0, stroke: ornament, stroke-width: 0.9, sides: bottom, after: 3, keep-next: yes}
  sheet.ornament: {width: 12, height: 12, colour: ornament}
  sheet.game: {font: label, size: 9, bold: yes, caps: yes, tracking: 0.08, colour: accent}
  sheet.title: {font: heading, size: 22, leading: 1.1}
  sheet.footer: {before: 2}
  sheet.footer-text: {height: 7, valign: middle, font: label, size: 7, leading: 1.15, align: centre}

  field: {gap: 7, stroke: ornament, stroke-width: 0.45}
  tick: {stroke: accent, stroke-width: 0.7}
  question: {keep: yes, before: 2.4}
  question.first: {gap: 6}
  question.head: {gap: 1.5, keep-next: yes}
  question.number: {width: 6, font: heading, size: 12, leading: 1.1, colour: accent}
  question.text: {size: 10.5, leading: 1.22}
  question.choices: {gap: 1.6, pad: 0.4 0 0 7.5, size: 10, keep-next: yes}
  question.choice: {italic: yes, pad: 0 3 0 0}
  question.mark: {width: 30, align: right, pad: 0.8 0 0 1, leading: 1.15}
  portrait: {width: 44, min-height: 42, stroke: ornament, stroke-width: 0.9, radius: 2, pad: 2, valign: bottom, align: centre}
  portrait.roomy: {width: 54, min-height: 60}
  agreements: {fill: tint, radius: 2, pad: 3 4, before: 4, keep: yes}
  agreements.length: {gap: 3, valign: bottom}
  form.row: {gap: 6, after: 1}
  form.label: {font: heading, size: 11.5, colour: accent, keep-next: yes}
  form.hint: {font: body, size: 9.5, bold: no, caps: no, tracking: 0, italic: yes, colour: ink}

  reference: {size: 10, shrink: 9, hyphenate: no}
  reference.side: {width: auto, align: right}
  reference.colour: {font: heading, size: 20, leading: 1.1}
  reference.suits: {italic: yes, size: 10}
  reference.extras: {size: 13, gap: 3}
  cast: {size: 10, leading: 1.16, grow: 1, before: 0, after: 0}
  cast.head: {size: 9, tracking: 0.03}
  cast.cell: {pad: 1 1.5, valign: middle}
  cast.red: {}
  cast.red.head: {colour: red, stroke: red}
  cast.black: {}
  cast.black.head: {colour: black, stroke: black}
  cast.index: {width: 13, pad: 1 0.5, align: centre}
  cast.picture-cell: {width: 14, pad: 0.8 0.5}
  cast.picture: {width: 12, height: 12}

  backgrounds: {shrink: 9}
  background.story: {gap: 6, valign: middle, before: 4, after: 3, size: 11.5}
  background.picture: {width: 28, height: 28}
  comparison: {grow: 1, size: 12, before: 4, after: 7}
  comparison.cell: {pad: 2.2 1}
  modifiers: {size: 15}
  keyword.description: {italic: yes}
  die: {size: 10, before: 0, after: 0, grow: 1}
  die.cell: {pad: 1 1.5, valign: middle}
  die.title: {font: heading, size: 13.5, leading: 1.15, colour: heading, before: 4.5, after: 0.5, keep-next: yes}
  die.faces: {width: 14, align: centre}
  stat.row: {gap: 4, before: 4, after: 4}
  stat: {stroke: ornament, stroke-width: 0.9, radius: 2, pad: 3}
  stat.head: {valign: middle, gap: 2}
  stat.name: {font: heading, size: 14, colour: heading}
  stat.modifier: {width: 14, stroke: accent, stroke-width: 0.9, radius: 2, pad: 1.5 1}

  # The mat, laid out at 279.4 × 210 mm.
  mat: {pad: 7 7.2 15.4 7.2, size: 10, leading: 1.2, gap: 3.5, valign: middle}
  mat.footer-text: {}
  mat.line: {valign: middle, gap: 4, before: 2}
  mat.row: {gap: 4}
  mat.spread: {align: centre, gap: 12}
  mat.middle: {align: centre, valign: middle, shrink: 7, pad: 0 1}
  mat.band: {align: centre, keep: yes, grow: 1, valign: middle}
  mat.title: {height: 17, valign: middle, font: heading, size: 32, leading: 1, shrink: 9, colour: heading}
  mat.label: {font: label, size: 9, bold: yes, caps: yes, tracking: 0.1, colour: accent, before: 3.5, after: 1.3}
  mat.steps: {gap: 1, after: 1}
  mat.hint: {size: 8.5, italic: yes}
  mat.side: {size: 10, leading: 1.15, shrink: 7}
  mat.order: {gap: 12, pad: 2 12, size: 11, valign: middle}
  mat.checks: {fill: tint, radius: 3, pad: 4 5}
  mat.heading: {font: heading, size: 15, leading: 1.1, colour: accent, after: 1.5, keep-next: yes}
  mat.ending: {size: 10.5, shrink: 7.5, gap: 3}
  mat.outcomes: {gap: 4}
  slot: {fill: tint, stroke: ornament, stroke-width: 1, radius: 4, pad: 5, align: centre, valign: middle, shrink: 7}
  slot.emblem: {width: 14, height: 14, colour: ornament, after: 3}
  slot.name: {font: heading, size: 19, leading: 1.1, colour: heading, after: 1.2}
  slot.hint: {italic: yes, min-height: 9}
  step: {radius: 99, align: centre, valign: middle, leading: 1}
  step.high: {fill: accent, colour: paper}
  step.low: {fill: tint, stroke: accent, stroke-width: 1.2, colour: ink}
  step.empty: {fill: heading, colour: paper}
  step.value: {font: heading}
  step.cards: {font: label, size: 7, bold: yes}
  turn-box: {stroke: ornament, stroke-width: 0.9, radius: 1.5, align: centre, valign: middle, font: heading, size: 11.5, leading: 1}
  track: {keep: yes}
  track.head: {gap: 5, valign: middle, min-height: 12, after: 2, keep-next: yes}
  track.title: {width: auto, font: heading, size: 24, leading: 1.05, colour: heading}
  track.hint: {italic: yes}
  track.slot: {}
  track.number: {font: heading, size: 14, colour: accent, align: left}
  track.emblem: {width: 40, height: 40, colour: ornament}
  outcome: {stroke: ornament, stroke-width: 0.9, radius: 3, pad: 3, align: centre, valign: top}
  outcome.roomy: {pad: 6 3}
  outcome.title: {font: heading, size: 18, leading: 1.1, colour: heading, before: 1}
  outcome.kind: {size: 9, colour: accent}
  outcome.text: {italic: yes, before: 1.5}

  # Cards.
  card: {pad: 2.5, size: 9, leading: 1.15}
  card.face: {pad: 4 3.5 8 3.5, align: centre, valign: top, shrink: 7}
  card.index: {x: 3.8, y: 4.5, width: 9.5, font: heading, size: 18, leading: 1, align: centre}
  card.index.red: {}
  card.index.black: {}
  card.suit: {size: 15, leading: 1.1}
  card.index.turned: {width: 20, upside-down: yes, font: heading, size: 12, leading: 1.3, align: left, pad: 1 1.5}
  card.index.long: {font: body, size: 9.5, bold: yes, align: left, leading: 1.1}
  card.worded: {pad: 3.2 3.5 3.8 3.5, valign: top, gap: 1}
  card.colour: {x: 6, y: -4.5, size: 7, leading: 1.1, align: left}
  card.index.numeral: {width: 30, align: left, pad: 0 1.5}
  card.picture: {width: 28, grow: 1, min-height: 13, after: 1.5}
  card.emblem: {colour: ornament}
  card.name: {font: heading, size: 14, leading: 1.05, colour: heading, after: 1}
  card.narrow-name: {}
  card.description: {italic: yes, after: 1.5}
  card.prompts: {align: left, stroke: ornament, stroke-width: 0.6, sides: top, pad: 1.5 0 0 0}
  card.prompt: {after: 0.8}
  card.tall: {pad: 13 5 10 5, size: 10.5}
  card.tall-picture: {width: 42, min-height: 16, after: 3}
  card.tall-name: {size: 17, after: 2}
  card.bare: {valign: middle}
  card.role: {valign: middle, pad: 6 5, size: 10, gap: 2}
  card.role-name: {size: 19}
  card.x: {font: label, size: 110, bold: yes, leading: 0.95, colour: accent}
  card.back: {}
  strip: {width: 186, height: 4.2, font: label, size: 7, leading: 1.1, valign: middle}
  strip.foot: {height: 5.6, align: centre}
  strip.row: {valign: middle}
  strip.text: {height: 4.2, valign: middle}
  # Ruled above its words, so that it stays clear of the cut marks.
  strip.check: {sides: top, pad: 0.4 0 0 0}
  strip.tile: {width: 196, height: 7.5, align: centre}
  test: {pad: 4, size: 12, gap: 3}
  test.words: {width: 150}
  test.line: {stroke: ink, stroke-width: 0.5}
  test.figure: {font: label, size: 7}

  # The shop's cover (126 × 100 mm) and screenshots (160 × 120 mm), and cards for a card printer.
  release.cover: {fill: cover, colour: title, align: centre}
  release.band: {fill: cover}
  release.words: {pad: 4 4 3 4}
  release.title: {size: 52, shrink: 7, valign: middle, pad: 0, stroke: none}
  release.pitch: {font: label, size: 10.5, bold: yes, leading: 1.15, shrink: 7, gap: 2.5}
  release.ornament: {height: 7, colour: title}
  release.small: {font: label, size: 7, leading: 1.1, valign: bottom, pad: 0 0 1 0}
  release.seam: {fill: title}
  release.screenshot: {fill: heading 88% paper, colour: paper, align: centre, pad: 2.5 6 1.5 6}
  release.headline: {height: 12, valign: middle, font: heading, size: 23, leading: 1.1, shrink: 9}
  release.credit: {font: label, size: 7, leading: 1.1, colour: paper}
  release.card-bleed: {fill: heading}
  release.card-credits: {size: 7.5}
