# Quiet and bookish, for any genre: centred italic titles, fine rules, and a road that leads to the horizon.
colours:
  ink: "#1f1d1b"
  heading: "#26332e"
  accent: "#2f5d4c"
  ornament: "#c2ab74"
  tint: "#f3f4ee"
  red: "#a82a2a"
  black: "#26332e"
  cover: "#f7f3e8"
  title: "#26332e"

fonts:
  body: [{family: alegreya, features: [lnum]}]
  heading: [{family: alegreya, features: [lnum]}]
  label: [{family: alegreya-sans, features: [lnum]}]
  glyph: [{family: alegreya, face: bold, features: [lnum]}]

styles:
  h1: {size: 23, italic: yes, align: centre}
  h2: {size: 13, bold: yes}
  label: {size: 7.8, tracking: 0.08}
  code: {size: 10}
  callout: {radius: 0}
  callout.title: {size: 8.2, tracking: 0.1}
  aside: {stroke: ornament, stroke-width: 1}
  table: {stripe: none}
  table.head: {size: 8, tracking: 0.08, stroke-width: 0.6}
  index: {bold: yes}
  entry.name: {bold: yes}

  chapter: {pad: 0, gap: 1, stroke: none, before: 8, after: 3.5, align: centre, keep: yes}
  chapter.ornament: {width: 6.5, height: 6.5}
  chapter.alone: {pad: 0}
  opening: {before: 8}
  opening.picture: {after: 2}
  story.title: {size: 30}
  premise.lead: {italic: yes, align: centre, after: 3.5}
  gallery.title: {fill: none, radius: 0, stroke: ornament, stroke-width: 0.6}
  gallery.group: {italic: yes, bold: no, size: 20}
  gallery.heading: {align: centre}
  running-title: {size: 7.5, bold: no, tracking: 0.16}
  contents.welcome: {radius: 0}
  facts: {fill: none, radius: 0, stroke: ornament, stroke-width: 0.5, sides: top bottom}
  drawn.row: {radius: 0}
  map: {radius: 0, stroke-width: 0.5}
  ending.title: {italic: yes, size: 15}
  credits: {size: 9, leading: 1.25}

  cover.title: {size: 42}
  cover.subtitle: {size: 11, bold: no, tracking: 0.2}
  cover.words: {size: 12.5, pad: 3.5 6 0 6}
  cover.author: {size: 9.5}
  back: {pad: 13}
  back.panel: {radius: 0, pad: 6 7}
  back.title: {italic: yes, size: 19}
  back.outcomes: {radius: 0}
  back.outcome: {italic: yes, size: 13}

  sheet.head: {stroke-width: 0.5}
  sheet.game: {size: 9.5, tracking: 0.14}
  sheet.title: {italic: yes}
  sheet.footer-text: {size: 7.5}
  question.mark: {size: 7.2}
  portrait: {radius: 0, stroke-width: 0.5}
  agreements: {radius: 0}
  form.label: {bold: yes}
  reference.colour: {italic: yes}
  cast: {stripe: tint}
  die.title: {bold: yes}
  stat: {radius: 0, stroke-width: 0.5}

  mat.title: {size: 34}
  mat.heading: {italic: yes, size: 16}
  mat.checks: {radius: 0}
  slot: {stroke-width: 0.6, radius: 3}
  slot.name: {size: 21}
  step.value: {bold: yes}
  step.low: {stroke-width: 0.7}
  turn-box: {radius: 0, stroke-width: 0.6}
  track.title: {italic: yes}
  outcome: {radius: 0, stroke-width: 0.6, sides: left}
  outcome.title: {size: 20}

  card.index: {bold: yes}
  card.index.turned: {bold: yes}
  card.name: {bold: yes}
  card.role: {pad: 5 5 8 5}
  card.prompts: {stroke-width: 0.4}
  card.x: {font: heading, bold: no}

editions:
  large-print:
    styles:
      h1: {align: left}
      chapter: {align: left}
      premise.lead: {align: left}
      chapter.ornament: {width: 12, height: 12}
      cover.art: {fit: contain}
      cover: {pad: 19 18 18 18}
