# Full sheets, laid out at 210 × 279.4 mm, which A4 and Letter share.
sheet: {pad: 10 12 16 12}
sheet.whole: {height: 253.3, shrink: 9.8}
sheet.head: {gap: 3.5, valign: middle, pad: 0 0 2 0, stroke: ornament, stroke-width: 0.9, sides: bottom, after: 3, keep-next: yes}
sheet.ornament: {width: 12, height: 12, colour: ornament}
sheet.game: {font: label, size: 9, bold: yes, caps: yes, tracking: 0.08, colour: accent}
sheet.title: {font: heading, size: 22, leading: 1.1}
sheet.footer: {before: 2}
sheet.footer-text: {height: 7, valign: middle, font: label, size: 7, leading: 1.15, align: centre}
sheet.icon-credit: {before: 1.5, font: label, size: 7, leading: 1.1, align: left, hyphenate: no, keep: yes}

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

journal.entry: {keep: yes, before: 4, stroke: ornament, stroke-width: 0.9, radius: 2, pad: 1 4 2.5 4}
journal.ending: {pad: 3 4, size: 10}
journal.head: {gap: 5}
journal.number: {width: 10, font: heading, size: 22, leading: 1.3, colour: accent}
journal.label: {before: 0.6}
journal.foot: {gap: 1.6, valign: middle, before: 1.5, size: 10}
journal.tick: {pad: 0 5 0 0}
journal.condition: {gap: 1.6, before: 0.5}
