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
code: {font: code, size: 8, leading: 1.2, align: left, bold: no, italic: no, hyphenate: no, before: 2, after: 3}
code-span: {font: code}
quote: {italic: yes, pad: 0.5 4 0.5 4, stroke: ornament, stroke-width: 1.5, sides: left, before: 2.5, after: 2.5}
rule: {height: 0.1, stroke: ornament, sides: top, before: 3.5, after: 3.5}
figure: {align: centre, before: 3, after: 3}
caption: {size: 9, italic: yes, align: centre, hyphenate: no, before: 1.5}
footnote: {size: 8.5, leading: 1.2, align: left, bold: no, italic: no, caps: no, after: 1}
drawn-cards: {before: 3, after: 3.5}
epigraph: {italic: yes, align: left, hyphenate: no, pad: 0 6 0 18, before: 2, after: 5, keep: yes}
epigraph.source: {size: 9, italic: no, colour: accent, align: right}
columns: {gap: 6, align: left, before: 2, after: 3}
scene-break: {before: 4, after: 4, keep-next: yes}
scene-break.ornament: {height: 6, align: centre, colour: ornament}
term: {bold: yes, after: 0.5, keep-next: yes}
definition: {pad: 0 0 0 5, after: 2}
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

# Tables. One styled NAME has NAME.head, NAME.row and NAME.cell for its parts.
table: {size: 9.5, leading: 1.22, align: left, stripe: tint, before: 2.5, after: 3.5}
table.title: {bold: yes, colour: heading, before: 3, after: 0, keep-next: yes}
table.head: {font: label, size: 7.2, bold: yes, caps: yes, tracking: 0.05, colour: accent, hyphenate: no, stroke: accent, stroke-width: 0.9, sides: bottom}
table.row: {stroke: ornament, stroke-width: 0.35, sides: bottom}
table.cell: {pad: 1.2 1.5}
cell: {}
figures: {align: centre, keep: yes, size: 10.5}
figures.cell: {valign: middle}
odds: {size: 9.5}
odds.cell: {pad: 0.8 1}
