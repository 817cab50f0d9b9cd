# Characters.
medallion: {radius: 99, colour: paper, align: centre}
medallion.red: {fill: red}
medallion.black: {fill: black}
photo: {align: centre}
index: {font: heading, size: 16, leading: 1, align: centre, hyphenate: no}
index.inline: {size: 12, before: 1}
index.long: {font: body, size: 9.5, bold: yes}
index.suits: {size: 9, leading: 1.15, align: centre}
index.special: {font: heading, size: 10.5, colour: accent, align: centre}
entries: {size: 9.2, stripe: none, before: 1, grow: 0}
entries.cell: {pad: 1.4 0.4, valign: middle}
entries.long-index: {width: 22}
entries.picture-cell: {width: 18, pad: 1.6 2.5 1.6 0}
entries.picture: {width: 13.5, height: 13.5}
specials.index: {width: 13}
specials.picture-cell: {width: 15}
specials.picture: {width: 11.5, height: 11.5}
entry.name: {font: heading, size: 11.5, leading: 1.15, colour: heading, hyphenate: no, keep-next: yes}
entry.aside: {font: body, size: 9.5, bold: no, caps: no, tracking: 0, italic: yes, colour: ink}
entry.description: {italic: yes}
entry.prompt: {before: 0.3}
gallery.heading: {}
gallery.row: {gap: 5, before: 3.5, after: 3.5, size: 9, leading: 1.16, align: centre}
gallery.entry: {width: 54.3, align: centre, hyphenate: no}
gallery.title: {width: 54.3, fill: tint, radius: 2, pad: 4, valign: middle, align: centre}
gallery.suits: {size: 30, leading: 1.2}
gallery.group: {align: centre, before: 0, after: 1, size: 16, keep-next: no}
gallery.detail: {italic: yes}
gallery.frame: {width: 17.5, height: 17.5, pad: 1.75, colour: ornament}
gallery.picture: {width: 14, height: 14}
gallery.photo: {valign: bottom, after: 1.5}
gallery.index: {font: label, size: 9.5, bold: yes, leading: 1.1, keep-next: yes}
gallery.large-index: {font: heading, size: 20, leading: 1.1, keep-next: yes}
gallery.name: {after: 0.6}
gallery.head: {gap: 2, valign: middle, after: 0.6}
gallery.rank: {font: heading, size: 15, align: right}
gallery.symbols: {size: 11, align: left}
gallery.prompts: {align: left, hyphenate: yes, before: 1, pad: 1 0 0 0, stroke: ornament, stroke-width: 0.35, sides: top}

# The rulebook. Its pages are laid out at 139.7 × 210 mm, which A5 and half Letter share.
book: {pad: 13.5 13 21.5 13, align: justify, hyphenate: yes}
book.art: {fit: cover}
book.footer: {before: 4}
book.footer-row: {valign: middle}
running-title: {height: 4.5, valign: middle, font: label, size: 7, bold: yes, caps: yes, tracking: 0.08, colour: heading}
folio: {width: 10, size: 10, colour: accent, align: left}
tailpiece: {align: centre}
tailpiece.picture: {height: 11, colour: ornament}
spot: {grow: 1, min-height: 26, height: 66, colour: ornament}
opening: {before: 10, after: 3.5, keep: yes, keep-next: yes, need: 80}
opening.picture: {align: centre, after: 2.5, colour: ornament}
story: {before: 10, after: 4, keep: yes, keep-next: yes, need: 175}
story.picture: {align: centre, after: 4, colour: ornament}
story.title: {}
dedication: {valign: middle, align: centre, hyphenate: no, pad: 13.5 25 60 25}
dedication.ornament: {width: 8, height: 8, after: 5, colour: ornament}
dedication.words: {size: 13, italic: yes}
chapter: {gap: 3, valign: middle, pad: 0 0 2 0, stroke: ornament, stroke-width: 0.9, sides: bottom, before: 10, after: 3.5, keep-next: yes, need: 62, align: left}
chapter.title: {}
chapter.alone: {pad: 1.5 0}
chapter.ornament: {width: 9, height: 9, colour: ornament}
contents.page-box: {grow: 1}
contents: {align: left, hyphenate: no, grow: 1, after: 5}
contents.entry: {pad: 0.4 0, stroke: ornament 45% paper, stroke-width: 0.35, sides: bottom, gap: 3, valign: middle, grow: 1}
contents.title: {size: 11.5, colour: heading}
contents.page: {width: 10, size: 11.5, align: right, colour: accent}
contents.welcome: {fill: tint, radius: 2, pad: 3.5 4, italic: yes, align: left, keep: yes}
premise: {after: 2}
premise.lead: {size: 12, colour: heading, align: left, hyphenate: no, after: 2.5}
facts: {fill: tint, radius: 2, pad: 2.5 4, before: 3, after: 3, align: centre}
fact: {}
question.item: {align: left}
drawn.row: {fill: tint, radius: 2, pad: 3 2 2 2, gap: 2, valign: top, align: centre, before: 1.5, after: 2.5, keep-next: yes, hyphenate: no}
drawn: {width: 20}
drawn.card: {width: 17, min-height: 23.5, fill: paper, stroke: ink 60% paper, stroke-width: 0.5, radius: 1.6, pad: 1.2, after: 1}
drawn.wide: {width: 23}
drawn.wide-card: {width: 23, min-height: 28, valign: middle}
drawn.rank: {size: 9, bold: yes, leading: 1.1, after: 1}
drawn.suit: {size: 8.5, leading: 1.1, after: 1}
drawn.narrow-link: {width: 15.5, min-height: 28}
drawn.marked: {stroke: accent, stroke-width: 1.3}
drawn.index: {size: 11, bold: yes, leading: 1, align: left, after: 2}
drawn.picture: {width: 12, height: 12}
drawn.pip: {size: 24, leading: 1.2}
drawn.caption: {size: 8.5, leading: 1.1}
drawn.link: {width: 18, min-height: 23.5, valign: middle, size: 9, leading: 1.1, italic: yes}
ending: {before: 2, after: 2}
ending.title: {font: heading, size: 14, leading: 1.15, colour: heading, after: 0.6, keep-next: yes}
ending.text: {italic: yes}
credits: {size: 9.5, align: left, hyphenate: no}
credits.licence: {before: 4, after: 4, pad: 2.5 0, stroke: ornament, stroke-width: 0.6, sides: top bottom}
credits.logo: {before: 6, colour: heading}
log: {grow: 1, stripe: none}
log.cell: {pad: 3.2 1.2, min-height: 10.3, valign: middle}
map: {grow: 1, stroke: ornament, stroke-width: 0.9, radius: 3, pad: 5, valign: bottom, align: right}
map.emblem: {width: 20, height: 20, colour: ornament}
ruled: {height: 4, grow: 1, stroke: ornament, stroke-width: 0.35, sides: bottom}

cover: {fill: cover, colour: title, align: centre, pad: 13}
cover.art: {fit: cover}
cover.title: {height: 32, valign: bottom, font: heading, size: 46, leading: 1.02, shrink: 12}
cover.words: {height: 27, pad: 2 6 0 6, size: 11.5, shrink: 8}
cover.subtitle: {font: label, size: 10.5, bold: yes, caps: yes, tracking: 0.14, after: 2.5}
cover.tagline: {italic: yes}
cover.middle: {grow: 1, valign: middle, pad: 2 0 5 0}
cover.picture: {grow: 1, colour: title}
cover.foot: {height: 19, valign: bottom, size: 8, shrink: 7}
cover.author: {font: label, size: 8.5, bold: yes, tracking: 0.04, after: 1}
cover.notice: {leading: 1.2}
cover.logo: {after: 3, colour: title}
cover.finished: {fill: cover}
# With no drawing, the words stand in the middle of the page. Over a designer's picture they stand on plates.
cover.bare-title: {height: 70}
cover.bare-foot: {colour: title}
cover.rule: {height: 0.1, width: 24, stroke: ornament, stroke-width: 1.5, sides: top, before: 5, after: 3}
cover.over-picture: {pad: 12, shrink: 8}
cover.plate: {fill: cover, colour: title, pad: 4 5}
cover.plate-title: {font: heading, size: 34, leading: 1.05, after: 1.5}
cover.plate-foot: {size: 8, pad: 2.5 4}
summary: {align: left, hyphenate: no, shrink: 8.5}
blurb.page: {}
blurb: {align: left, size: 11.5}
blurb.title: {align: centre, before: 0, after: 4, size: 20, keep-next: no}
blurb.facts: {align: centre, before: 4, pad: 3 0 0 0, stroke: ornament, stroke-width: 0.6, sides: top}
blurb.logo: {align: centre, before: 5, colour: heading}
back.finished: {fill: cover}
back: {fill: cover, pad: 14 12 14 12, valign: middle, shrink: 8.5}
back.crowded: {leading: 1.17, shrink: 7}
back.panel: {fill: paper, radius: 3, pad: 7 8}
back.label: {keep-next: yes}
back.title: {font: heading, size: 17, leading: 1.1, colour: heading, before: 5, after: 2.2, keep-next: yes}
back.outcomes: {align: centre, gap: 2, fill: tint, radius: 2, pad: 2.5 2, before: 2.5}
back.outcome: {font: heading, size: 12, colour: heading}
