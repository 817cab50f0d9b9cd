ranks: {A: ace, J: jack, P: page, N: knight, Q: queen, K: king}
indices:
  standard: {A: A, J: J, Q: Q, K: K}
  tarot: {A: A, P: P, N: Kn, Q: Q, K: K}
suits:
  hearts: hearts
  diamonds: diamonds
  spades: spades
  clubs: clubs
  cups: cups
  coins: coins
  swords: swords
  wands: wands
arcana:
  0: The Fool
  1: The Magician
  2: The High Priestess
  3: The Empress
  4: The Emperor
  5: The Hierophant
  6: The Lovers
  7: The Chariot
  8: Strength
  9: The Hermit
  10: Wheel of Fortune
  11: Justice
  12: The Hanged Man
  13: Death
  14: Temperance
  15: The Devil
  16: The Tower
  17: The Star
  18: The Moon
  19: The Sun
  20: Judgement
  21: The World

deck:
  card: "{rank} of {suit}"
  the_card: the {card}
  colour: "{colour, select, red {Red cards} black {Black cards} other {}}"
  joker: Joker
  jokers: "{jokers, plural, one {The joker} other {Jokers}}"
  omens: Omens
  joker_move: "{up, select, yes {Raise {counter} by {steps}, to {start} at most.} other {Lower {counter} by {steps}.}}"
