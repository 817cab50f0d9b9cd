ranks: {A: as, J: valet, P: valet, N: cavalier, Q: dame, K: roi}
indices:
  standard: {A: A, J: V, Q: D, K: R}
  tarot: {A: A, P: V, N: C, Q: D, K: R}
suits:
  hearts: cœur
  diamonds: carreau
  spades: pique
  clubs: trèfle
  cups: coupes
  coins: deniers
  swords: épées
  wands: bâtons
arcana:
  0: Le Mat
  1: Le Bateleur
  2: La Papesse
  3: L’Impératrice
  4: L’Empereur
  5: Le Pape
  6: L’Amoureux
  7: Le Chariot
  8: La Force
  9: L’Hermite
  10: La Roue de Fortune
  11: La Justice
  12: Le Pendu
  13: La Mort
  14: Tempérance
  15: Le Diable
  16: La Maison Dieu
  17: L’Étoile
  18: La Lune
  19: Le Soleil
  20: Le Jugement
  21: Le Monde

deck:
  # Neither case needs an elision, whatever the suit starts with.
  card: "{deck, select, tarot {{rank} des {suit}} other {{rank} ({suit})}}"
  the_card: "{card}"
  colour: "{colour, select, red {Cartes rouges} black {Cartes noires} other {}}"
  joker: Joker
  jokers: "{jokers, plural, one {Le joker} other {Les jokers}}"
  omens: Présages
  joker_move: >-
    {up, select, yes {Gagnez} other {Perdez}} {steps, plural, one {# point} other {# points}}
    {counter_some}{up, select, yes {, sans dépasser {start}} other {}}.
