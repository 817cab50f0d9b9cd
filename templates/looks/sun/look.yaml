# A woodblock book: ruled frames, seals and blue-green landscapes, under a cover of gold on a night of indigo.
colours:
  ink: "#211d1a"
  heading: "#0d5566"
  accent: "#a8301f"
  ornament: "#dca73c"
  tint: "#fcf5e4"
  red: "#b22e22"
  black: "#182543"
  cover: "#111b35"
  title: "#f8e3ae"

fonts:
  body: [{family: alegreya, features: [lnum]}]
  # Marcellus draws 1 like I, and 0 like O.
  heading:
    - {family: marcellus, without: "0123456789"}
    - {family: alegreya-sans, features: [lnum]}
    - {family: ma-shan-zheng, upright: yes}
  label: [{family: alegreya-sans, features: [lnum]}]
  glyph: [{family: ma-shan-zheng, upright: yes}]

styles:
  book: {leading: 1.27}
  h1: {size: 23}
  h2: {size: 14}
  label: {size: 7.8, tracking: 0.08}
  code: {size: 10}
  callout: {radius: 0, stroke: ornament, stroke-width: 0.6, sides: top bottom}
  callout.title: {size: 8.2, tracking: 0.1}
  aside: {stroke: ornament, stroke-width: 2}
  table.head: {size: 8, tracking: 0.08, fill: heading, colour: paper, stroke: heading}
  table.row: {stroke: ornament 70% paper}

  # Square, like a carved seal.
  medallion: {radius: 0.5}
  photo: {pad: 0}
  entries.picture: {width: 12.5, height: 12.5, pad: 1.5}
  specials.picture: {pad: 1.4}
  drawn.picture: {width: 11.5, height: 11.5, pad: 1.4}
  cast.picture: {width: 11.5, height: 11.5, pad: 1.3}
  background.picture: {pad: 3.5}
  card.picture: {width: 31, pad: 2.4}
  card.emblem: {width: 31, pad: 0}
  index: {font: label, bold: yes}
  drawn.index: {font: label}
  entry.name: {size: 12}

  opening: {before: 7, after: 4, need: 72}
  opening.landscape: {min-height: 32, valign: bottom}
  opening.shore: {height: 10.5}
  opening.scene: {x: 0, y: -0.01, height: 31.9}
  opening.inscription: {min-height: 19, pad: 0 40.5 0 0, gap: 3, valign: middle}
  chapter: {gap: 3, pad: 0 0 1.5 0, stroke-width: 0.7, before: 9}
  chapter.title: {size: 20.5, leading: 1.02}
  chapter.seal: {width: 8, min-height: 8, pad: 1 0, radius: 0.8, fill: accent, colour: paper, font: glyph, size: 15, leading: 1, align: centre, valign: middle}
  chapter.ornament: {width: 13, height: 13}
  story: {after: 4}
  premise.lead: {size: 11.3}
  story.scene: {after: 0}
  story.board: {fill: cover, pad: 1.5}
  story.board-rule: {stroke: ornament, stroke-width: 0.6, pad: 1.2 5}
  story.title: {size: 22, tracking: 0.04, colour: title, align: centre}
  scene-break.ornament: {height: 8}
  dedication.ornament: {width: 16, height: 16}
  spot: {height: 54}
  book.footer: {before: 5.5}
  book.footer-row: {gap: 2.5}
  folio: {width: 6, height: 4.6, radius: 0.6, fill: accent, colour: paper, font: label, size: 9, bold: yes, leading: 1, align: centre, valign: middle}
  running-title: {size: 7.5, bold: no, tracking: 0.16}
  contents.page-box: {valign: middle}
  contents: {after: 0}
  contents.picture: {grow: 1, min-height: 20, height: 56, align: centre, after: 3, colour: ornament}
  contents.head: {gap: 4, valign: middle, after: 3, keep-next: yes}
  contents.heading: {width: auto}
  contents.band: {height: 3.2}
  contents.columns: {columns: 2, gap: 7}
  contents.entry: {pad: 1.5 0, gap: 1, stroke: ornament}
  contents.title: {font: heading, size: 11, leading: 1.1}
  contents.page: {width: 7, font: label, size: 11, leading: 1.1}
  contents.welcome: {radius: 0, stroke: ornament, stroke-width: 0.6, sides: top bottom, before: 6}
  script: {size: 10, keep: yes, fill: tint, pad: 3 4, stroke: accent, stroke-width: 2.4, sides: top bottom}
  diagram.seat: {radius: 0}
  diagram.check: {radius: 0}
  gallery.row: {size: 9.3, leading: 1.22, gap: 2.4, before: 0, after: 0, align: left, stroke: accent, stroke-width: 0.5, sides: top}
  gallery.full-row: {min-height: 53}
  gallery.first-row: {before: 4}
  gallery.entry: {width: 54.3, pad: 3.2 0, align: left}
  gallery.rule: {width: 0.2, stroke: accent, stroke-width: 0.5, sides: left}
  gallery.head: {gap: 2.5, after: 1.5}
  gallery.picture: {width: 15, height: 15, pad: 1.4}
  gallery.frame: {width: 18.5, height: 18.5}
  gallery.name: {size: 12.5, leading: 1.05, after: 0}
  gallery.prompts: {stroke: none, pad: 0}
  gallery.title: {grow: 1, radius: 0, pad: 1.5}
  gallery.slip: {grow: 1, pad: 3, stroke: ornament, stroke-width: 0.6, colour: paper, valign: middle}
  gallery.suits: {size: 20}
  gallery.group: {size: 18, colour: paper}
  gallery.ornament: {height: 8, before: 3, colour: ornament}
  facts: {radius: 0, stroke: ornament, stroke-width: 0.6, sides: top bottom}
  drawn.row: {radius: 0, pad: 2 2 1.2 2}
  drawn.card: {min-height: 21}
  drawn.link: {min-height: 21}
  map: {radius: 0}
  map.emblem: {width: 28, height: 28}

  cover.title: {height: 28, size: 54}
  cover.subtitle: {font: heading, size: 12.5, bold: no, tracking: 0.2}
  cover.words: {size: 12, pad: 3 6 0 6}
  cover.author: {font: heading, size: 9.5, bold: no, tracking: 0.06}
  back: {pad: 13}
  back.panel: {radius: 0, fill: tint, stroke: ornament, stroke-width: 1.6, pad: 6 7}
  back.outcomes: {radius: 0, fill: paper, stroke: ornament, stroke-width: 0.6, sides: top bottom}

  sheet.head: {pad: 0 0 1.2 0, stroke-width: 0.7}
  sheet.ornament: {width: 14, height: 14}
  sheet.game: {size: 9.5, tracking: 0.14}
  sheet.footer-text: {size: 7.5}
  question.mark: {size: 7.2}
  portrait: {radius: 0}
  agreements: {radius: 0}
  cast.red.head: {fill: red, colour: paper}
  cast.black.head: {fill: black, colour: paper}
  stat: {radius: 0}

  mat.title: {size: 36}
  mat.checks: {radius: 0}
  slot: {radius: 3}
  slot.emblem: {width: 24, height: 24}
  step.value: {font: label, bold: yes}
  step.high: {fill: ornament, colour: ink}
  step.low: {stroke: ornament}
  step.empty: {fill: black}
  turn-box: {radius: 0, stroke: heading, stroke-width: 0.6, colour: heading}
  track.emblem: {width: 50, height: 50}
  outcome: {radius: 0, stroke-width: 0.7}

  card.index: {font: label, size: 20, bold: yes}
  card.index.turned: {font: label, size: 13, bold: yes}
  card.role: {pad: 5 5 8 5}
  card.prompts: {stroke-width: 0.5}

editions:
  low-ink:
    styles:
      table.head: {bold: no, stroke-width: 0.5}
      table.row: {stroke-width: 0.25}
      entry.name: {size: 11.5}
      index: {size: 14}
      ending: {sides: top, before: 0, after: 0}
      book: {size: 10}
      spot: {height: 34}
      contents.picture: {height: 38}
      premise.lead: {size: 10.8}
      story.board: {pad: 1.5 0 0 0}
      gallery.row: {size: 8.7, stroke-width: 0.3}
      gallery.picture: {width: 11, height: 11}
      gallery.frame: {width: 14.5, height: 14.5}
      gallery.name: {size: 11.5}
      drawn.picture: {width: 10, height: 10}
      h2: {size: 13}
      contents.entry: {stroke-width: 0.25}
      back: {size: 9.5}
      back.panel: {stroke-width: 0.6}
      chapter.title: {size: 19}
      chapter.seal: {size: 12, stroke: ink, stroke-width: 0.5}
      folio: {width: auto, bold: no}
      script: {stroke-width: 0.6}
      gallery.rule: {stroke-width: 0.3}
  large-print:
    # Brush strokes are hard to read with low vision.
    fonts: {heading: [{family: noto-sans-sc, face: bold, upright: yes}]}
    styles:
      opening.landscape: {min-height: 49}
      opening.shore: {height: 16}
      opening.scene: {height: 48.8}
      opening.inscription: {min-height: 28, pad: 0 63 0 0, gap: 4}
      chapter.title: {size: 30, leading: 1.1}
      chapter.seal: {width: 12, min-height: 12, size: 22}
      book: {leading: 1.35}
      story: {align: centre}
      script: {keep: no}
      story.board: {width: 170.55}
      story.title: {size: 34, tracking: 0}
      book.footer: {before: 7.5}
      folio: {width: 12, height: 7.5}
      contents.page: {width: 14}
      contents.entry: {pad: 1 0}
