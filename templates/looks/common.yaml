# The fonts and styles that every look starts from. The styles themselves are in ../styles.

fonts: {code: [fira-mono]}

# Tried for any character that a look's own fonts lack.
fallback:
  - noto-sans
  - {family: noto-sans-symbols-2, symbols: yes}
  - {family: noto-emoji, symbols: yes}
  - {family: noto-sans-sc, upright: yes}

# What a script needs in any look. Its fonts come first, so that digits and quotation marks match the text round them.
languages:
  zh:
    fonts: {body: [{family: noto-sans-sc, upright: yes, without: "♥♦♠♣♡♢†"}]}
    styles:
      book: {size: 10, leading: 1.55}
      entries: {leading: 1.4}
      cast: {leading: 1.3}
      gallery.row: {size: 8.8, leading: 1.4}
      pamphlet: {size: 9.2, leading: 1.4}
      pamphlet.character: {leading: 1.35}
    editions:
      # Its letters are darker than Latin ones of the same size.
      low-ink:
        styles: {book: {size: 9.3, leading: 1.68}, gallery.row: {size: 8.2, leading: 1.5}, premise.lead: {size: 10.5}}
