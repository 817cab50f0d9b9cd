# The pamphlet is laid out at 279.4 × 210 mm. Its folds fall at 93.1 and 186.3 on Letter, and at 90.2 and 189.2 on A4,
# so no panel comes within 3 mm of either.
pamphlet: {size: 9.8, leading: 1.2, align: left, hyphenate: yes}
pamphlet.left: {x: 7, y: 7, width: 79.5}
pamphlet.middle: {x: 97.7, y: 7, width: 84}
pamphlet.right: {x: 192.9, y: 7, width: 79.5}
pamphlet.front: {x: 198, y: 7, width: 74.4}
pamphlet.panel: {height: 196}
pamphlet.large: {}
pamphlet.footer: {pad: 1 0 0 0, stroke: ornament, stroke-width: 0.6, sides: top}
pamphlet.title: {height: 23, shrink: 8, fill: cover, colour: title, pad: 2 3, font: heading, size: 27, leading: 1.02, align: centre, valign: middle, hyphenate: no, after: 2.5}
pamphlet.subtitle: {font: label, size: 9, bold: yes, caps: yes, tracking: 0.1, colour: accent, align: centre, after: 1}
pamphlet.tagline: {italic: yes, size: 10, align: centre, hyphenate: no, after: 1}
pamphlet.facts: {align: centre, after: 2.5}
pamphlet.picture: {grow: 1, min-height: 30, width: 74.4, align: centre, colour: ornament, after: 3}
pamphlet.cover: {min-height: 60}
pamphlet.premise: {}
pamphlet.gap: {grow: 1, pad: 2 0 0 0, valign: middle, align: centre}
pamphlet.spot: {grow: 1, min-height: 30, width: 52, colour: ornament}
pamphlet.heading: {colour: heading, before: 4, after: 1.8, pad: 0 0 0.8 0, stroke: ornament, stroke-width: 0.8, sides: bottom}
pamphlet.item: {after: 1.3}
pamphlet.entry: {after: 0.7}
pamphlet.background: {before: 1.2, keep-next: yes}
pamphlet.aside: {italic: yes, before: 1.5}
pamphlet.group: {before: 2, after: 1, size: 10}
pamphlet.detail: {size: 8.5}
pamphlet.character: {gap: 1.2, after: 0.9, leading: 1.14}
pamphlet.rank: {width: 4.6, bold: yes, align: right, hyphenate: no}
pamphlet.long-rank: {width: 15}
pamphlet.ending: {pad: 2 3 2 4, before: 1.5, after: 1.5}
pamphlet.ending-title: {size: 12}
pamphlet.track: {before: 2.5, after: 1}
pamphlet.steps: {gap: 0.8, after: 0.8}
pamphlet.step: {width: 5.8, height: 5.8, stroke: ornament, stroke-width: 0.7, radius: 1, align: centre, valign: middle, font: label, size: 8, leading: 1}
pamphlet.credits: {size: 7, before: 3, pad: 1.5 0 0 0, stroke: ornament, stroke-width: 0.5, sides: top, hyphenate: no}
