ranks: {A: Ass, J: Bube, P: Bube, N: Ritter, Q: Dame, K: König}
indices:
  standard: {A: A, J: B, Q: D, K: K}
  tarot: {A: A, P: B, N: R, Q: D, K: K}
suits:
  hearts: Herz
  diamonds: Karo
  spades: Pik
  clubs: Kreuz
  cups: Kelche
  coins: Münzen
  swords: Schwerter
  wands: Stäbe
arcana:
  0: Der Narr
  1: Der Magier
  2: Die Hohepriesterin
  3: Die Herrscherin
  4: Der Herrscher
  5: Der Hierophant
  6: Die Liebenden
  7: Der Wagen
  8: Die Kraft
  9: Der Eremit
  10: Rad des Schicksals
  11: Die Gerechtigkeit
  12: Der Gehängte
  13: Der Tod
  14: Die Mäßigkeit
  15: Der Teufel
  16: Der Turm
  17: Der Stern
  18: Der Mond
  19: Die Sonne
  20: Das Gericht
  21: Die Welt

deck:
  card: "{deck, select, tarot {{rank} der {suit}} other {{suit} {rank}}}"
  the_card: "{card}"
  colour: "{colour, select, red {Rote Karten} black {Schwarze Karten} other {}}"
  joker: Joker
  jokers: "{jokers, plural, one {Der Joker} other {Die Joker}}"
  omens: Omen
  joker_move: >-
    {up, select, yes {Erhöht {counter_accusative} um {steps}, höchstens auf {start}.}
    other {Senkt {counter_accusative} um {steps}.}}
