draft:
  gap: "［待写］"

credit:
  line: 规则改编自 W.H. Arthur 的 *Guided by the Sun*，依 [CC BY 4.0](https://creativecommons.org/licenses/by/4.0) 许可使用。
  short: 改编自 W.H. Arthur 的 *Guided by the Sun*，CC BY 4.0。
  edition: >-
    {draft, select, yes {草稿{numbered, select, yes { {version}} other {}}}
    other {{numbered, select, yes {版本 {version}} other {}}}}
  by: 作者：{author}
  icons: >-
    图标作者：{authors}，来自 [game-icons.net](https://game-icons.net)，以 CC BY 3.0 许可发布（https://creativecommons.org/licenses/by/3.0）。

book:
  name: 《{title}》规则书
  page: （第{page}页）
  contents: 目录
  welcome: >-
    {table, select, alone {开局前请先通读本书。} other {只需一人事先读完本书，玩到哪一步，再给大家讲哪一步。}}开局以后，看{summary_on_back, select, yes {封底} other {[规则速览](#summary)}}和桌垫就够了。{daggers, select, yes {标有剑号（†）之处是本书的[补充裁定](#rulings)。} other {}}
  back: 封底
  any_suit: 任意花色
  log: 旅途日志
  log_event: 发生了什么
  map: 旅途地图

credits:
  title: 致谢与许可
  system: >-
    本游戏的规则基于 W.H. Arthur (https://aryl-ether.itch.io/) 的 *Guided by the Sun*，原作以 CC BY 4.0
    (https://creativecommons.org/licenses/by/4.0) 许可发布。规则经过改写、增补和翻译，W.H. Arthur 并未为本游戏背书。这套系统源自 W.H.
    Arthur 的 *The Sol Survivor* (https://aryl-ether.itch.io/the-sol-survivor)。
  backgrounds: 背景、关键词和插曲的机制改编自游戏 *Suldokar’s Wake*，未使用其任何文字或设定。
  safety: X卡（X-Card）由 John Stavropoulos 设计，界线与帷幕（Lines and Veils）由 Ron Edwards 提出，改剧本（Script Change）由 Beau Jágr Sheldon 设计。本书用自己的话作了转述。
  tool: 本作用 gbts-print 制作。其内置的规则文字、中文译文和装饰图案均由人工智能模型生成，以 CC BY 4.0 许可发布。随附字体采用 SIL Open Font License 许可。
  tool_without_art: >-
    本作用 gbts-print 制作。其内置的规则文字和中文译文均由人工智能模型生成，以 CC BY 4.0 许可发布。随附字体采用 SIL Open Font License 许可。

pamphlet:
  name: "{title}：折页"
  what: 不需要主持人，一幕接一幕，讲述一段旅程和它的使命。只需{deck, select, standard {一副扑克牌} tarot {一副塔罗牌} other {本游戏的专用牌}}和纸笔。
  setup: |
    {deck, select, tarot {1. 把22张大阿卡纳单独洗成一叠，这就是**预兆**。
    } other {}}1. 把{deck, select, tarot {其余的牌} other {整副牌}}{jokers, plural, =0 {{deck, select, standard {（不含鬼牌）} other {}}} other {连同#张鬼牌}}洗匀，{table, select, alone {抽**{hand}张**作为手牌} other {给每人发**{hand}张**，手牌保密}}。
    1. 把**{counter}设为{start}**，并留出一排空位，作为{track}。
    1. {lengths}
    1. 回答下面的问题{backgrounds, select, yes {，再选择一个背景} other {}}。{table, select, alone {} two {
    1. 决定由谁先扮演{protagonist}。} other {
    1. 决定由谁先扮演{protagonist}。其左手边依次是{ally}和{narrator}。}}
  safety: "{table, select, alone {先想好哪些内容不写进故事。任何内容都可以跳过，也可以随时停下。} other {先商定哪些内容不出现，哪些只一笔带过。任何人都可以删去某个内容、暂停或离席，无需说明理由。}}"
  ranks: 点数从1起依次为{ranks}。每张牌代表什么，请查名单。
  tangents: 掷骰表随规则书提供；没有时，略过这次掷骰即可。
  more: 更多内容见规则书。
