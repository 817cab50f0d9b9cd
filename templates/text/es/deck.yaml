ranks: {A: as, J: jota, P: sota, N: caballero, Q: reina, K: rey}
indices:
  standard: {A: A, J: J, Q: Q, K: K}
  tarot: {A: A, P: S, N: C, Q: Ra, K: R}
suits:
  hearts: corazones
  diamonds: diamantes
  spades: picas
  clubs: tréboles
  cups: copas
  coins: oros
  swords: espadas
  wands: bastos
arcana:
  0: El Loco
  1: El Mago
  2: La Sacerdotisa
  3: La Emperatriz
  4: El Emperador
  5: El Hierofante
  6: Los Enamorados
  7: El Carro
  8: La Fuerza
  9: El Ermitaño
  10: La Rueda de la Fortuna
  11: La Justicia
  12: El Colgado
  13: La Muerte
  14: La Templanza
  15: El Diablo
  16: La Torre
  17: La Estrella
  18: La Luna
  19: El Sol
  20: El Juicio
  21: El Mundo

deck:
  card: "{rank} de {suit}"
  the_card: "{card}"
  colour: "{colour, select, red {Cartas rojas} black {Cartas negras} other {}}"
  joker: Comodín
  jokers: "{jokers, plural, one {El comodín} other {Comodines}}"
  omens: Presagios
  joker_move: "{up, select, yes {Ganan {steps} de {counter}, sin pasar de {start}.} other {Pierden {steps} de {counter}.}}"
