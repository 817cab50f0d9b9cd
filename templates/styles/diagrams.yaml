# The rules' diagrams, and the script to read aloud.
diagram.space: {keep: yes, before: 2, after: 4}
diagram: {align: centre, hyphenate: no, size: 9.5, leading: 1.15}
diagram.title: {font: label, size: 7.5, bold: yes, caps: yes, tracking: 0.06, colour: accent, after: 2}
diagram.seat: {fill: tint, stroke: ornament, stroke-width: 0.9, radius: 2, pad: 0.5 1, valign: middle, shrink: 7}
diagram.hero: {stroke: accent, stroke-width: 1.6}
diagram.spare: {fill: none, dash: 1}
diagram.name: {font: heading, size: 11.5, leading: 1.1, colour: heading}
diagram.hint: {italic: yes, size: 8.5}
diagram.table: {stroke: ornament, stroke-width: 0.5, radius: 99, pad: 0.5 3, valign: middle, italic: yes, size: 8.5, shrink: 7}
diagram.arrow: {colour: accent, leading: 1}
diagram.check: {fill: tint, stroke: ornament, stroke-width: 0.9, radius: 2, pad: 2 2.5 0 2.5}
diagram.question: {bold: yes, size: 10, colour: heading}
diagram.answer: {align: left, valign: middle, pad: 1 0, gap: 1, stroke: ornament, stroke-width: 0.35, sides: top}
script: {pad: 0.5 0 0.5 4, stroke: ornament, stroke-width: 1.5, sides: left, before: 2.5, after: 2.5, align: left, hyphenate: no}
