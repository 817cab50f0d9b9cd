# Type and rules alone, for a book whose every picture is its designer's.
colours:
  ink: "#1c1c1e"
  heading: "#1c1c1e"
  accent: "#a93521"
  ornament: "#b4b0a8"
  tint: "#f4f2ee"
  red: "#b0271f"
  black: "#1c1c1e"
  cover: "#26272b"
  title: "#f7f4ee"

fonts:
  body: [{family: alegreya, features: [lnum]}]
  heading: [{family: alegreya-sans, face: bold, features: [lnum]}]
  label: [{family: alegreya-sans, features: [lnum]}]
  glyph: [{family: alegreya, face: bold, features: [lnum]}]

styles:
  h1: {size: 24, leading: 1}
  h2: {size: 13}
  label: {size: 7.8, tracking: 0.08}
  code: {size: 10}
  callout: {radius: 0}
  callout.title: {size: 8.2, tracking: 0.1}
  table: {stripe: none}
  table.head: {size: 8, tracking: 0.08, stroke: heading, colour: heading}
  entry.name: {size: 12}

  opening: {after: 4.5}
  chapter: {pad: 2.5 0 0 0, stroke: heading, stroke-width: 3, sides: top, valign: top, gap: 3.5}
  chapter.number: {width: auto, font: label, size: 24, leading: 1, colour: accent}
  story: {after: 6}
  story.block: {fill: cover, pad: 42 6 6 6, gap: 5, valign: top}
  story.title: {size: 38}
  story.reversed: {colour: title}
  running-title: {size: 7.5, bold: no, tracking: 0.16}
  folio: {font: heading}
  contents.title: {font: label, size: 12}
  contents.page: {font: heading}
  contents.welcome: {radius: 0}
  facts: {fill: none, radius: 0, stroke: heading, stroke-width: 0.6, sides: top bottom}
  drawn.row: {radius: 0}
  map: {radius: 0, stroke-width: 0.5}
  credits: {size: 9, leading: 1.25}

  gallery.row: {before: 5.5, after: 5.5}
  gallery.entry: {align: left}
  gallery.head: {sides: top, stroke-width: 1.2, pad: 1.5 0 0 0, gap: 2, valign: middle, after: 0.8}
  gallery.picture: {width: 11, height: 11}
  gallery.frame: {width: 14.5, height: 14.5}
  gallery.prompts: {stroke: none, pad: 0}
  gallery.title: {radius: 0, align: left, valign: bottom}
  gallery.group: {align: left, size: 18}

  cover: {align: left, pad: 15}
  cover.title: {size: 50, leading: 0.95}
  cover.bare-title: {height: 88, size: 60}
  cover.rule: {width: 300, stroke: title, stroke-width: 3}
  cover.words: {size: 13, pad: 2 10 0 0, height: 34}
  cover.subtitle: {size: 12, bold: no, tracking: 0.16}
  cover.middle: {align: centre}
  cover.author: {size: 10}
  back.panel: {radius: 0, pad: 6 7}
  back.outcomes: {radius: 0}
  blurb.title: {align: left, size: 24}

  sheet.head: {stroke: heading, stroke-width: 1.5}
  sheet.game: {size: 9.5, tracking: 0.14}
  sheet.footer-text: {size: 7.5}
  question.mark: {size: 7.2}
  portrait: {radius: 0, stroke-width: 0.5}
  agreements: {radius: 0}
  cast: {stripe: tint}
  stat: {radius: 0, stroke-width: 0.5}

  mat.title: {size: 34}
  mat.checks: {radius: 0}
  slot: {stroke-width: 0.6, radius: 3}
  slot.name: {size: 21}
  turn-box: {radius: 0, stroke-width: 0.6}
  outcome: {radius: 0, stroke: heading, stroke-width: 1.5, sides: top}

  card.prompts: {stroke: heading, stroke-width: 0.5}

editions:
  low-ink:
    styles:
      chapter: {stroke-width: 1.2}
      story.block: {stroke: ink, stroke-width: 1.2, sides: bottom, pad: 25 0 3 0}
      gallery.head: {stroke-width: 0.6}
  large-print:
    styles:
      chapter: {pad: 4 0 0 0}
      chapter.number: {size: 30}
      cover.bare-title: {height: 110, size: 76}
