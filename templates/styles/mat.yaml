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
mat.brief: {pad: 0 6, gap: 8}
mat.reminders: {gap: 6, pad: 0.5 1.5 0 1.5, size: 9.5, leading: 1.15}
mat.plate: {fill: paper, radius: 2, pad: 1.5 2}
mat.strip: {fill: paper, radius: 2}
mat.footer-plate: {fill: paper, radius: 2, pad: 0 3}
mat.outcomes: {gap: 4}
slot: {fill: tint, stroke: ornament, stroke-width: 1, radius: 4, pad: 5, align: centre, valign: middle, shrink: 7}
slot.open: {fill: none}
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
turn-box.filled: {fill: paper}
track: {keep: yes}
track.head: {gap: 5, valign: middle, min-height: 12, after: 2, keep-next: yes}
track.title: {width: auto, font: heading, size: 24, leading: 1.05, colour: heading}
track.hint: {italic: yes}
track.rule: {valign: middle, size: 9.5, leading: 1.1, shrink: 7.5}
track.plate: {fill: paper, radius: 2, pad: 0 3}
track.slot: {}
track.line: {sides: left, radius: 0, stroke-width: 0.5}
track.tag: {fill: paper, radius: 1.5, width: 8}
track.number: {font: heading, size: 14, colour: accent, align: left}
track.emblem: {width: 40, height: 40, colour: ornament}
outcome: {stroke: ornament, stroke-width: 0.9, radius: 3, pad: 3, align: centre, valign: top}
outcome.roomy: {pad: 6 3}
outcome.filled: {fill: paper}
outcome.title: {font: heading, size: 18, leading: 1.1, colour: heading, before: 1}
outcome.kind: {size: 9, colour: accent}
outcome.text: {italic: yes, before: 1.5}
