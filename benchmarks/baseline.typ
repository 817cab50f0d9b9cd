// The five pieces in Typst, from the words that run.py exports. Inputs: words (a JSON file), piece, paper, edition.
#let kit = json(sys.inputs.words)
#let (piece, paper, edition) = (sys.inputs.piece, sys.inputs.paper, sys.inputs.edition)
#let (wide, tall) = if paper == "a4" { (210mm, 297mm) } else { (8.5in, 11in) }
#let large = edition == "large-print"
#let (accent, tint) = if edition == "low-ink" { (black, white) } else { (rgb("#1f5c4a"), rgb("#f1f4ee")) }
#let portrait(who, size) = if who.image != none { image(who.image, width: size) } else { circle(radius: size / 3, stroke: accent) }

#set document(title: kit.title)
#set text(font: "Alegreya", size: if large { 16pt } else { 10.5pt })
#set page(width: wide, height: tall, margin: 14mm, footer: text(7pt, kit.credit))
#show heading: set text(fill: accent)

#if piece == "rulebook" [
  #set page(width: tall / 2, height: wide) if not large
  #set par(justify: not large)
  #align(center + horizon, text(40pt, kit.title))
  #pagebreak()
  #outline(depth: 1)
  #pagebreak()
  #for (level, words) in kit.rulebook { if level > 0 { heading(level: level, words) } else { par(words) } }
] else if piece == "questionnaire" {
  for question in kit.questions {
    block(breakable: false, { question; for _ in range(3) { v(3mm); line(length: 100%, stroke: 0.4pt + accent) } })
  }
} else if piece == "reference" {
  table(
    columns: (auto, auto, 2fr, 1fr, 1fr), fill: (_, row) => if calc.odd(row) { tint }, stroke: 0.4pt + accent,
    table.header([Card], [], [Character], [Ally], [Adversary]),
    ..kit.cast.map(who => (who.rank, portrait(who, 12mm), [*#who.name* \ _#(who.description)_], who.ally, who.adversary)).flatten(),
  )
} else if piece == "mat" {
  set page(flipped: true, margin: 8mm)
  let slot(name) = rect(width: 66.5mm, height: 92mm, radius: 4mm, fill: tint, stroke: accent, align(center + horizon, name))
  grid(columns: 3, gutter: 3mm, ..("Deck", "Discards", "Ally", "Protagonist", "Narrator").map(slot))
  pagebreak()
  for number in range(12) { place(dx: number * 18mm, slot(str(number + 1))) }
} else {
  set page(margin: (x: 9mm, y: 6mm))
  set text(if large { 16pt } else { 8pt })
  let face(who) = rect(width: 63.5mm, height: 88.9mm, stroke: accent, fill: tint, inset: 5mm, {
    place(text(18pt, who.rank))
    align(center, { portrait(who, 28mm); text(14pt, strong(who.name)) })
    if not large [_#(who.description)_ #parbreak() *Ally* #who.ally #parbreak() *Adversary* #who.adversary]
  })
  grid(columns: 3, ..(kit.cast + kit.cast).map(face))
}
