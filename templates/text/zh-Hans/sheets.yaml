# What is printed for the table: the summary, the mat, the sheets and the cards.

summary:
  glance: 规则速览
  title: "{Turn}流程"
  steps: |
    {deck, select, tarot {1. 翻开一张**预兆**。
    } other {}}1. **{Ally}**出牌，正面朝上。
    1. **{Narrator}**出牌，{secret, select, yes {背面朝上，只讲迹象} other {正面朝上}}。
    1. 把这一幕演到高潮。{backgrounds, select, yes {{narrator}指定一项属性。} other {}}
    1. **{Protagonist}**出牌。{secret, select, yes {亮出所有的牌。} other {}}
    1. 先比点数，再看花色。
    1. 弃掉打出的牌，前移{turn}标记，{table, select, two {互换身份} other {身份向左轮换}}。
  draw: 每次打出手牌后，补到{hand}张。
  value_title: 点数
  value: >-
    {backgrounds, select, yes {先加上属性的修正值。} other {}}比{narrator}的牌大？挑战成功。否则{counter}减1。{aces, select, yes {{deck, select, custom {{lowest}} other {A}}能胜过{courts}{backgrounds, select, yes {，不看修正值} other {}}。} other {}}
  suit_title: 花色
  suit: 与{ally}的牌相同？不论输赢，都把那张牌正面朝上放入{track}。
  ending: 最后一{turn_counted}结束或{counter}为0时，从牌堆翻一张牌{conditions, plural, =0 {。} =1 {，符合下面这条再加一张：} other {，每符合一条再加一张：}}
  compare: >-
    {track}里每张牌算1分，与{conditions, plural, =0 {翻出的牌} other {翻出的**最小**的牌}}比较点数{aces, select, yes {{deck, select, custom {} other {（A算1点）}}} other {}}，再讲尾声。
  sacrifice_title: "{Sacrifice}"
  sacrifice: >-
    {protagonist}可以不出手牌，改出一{companion_counted}（须正面朝上）{sacrifice_recruits, select, yes {} other {，只算点数}}。不补牌。那张牌翻面留在{track}里，照样计分。
  keywords: 受考验的属性下有相关的关键词：多翻一张，取较好的。完全没有：“相关”挑战取较差的，“门槛”挑战必败。花色只看打出的牌。
  tangents: >-
    {own_trigger, select, yes {{when}} other {{sacrifices, select, yes {每次{sacrifice}之后} other {每输掉一幕之后}}}}：掷{die}。掷出{least}{top, select, yes {} other {或以上}}，就查表掷骰，讲讲远方发生的事。
  jokers: 照做，移出游戏，补牌再出。从牌堆翻出的只需换一张。
  two_title: 两人
  two: 一人先出{ally}的牌，补牌，再出{narrator}的牌。每{turn_counted}互换。
  alone_title: 单人
  alone: "{ally}和{narrator}的牌取自牌堆。把每一幕写进日志。"

reference:
  document: 《{title}》卡牌对照表
  title: "{bond, select, yes {这条路通向哪里？} other {你遇见了谁？}}"

mat:
  document: 《{title}》桌垫
  deck: 牌堆
  deck_hint: 出牌后补到{hand}张。
  discards: 弃牌堆
  discards_hint: 牌堆抽完就洗匀再用。
  omens_hint: 每{turn_counted}翻开一张。
  ally_hint: 最先出牌，正面朝上。
  narrator_hint: "{secret, select, yes {出牌时背面朝上。} other {第二个出牌，正面朝上。}}这就是{adversary}。"
  protagonist_hint: 最后出牌，留到高潮。
  counter_hint: 每失败一次减1；减到0，旅程结束。
  counter_cards: 小数字是结局时多抽的张数。
  track_hint: 错开叠放，露出每张牌的牌角。
  ending_elsewhere: 见规则书。
  check: 此线应长50毫米。
  tile: 第{number}块，共{count}块：第{row}行，第{column}列。
  tile_hint: 如有虚线，沿线剪开，再叠到前一块上，对齐图案。

journal:
  document: 《{title}》日志
  title: 日志
  introduction: 每{turn_counted}先记下前两张牌，把这一幕写到高潮。然后出牌，勾选结果，再写完结尾。
  won: 挑战成功
  matched: "{bond, select, yes {留下} other {得到}}{companion}"
  scene: 这一幕
  score: 得分
  difficulty: 难度
  epilogue: 尾声

cards:
  document: 《{title}》卡牌
  see_reference: 详见卡牌对照表。
  role: 身份
  protagonist: 讲出{protagonist}的所想所为。到高潮时出一张牌{sacrifices, select, yes {，手牌或正面朝上的{companion}都可以} other {}}。
  ally: 最先出牌，正面朝上。{bond, select, yes {你的牌就是所在之处。替搭档说话。} other {扮演牌上的{character}，帮助{protagonist}。}}
  narrator: >-
    第二个出牌，{secret, select, yes {背} other {正}}面朝上。描述这个世界，让牌上的{bond, select, yes {{adversary}} other {{character}}}挡住去路。
  pass: 每{turn_counted}结束后，{table, select, two {互换身份} other {把这张牌传给左手边的玩家}}。
  x_title: X卡
  x: 碰一下这张牌，就能把某段内容从故事里去掉，不必说明理由。
  x_credit: X卡由 John Stavropoulos 设计。
  test_document: 《{title}》双面打印测试
  test_title: 双面打印测试
  test_front: 用打印卡牌时的设置双面打印本页。让另一面朝向自己，对着光看。
  test_back: 看另一面的十字落在两条标尺的什么位置，单位是毫米。如果横向为2、纵向为−1，生成卡牌时就加上 `--back-offset 2,-1`。
  test_across: 横向
  test_down: 纵向
