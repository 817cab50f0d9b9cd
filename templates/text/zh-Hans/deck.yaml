ranks:
  A: A
  J: J
  P: 侍从
  N: 骑士
  Q: "{deck, select, tarot {王后} other {Q}}"
  K: "{deck, select, tarot {国王} other {K}}"
indices:
  standard: {A: A, J: J, Q: Q, K: K}
  tarot: {A: A, P: 侍, N: 骑, Q: 后, K: 王}
suits:
  hearts: 红桃
  diamonds: 方块
  spades: 黑桃
  clubs: 梅花
  cups: 圣杯
  coins: 星币
  swords: 宝剑
  wands: 权杖
arcana:
  0: 愚者
  1: 魔术师
  2: 女祭司
  3: 女皇
  4: 皇帝
  5: 教皇
  6: 恋人
  7: 战车
  8: 力量
  9: 隐士
  10: 命运之轮
  11: 正义
  12: 倒吊人
  13: 死神
  14: 节制
  15: 恶魔
  16: 高塔
  17: 星星
  18: 月亮
  19: 太阳
  20: 审判
  21: 世界

deck:
  card: "{suit}{rank}"
  the_card: "{card}"
  colour: "{colour, select, red {红色牌} black {黑色牌} other {}}"
  joker: 鬼牌
  jokers: 鬼牌
  omens: 预兆
  joker_move: "{up, select, yes {{counter}加{steps}，最多加到{start}。} other {{counter}减{steps}。}}"
