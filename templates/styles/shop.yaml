# The shop's cover (126 × 100 mm) and screenshots (160 × 120 mm), and cards for a card printer.
release.cover: {fill: cover, colour: title, align: centre}
release.band: {fill: cover}
release.words: {pad: 4 4 3 4}
release.alone: {pad: 4 10 3 10}
release.rule: {before: 0, after: 5}
release.title: {size: 52, shrink: 7, valign: middle, pad: 0, stroke: none}
release.pitch: {font: label, size: 10.5, bold: yes, leading: 1.15, shrink: 7, gap: 2.5}
release.ornament: {height: 7, colour: title}
release.small: {font: label, size: 7, leading: 1.1, valign: bottom, pad: 0 0 1 0}
release.seam: {fill: title}
release.screenshot: {fill: heading 88% paper, colour: paper, align: centre, pad: 2.5 6 1.5 6}
release.headline: {height: 12, valign: middle, font: heading, size: 23, leading: 1.1, shrink: 9}
release.credit: {font: label, size: 7, leading: 1.1, colour: paper}
release.card-bleed: {fill: heading}
release.card-credits: {size: 7.5}
