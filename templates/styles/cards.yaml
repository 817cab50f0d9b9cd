# Cards.
card: {reads-as: group, pad: 2.5, size: 9, leading: 1.15}
card.face: {pad: 4 3.5 8 3.5, align: centre, valign: top, shrink: 7}
card.index: {reads-as: index, x: 3.8, y: 4.5, width: 9.5, font: heading, size: 18, leading: 1, align: centre}
card.index.red: {}
card.index.black: {}
card.suit: {size: 15, leading: 1.1}
card.index.turned: {width: 20, upside-down: yes, font: heading, size: 12, leading: 1.3, align: left, pad: 1 1.5}
card.index.long: {reads-as: index, font: body, size: 9.5, bold: yes, align: left, leading: 1.1}
card.worded: {pad: 3.2 3.5 3.8 3.5, valign: top, gap: 1}
card.colour: {x: 6, y: -4.5, size: 7, leading: 1.1, align: left}
card.index.numeral: {width: 30, align: left, pad: 0 1.5}
card.picture: {width: 33, grow: 1, min-height: 13, after: 1.5}
card.emblem: {width: 28, colour: ornament}
card.photo: {width: 64, pad: 0, radius: 0}
card.unpictured: {valign: middle, pad: 17 3.5 9 3.5}
# Over a designer's picture, the index and the words stand on plates.
card.index-plate: {fill: paper, radius: 1.5, pad: 1 0 0.5 0}
card.filled: {valign: bottom, pad: 26 1.5 1.5 1.5}
card.plate: {fill: paper, radius: 2, pad: 2 2.5 1.2 2.5}
card.credit: {align: left, valign: middle, pad: 4}
card.name: {reads-as: heading, font: heading, size: 14, leading: 1.05, colour: heading, after: 1}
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
card.lettered-back: {fill: cover, pad: 5}
card.back-frame: {grow: 1, stroke: title, stroke-width: 0.8, radius: 1.5, pad: 4, valign: middle, align: centre}
card.back-title: {font: heading, size: 22, leading: 1.1, colour: title, shrink: 9, valign: middle}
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
