# Full sheets, 16 pt or more, sans serif, ranged left, no italics. Any size below 16 is raised to it.
smallest: 16
italics: no
justified: no
fonts:
  body: [atkinson-hyperlegible-next]
  heading: [{family: atkinson-hyperlegible-next, face: bold}]
  label: [atkinson-hyperlegible-next]
styles:
  body: {size: 16, leading: 1.35}
  p: {after: 4}
  h1: {size: 30, caps: no, tracking: 0}
  h2: {size: 22, before: 8, after: 2.5, caps: no, tracking: 0}
  h3: {size: 18, before: 6, after: 2}
  list: {gap: 2.5, after: 4}
  label: {caps: no, tracking: 0}
  table.head: {caps: no, tracking: 0}
  callout.title: {caps: no, tracking: 0}
  checklist: {gap: 1.5, after: 4}
  index: {size: 26}
  entry.name: {size: 20}
  entry.prompt: {before: 1}
  entries.cell: {pad: 2 1}
  entries: {leading: 1.2}
  cast: {leading: 1.2}
  index.inline: {size: 20}
  entries.long-index: {width: 38}
  entries.picture-cell: {width: 28, pad: 3 3 3 0}
  entries.picture: {width: 20, height: 20}
  specials.index: {width: 19}
  specials.picture-cell: {width: 25}
  specials.picture: {width: 20, height: 20}
  book: {pad: 15 18 25 18}
  running-title: {height: 8, caps: no, tracking: 0}
  folio: {width: 16}
  chapter: {before: 14, after: 6, need: 80}
  chapter.ornament: {width: 13, height: 13}
  opening: {before: 14, after: 6, need: 105}
  story: {need: 240}
  premise.lead: {size: 18, after: 4}
  spot: {min-height: 36, height: 90}
  dedication: {pad: 15 30 80 30}
  dedication.words: {size: 20}
  dedication.ornament: {width: 13, height: 13}
  summary: {leading: 1.2}
  blurb.title: {size: 28}
  cover.plate-title: {size: 44}
  cover.bare-title: {height: 90}
  tailpiece.picture: {height: 16}
  drawn: {width: 33}
  drawn.card: {width: 27, min-height: 37, pad: 2}
  drawn.wide: {width: 40}
  drawn.wide-card: {width: 40, min-height: 44, pad: 1.2}
  drawn.narrow-link: {width: 21, min-height: 44}
  drawn.index: {size: 18}
  drawn.picture: {width: 19, height: 19}
  drawn.pip: {size: 38}
  drawn.link: {width: 28, min-height: 37}
  ending.title: {size: 22}
  cover: {pad: 14}
  cover.title: {height: 42, size: 60}
  cover.words: {height: 38}
  cover.subtitle: {size: 20, caps: no, tracking: 0}
  cover.foot: {height: 36}
  cover.author: {tracking: 0}
  back: {pad: 12}
  back.title: {size: 24}
  back.outcomes: {gap: 5, pad: 2.5 1}
  back.panel: {leading: 1.2}
  sheet: {pad: 10 12 23 12}
  sheet.whole: {height: 246}
  sheet.game: {caps: no, tracking: 0}
  sheet.title: {size: 28}
  sheet.footer: {before: 2.6}
  sheet.footer-text: {height: 13.5, leading: 1.1, align: left}
  field: {gap: 11}
  question: {before: 6}
  question.mark: {width: auto, align: left, pad: 1 0 0 0}
  question.number: {width: 9, size: 18}
  question.choices: {pad: 1.5 0 0 10.5, gap: 2.5}
  cast.cell: {pad: 2 1.5}
  cast.index: {width: 22}
  cast.picture: {width: 15, height: 15, before: 1}
  background.story: {leading: 1.2, before: 3}
  modifiers: {before: 1, after: 2}
  keyword.description: {italic: no}
  die: {leading: 1.15}
  die.title: {size: 22, after: 1.5}
  die.faces: {width: 24}
  stat.name: {size: 20}
  stat.modifier: {width: 20}
  mat: {pad: 7 7.2 16 7.2, gap: 3}
  mat.footer-text: {height: 7}
  mat.title: {height: 15}
  mat.band: {align: left, grow: 0}
  mat.steps: {after: 0}
  slot: {align: left}
  outcome: {align: left, valign: top, pad: 4}
  mat.checks: {pad: 3 5, leading: 1.2}
  mat.label: {caps: no, tracking: 0, size: 20, before: 0, after: 0}
  mat.hint: {before: 1, after: 3.5, leading: 1.1}
  track.head: {after: 3}
  mat.heading: {size: 22}
  mat.order: {pad: 1 0 0 0, gap: 4, leading: 1.1, valign: top}
  mat.ending: {gap: 0}
  mat.outcomes: {before: 2}
  slot.hint: {min-height: 21}
  slot.name: {size: 24}
  track.number: {size: 16}
  check-line: {size: 16}
  outcome.title: {size: 22}
  card.index: {size: 26, width: 13, x: 3.2}
  card.suit: {size: 22}
  card.index.turned: {size: 16, width: 30, leading: 1}
  card.picture: {width: 34, min-height: 10, after: 2.5}
  card.face: {pad: 20.5 3.5 8 3.5}
  card.unpictured: {valign: middle, pad: 20.5 3.5 8 3.5}
  card.photo: {width: 64}
  card.bare: {valign: top}
  card.tall: {pad: 25 4 11 4}
  card.tall-name: {size: 23}
  card.role: {pad: 8 3}
  card.role-name: {size: 22}
  card.name: {size: 20}
  card.narrow-name: {size: 18}
  test.words: {width: 165}
  strip: {height: 7.2}
  strip.foot: {height: 7}
  strip.text: {height: 7.2}
  strip.tile: {height: 14}
  pamphlet.heading: {before: 9, after: 4}
  pamphlet.subtitle: {caps: no, tracking: 0, align: left, before: 2}
  pamphlet.tagline: {align: left}
  pamphlet.facts: {align: left, after: 5}
  pamphlet.item: {after: 3}
  pamphlet.entry: {after: 2}
  pamphlet.group: {size: 18, before: 6, after: 2}
  pamphlet.rank: {width: 9}
  pamphlet.long-rank: {width: 32}
  pamphlet.character: {gap: 3}
  pamphlet.ending: {pad: 3 4, before: 3, after: 3}
  pamphlet.ending-title: {size: 22}
  pamphlet.credits: {before: 8}
  diagram.title: {caps: no, tracking: 0}
  diagram.name: {size: 18}
