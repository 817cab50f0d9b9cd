labels:
  protagonist: "{Protagonist}"
  ally: "{Ally}"
  narrator: "{Narrator}"
  counter: "{Counter}"
  track: "{Track}"
  turn: "{Turn}"
  turns: "{Turn}数"
  adversary: 对手
  as_ally: 作为{ally}
  as_adversary: 作为对手
  card: 牌
  character: 角色
  example: 示例
  players: 人数
  time: 时长
  notes: 笔记

length:
  each: "{players}人局{turns}{turn_counted}"
  line: "{same, select, yes {建议玩{longest}{turn_counted}。} other {建议的长度是{lengths}。}}"
  hours: >-
    {same, select, yes {{long, plural, =0.5 {约半小时} other {约#小时}}}
    other {{short, number}至{long, number}小时}}
  players: "{player_range, select, yes {{fewest}至{most}} other {{most}}}人"

premise:
  title: 故事
  how: |
    ## 怎么玩

    《{title}》是一款供{player_range, select, yes {{fewest}至{most}} other {{most}}}人游玩的故事游戏，不设主持人，也不用准备。你们轮流扮演{protagonist}，共同讲述一段肩负使命的旅程。

    每{turn_counted}，纸牌都会带来两个角色：一个相助，一个挡路。大家演出这场相遇，再由一张牌决定结果，以及帮手是否同行。旅程结束时，抽牌决定使命的成败：{companion}越多，胜算越大。
  need: |
    ## 所需物品

    - {deck, select,
      standard {一副52张的扑克牌，{jokers, plural, =0 {去掉大小王} other {另加#张鬼牌（大小王）}}。}
      tarot {一副78张的塔罗牌{jokers, plural, =0 {} other {，另找#张备用牌充当鬼牌}}。}
      other {本游戏专用的{cards}张牌{jokers, plural, =0 {} other {，以及#张鬼牌}}。}}
    - 两枚标记（如硬币），记录{counter}{start, plural, =6 {（也可用六面骰）} other {}}和{turn}数。
    - 本套件中的问卷、卡牌对照表和桌垫，再加一支笔。{backgrounds, select, yes {
    - 背景资料页{dice_count, plural, =0 {} =1 {，以及一颗{dice}} other {，以及这几种骰子：{dice}}}。} other {}}

safety:
  title: 安心游玩
  text: |
    即兴的故事会走向哪里，谁也说不准，有时难免碰到某个人的痛处。同桌的人比故事更要紧。布置游戏之前，请朗读下面四种工具，并约好大家都可以使用。无论用哪一种，都不必说明理由。

    **界线与帷幕。**“界线”是完全不进入故事的题材。“帷幕”是可以发生、但不正面描写的题材：镜头移开，事后再接着讲。请每个人说出或用纸条写下自己的界线与帷幕，记在问卷上。以后随时可以补充。

    **X卡。**在纸片上画一个X，放在人人够得着的地方。只要有人碰它，刚才出现的内容就从故事里去掉。换成别的，接着玩。

    **改剧本。**任何人都可以喊“暂停”，休息一下；喊“倒带”，退回去换个讲法；或者喊“快进”，跳过这一段。

    **来去自由。**任何人都可以离席，离开片刻或不再回来都行。如果剩下不足三人，就停止游戏，或直接进入结局。

    游戏结束后，花几分钟问问彼此玩得怎么样。

setup:
  title: 游戏布置
  steps: |
    1. 铺好桌垫，把卡牌对照表放在人人够得着的地方。{deck, select, tarot {
    1. 挑出22张大阿卡纳，洗匀后背面朝上单独放成一叠，这就是**预兆**。} other {}}
    1. 把{deck, select, tarot {其余56张牌} other {整副牌}}{jokers, plural, =0 {} other {连同鬼牌一起}}洗匀，给每人发**{hand}张**。手牌不要给别人看。剩下的牌背面朝上作为牌堆，旁边留出弃牌的位置。
    1. 把**{counter}设为{start}**。
    1. 在牌堆旁或桌垫上留出一排空位，作为{track}。以后每有{companion}加入，就把那张牌放在这里。
    1. 商定这段旅程要玩多少{turn_counted}†，写在问卷上。
    1. 一起回答[问卷](#questionnaire)。{backgrounds, select, yes {
    1. 为{protagonist}选择一个[背景](#backgrounds)。} other {}}
    1. 决定由谁先扮演{protagonist}。其左手边的玩家担任{ally}，再下一位担任{narrator}†。
  length_title: 旅程要多长？
  length: >-
    {same, select, yes {{player_range, select, yes {不论几个人玩，都} other {}}建议玩{longest}{turn_counted}。}
    other {下表是不同人数下的建议长度。}}长度对胜算的影响最大：旅程越长，越有机会结识{companion}，也越容易失去{counter}。
  counter_title: "{Counter}"
  counter: "{counter}由大家共用，开局时为{start}。{protagonist}每有一次挑战失败，就减1。减到0时，旅程提前结束。"

questionnaire:
  title: 问卷
  document: 《{title}》问卷
  introduction: 启程之前，先一起塑造属于你们的{protagonist}和世界。大家轮流来：读出一个问题，给出自己的回答，再请其他人补充，一两句话就够。把答案写在问卷上，放在看得见的地方：人人都要扮演这个角色，有了这些答案，演出来的才是同一位。
  marks: "{judged, select, yes {带标记的答案到[结局](#ending)时还会用到，所以要写能在故事里见分晓的事。} other {}}"
  name: "{protagonist}叫什么名字？长什么模样？"
  weakness: 什么弱点或限制拖累着{protagonist}？
  world: 这个世界有什么奇异、可爱或危险之处？请每人添一个细节。
  mission: "{protagonist}打算怎样达成目标？为什么非远行不可？"
  partner: 一路陪着{protagonist}的搭档是谁？是什么把彼此连在一起？
  sum_up_partner: 用一句话说，一路陪着{protagonist}的搭档是谁？
  sum_up_weakness: 用一句话说，{protagonist}必须面对什么弱点或限制？
  sum_up_mission: 用一句话说，{protagonist}此行要做成什么事？
  mark_mission: 使命 · 影响结局
  mark_weakness: 弱点 · 影响结局
  portrait: 画像
  length: 商定的{turn}数
  lines: 界线
  lines_hint: 绝不出现在故事里
  veils: 帷幕
  veils_hint: 只在幕后发生

roles:
  title: 三种身份
  text: |
    身份共有三种，谁也不会一直担任同一种。每{turn_counted}结束后，各身份都按顺时针交给下一位玩家，手牌则留在自己手里†。

    ## {Protagonist}

    你扮演踏上旅程的那一位，所想、所说、所做都由你来讲。在你之前和之后，别人也会扮演这个角色，所以请忠于问卷，也忠于故事里已有的表现。决定这一幕结果的那张牌，由你打出。

    ## {Ally}

    你扮演自己那张牌上的角色，在途中与{protagonist}相遇，并一直帮忙到这一{turn_counted}结束。给这个角色一副自己的腔调，再给一个愿意出手的理由。

    ## {Narrator}

    你描述地点、天气、人群，以及每个举动的后果。除了{protagonist}和{ally}的所想所为，一切都归你讲。你那张牌上的角色也由你扮演，这就是**对手**。请借这个角色，在路上设下一道挑战。{bystanders, select, yes {

    ## 其他玩家

    四人或更多人一起玩时，总有人暂时没有身份。你们可以补充细节、提出问题，也可以替路人和已经加入的{companion}说话。} other {}}

turn:
  title: "{Turn}流程"
  steps: |
    每{turn_counted}都是旅途中的一段路，用一场戏讲完。故事里可能只过了一个钟头，也可能过了整整一季。

    {deck, select, tarot {1. **翻开预兆。**翻开最上面的一张预兆，{omens, select, yes {在卡牌对照表上读出它的文字，让它} other {一起看看牌面，让眼前的画面}}为这一幕定下基调。用过的预兆不要混进弃牌堆，用完了就重新洗匀。
    } other {}}1. **{Ally}出牌**，正面朝上†，在卡牌对照表上找到对应的角色，把介绍读给大家听。
    1. **{Narrator}出牌**，{secret, select, yes {背面朝上，默默查看对应的角色。其他人会在故事里遇见这位对手，至于牌有多大，就只能猜了。} other {正面朝上，同样找到对应的角色，这就是对手。}}
    1. **演出这一幕。**{narrator}交代地点。先让{protagonist}与{ally}相遇，再让麻烦一步步逼近。用角色的口吻说话，互相提问，顺着回答往下讲。
    1. **{Protagonist}出牌**，时机是这一幕的高潮，或故事需要的任何时候。{secret, select, yes {直到这时，{narrator}才翻开自己的牌。} other {}}[判定结果](#resolution)，再一起讲出事情如何收场。
    1. **收牌，轮换。**除了该留在{track}里的牌，打出的牌都放进弃牌堆†。按顺时针轮换身份，开始下一{turn_counted}。

    每当你从手里打出一张牌，就把手牌补到{hand}张。牌堆抽完了，就把弃牌洗匀再用†。
  advice_title: 没思路了？
  advice: 从角色条目里的提示讲起。想一想：此时此地，这个角色想从{protagonist}那里得到什么？等大家都说得出赢了会怎样、输了又会怎样，就该打出最后那张牌了。

resolution:
  title: 判定结果
  text: |
    {protagonist}打出的牌要回答两个互不相干的问题。每次都要两项全查：事情办砸了，照样可能交到朋友。

    ## 挑战成功了吗？

    与{narrator}的牌比较**点数**。{deck, select,
      standard {J算11点，Q算12点，K算13点。}
      tarot {侍从算11点，骑士12点，王后13点，国王14点。}
      other {从1点起，由小到大依次是{ranks}。}}{backgrounds, select, yes {[背景](#backgrounds)可能会改变结果。} other {}}

    - **更大：**{protagonist}战胜挑战，或有好事发生，或两者兼有。
    - **相等或更小：**{protagonist}勉强脱身，或有坏事发生，或两者兼有。**{counter}减1。**平局一律算输。

    ## {Ally}会留下吗？

    与{ally}的牌比较**花色**。花色相同，那个角色就成为{companion}，从此一路同行：把那张牌正面朝上放入{track}。花色不同，就各奔前程。{by_suit, select, yes {} other {只有颜色相同还不够，颜色只用来查这张牌是哪个角色。}}
  aces_title: "{deck, select, custom {以小胜大} other {A牌的大小}}"
  aces: >-
    {deck, select,
    custom {最小的牌“{lowest}”只算1点，但不论由谁打出，遇上{courts}都能获胜。遇上其他牌时，它就只是1点。}
    other {A算1点，输给2至10的任何一张牌。但不论由谁打出，它遇上{courts}都能获胜。}}
  sacrifice: |
    ## 牺牲

    {protagonist}可以不出手牌，改为打出{track}里任意一{companion_counted}，只要那张牌还正面朝上。这个角色将为使命献身。讲讲事情的经过，郑重对待这一刻。

    这张牌按本身的点数计算，所以牺牲了也可能会输。{sacrifice_recruits, select, yes {花色也照常计算，花色相同仍能得到新的{companion}†。} other {即使花色相同，牺牲也不会带来新的{companion}†。}}手牌没有减少，因此不用补牌。把这张牌翻成背面朝上，留在{track}里：它不能再次打出，但结局时照样计分。{tangents, select, yes {然后掷骰，看看有没有[插曲](#backgrounds)。} other {}}
  jokers: 鬼牌和其他牌一样拿在手里，轮到你的身份出牌时就可以打出。打出后立即亮明，照上面写的做，再把它移出游戏，补满手牌，重新出牌。从牌堆直接翻出的鬼牌（例如结局抽牌时）没有效果：放到一旁，另翻一张。

conditions:
  mission: "{protagonist}完成了使命。"
  weakness: "{protagonist}正视了自己的弱点。"
  counter: >-
    {least, plural, =1 {{again, select, yes {{counter}还有剩余（这一条再算一次）。}
    other {{counter}还有剩余。}}} other {{counter}不低于#。}}
  companions: 至少有{least}{companion_counted}加入。
  story: 大家都认为这张牌当之无愧。

ending:
  title: 旅程的终点
  when: 玩满商定的{turn}数，或故事显然已经走到终点时，旅程就结束了。{counter}减到0时，旅程也会提前结束：先演完这一幕（{ally}仍有可能加入），再照常抽牌决定结局。
  score: "**计算得分。**{track}里每张牌算1分，正面朝上、背面朝上都一样。"
  draw: >-
    **从牌堆抽牌。**翻开一张牌{conditions, plural, =0 {。} =1 {；如果符合下面这一条，再多翻一张：}
    other {；下面各条每符合一条，再多翻一张：}}
  judged: "{judged, select, yes {故事里做到了就打勾，至于成果能否保住，由抽牌决定†。} other {}}"
  compare: >-
    **确定难度。**难度就是{conditions, plural, =0 {这张牌的点数。}
    other {所抽的牌中最小的点数，所以抽得越多越有利。}}{aces, select, yes {{deck, select, custom {最小的那种牌}
    other {A}}在这里一律算1点†。} other {}}拿得分与难度比较。不足2分不可能成功，0分必定失败。
  success:
    name: 成功
    when: 得分高于难度
    text: 使命达成，成果也保住了。最先起变化的是什么？
  bittersweet:
    name: 悲喜交加
    when: 得分等于难度
    text: 赢得了一些，也永远失去了一些。代价是什么？又是谁付出的？
  failure:
    name: 失败
    when: 得分低于难度
    text: 使命落空了。这段旅程留下了什么？还有谁记得？
  epilogue: |
    ## 尾声

    大家轮流讲讲后来的事，每人几句。从最后扮演{protagonist}的玩家开始，依次向左†。一直讲到每{companion_counted}都有了交代，背面朝上的也不要落下。然后，合上这本书。

characters:
  title: 登场角色
  introduction: >-
    {by_suit, select, yes {每张牌都是一个不同的角色。} other {看点数和颜色，就知道一张牌是谁{doubles, select,
    yes {，所以同一角色可能多次登场†。} other {。}}}}他们个个都可能帮忙，也都可能碍事，却没有谁是真正的恶人：对手只是另有所求，恰好挡了你的路。牌越大，这一关就越难过。提示只是帮你起个头，有更好的主意尽管用。

rulings:
  title: 补充裁定
  text: |
    *Guided by the Sun* 把一些细节留给玩家自行决定。下面是本书的答案，省得你们玩到一半停下来商量。只要大家都同意，哪一条都可以改。

    **座位怎么排？**{ally}在{protagonist}的左手边，再下一位是{narrator}。轮换身份时，手牌不跟着换。

    **谁先出牌？**{ally}先出，{narrator}后出。

    **用过的牌放在哪里？**放进同一个弃牌堆。牌堆抽完时，把弃牌洗匀，作为新的牌堆。{track}里的牌永远不洗回去。

    **旅程有多长？**开局前商定。{lengths}

    **牺牲能带来新的{companion}吗？**{sacrifice_recruits, select, yes {能，只要花色相同。} other {不能，花色相同也不行。}}{aces, select, yes {

    **结局抽牌时，{deck, select, custom {最小的那种牌} other {A}}算几点？**一律算1点，所以抽到它再好不过。} other {}}{doubles, select, yes {

    **角色遇见了自己怎么办？**后来的那位是亲戚、冤家或分身，两位都可以加入。这种事并不少见。} other {}}{judged, select, yes {

    **做没做到，由谁说了算？**大家表决，少数服从多数。只要在故事里做过或面对过就算数；成果能否保住，由抽牌决定。} other {}}

    **尾声由谁先讲？**最后扮演{protagonist}的玩家先讲，然后依次向左。每{companion_counted}都要有个交代。

    **有人不想见到某个角色怎么办？**弃掉那张牌，补一张，重新出牌，不用付出任何代价。

odds:
  title: 胜算几何
  introduction: 如果你想心里有数，下表列出了从整副牌中抽牌时各种结局的概率（百分比）。在左侧找到得分，在上方找到抽牌张数。前一个数字是成功，后一个是悲喜交加，其余都是失败。
  score: 得分
  cards: "{count}张"

summary:
  glance: 规则速览
  title: "{Turn}流程"
  steps: |
    {deck, select, tarot {1. 翻开一张**预兆**。
    } other {}}1. **{Ally}**出牌，正面朝上。
    1. **{Narrator}**出牌，{secret, select, yes {背面朝上} other {正面朝上}}。
    1. 把这一幕演到高潮。{backgrounds, select, yes {{narrator}指定一项属性。} other {}}
    1. **{Protagonist}**出牌，或牺牲一{companion_counted}。{secret, select, yes {亮出所有的牌。} other {}}
    1. 先比点数，再看花色。
    1. 弃掉打出的牌，身份向左轮换。
  draw: 每次打出手牌后，补到{hand}张。
  value_title: 点数
  value: >-
    {backgrounds, select, yes {先加上属性的修正值。} other {}}比{narrator}的牌大？挑战成功。否则{counter}减1。{aces, select,
    yes {{deck, select, custom {{lowest}} other {A}}能胜过{courts}。} other {}}
  suit_title: 花色
  suit: 与{ally}的牌相同？不论输赢，都把那张牌放入{track}。
  ending: >-
    最后一{turn_counted}结束或{counter}为0时，从牌堆翻一张牌{conditions, plural, =0 {。} =1 {，符合下面这条再加一张：}
    other {，每符合一条再加一张：}}
  compare: "{track}里每张牌算1分，与{conditions, plural, =0 {翻出的牌} other {翻出的**最小**的牌}}比较点数。"

reference:
  document: 《{title}》卡牌对照表
  title: 你遇见了谁？

mat:
  document: 《{title}》桌垫
  deck: 牌堆
  deck_hint: 出牌后补到{hand}张。
  discards: 弃牌堆
  discards_hint: 牌堆抽完就洗匀再用。
  omens_hint: 每{turn_counted}翻开一张。
  ally_hint: 最先出牌，正面朝上。
  narrator_hint: "{secret, select, yes {出牌时背面朝上。} other {第二个出牌，正面朝上。}}这就是对手。"
  protagonist_hint: 最后出牌，留到高潮。
  counter_hint: 每失败一次减1；减到0，旅程结束。
  counter_cards: 小数字是结局时多抽的张数。
  track_hint: 错开叠放，露出每张牌的牌角。背面朝上的也计分。
  ending_elsewhere: 见规则书。
  check: 此线应长50毫米。
  tile: 第{number}块，共{count}块：第{row}行，第{column}列。
  tile_hint: 如有虚线，沿线剪开，再叠到前一块上，对齐图案。

cards:
  document: 《{title}》卡牌
  see_reference: 详见卡牌对照表。
  role: 身份
  protagonist: 讲出{protagonist}的所想所为。到高潮时出一张牌，或牺牲一{companion_counted}。
  ally: 最先出牌，正面朝上。扮演牌上的角色，帮助{protagonist}。
  narrator: 第二个出牌，{secret, select, yes {背面朝上} other {正面朝上}}。描述这个世界，让牌上的角色挡住去路。
  pass: 每{turn_counted}结束后，把这张牌传给左手边的玩家。
  x_title: X卡
  x: 碰一下这张牌，就能把某段内容从故事里去掉，不必说明理由。
  x_credit: X卡由 John Stavropoulos 设计。
  test_document: 《{title}》双面打印测试
  test_title: 双面打印测试
  test_front: 用打印卡牌时的设置双面打印本页。让另一面朝向自己，对着光看。
  test_back: 看另一面的十字落在两条标尺的什么位置，单位是毫米。如果横向为2、纵向为−1，生成卡牌时就加上 `--back-offset 2,-1`。
  test_across: 横向
  test_down: 纵向

backgrounds:
  title: 背景
  document: 《{title}》背景资料
  die: d{sides}
  introduction: 启程之前，{protagonist}也有自己的过往。大家一起从背景资料页中选一个**背景**，把各项属性的**修正值**抄到角色卡上。背景属于这个角色，换谁扮演都不变。
  picking: >-
    {own, plural, =0 {不从自己的背景中选**关键词**} other {从自己的背景中选#个**关键词**}}{other, plural, =0 {}
    other {，另从其他背景中选#个}}。把每个关键词写在任意一项**核心**属性下面；关键词旁列出的属性仅供参考。{protagonist}在故事里学到新本领时，可以为它添一个关键词。
  stat: 属性
  core: 核心
  tests: 适用范围
  challenges: |
    ## 挑战

    {protagonist}出牌之前，由{narrator}指定这次挑战考验哪项属性。把该属性的修正值加到所出的牌的点数上。{aces, select, yes {{deck, select, custom {最小的牌} other {A}}以小胜大的规则只看牌面，不受修正值影响。} other {}}
  keyword_rule: "{narrator}还可以指定一个关键词，并说明它与挑战的关系：是缺它不可的**门槛**，是与它密切**相关**，还是只算一份**助力**。然后在角色卡上找这个关键词："
  challenge: 挑战
  without: 没有该关键词
  other_stat: 在其他属性下
  tested_stat: 在受考验的属性下
  barred: 门槛
  tied: 相关
  boosted: 助力
  impossible: 无法获胜
  half: 劣势
  normal: 正常
  double: 优势
  draws: 处于**劣势**或**优势**时，出牌后再翻开牌堆顶的一张牌，两张都加上修正值。劣势取较差的结果，优势取较好的结果，然后弃掉多翻的那张。花色只看你打出的那张牌；即使挑战无法获胜，它仍可能为你赢得朋友。
  example: >-
    {protagonist}的背景是**{background}**，{stat}的修正值为{modifier}，下面写着关键词“{keyword}”。{narrator}打出{narrator_card}（{narrator_value}点），指定的正是这项属性和这个关键词，因此是优势。从手里打出的{played}修正后为{played_total}点，{played_wins, select,
    yes {能赢} other {本来会输}}。牌堆翻出{turned}，修正后为{turned_total}点，{turned_wins, select,
    yes {能赢} other {赢不了}}。取较好的结果，所以挑战{won, select, yes {成功} other {失败}}。
  played: 打出
  turned: 翻出
  tangents_title: 插曲
  tangents: |
    **插曲**是向远方的一瞥：{protagonist}熟悉的人或地方，此刻正经历着什么。眼前这一幕不受影响，照常进行。

    **{own_trigger, select, yes {{when}} other {每次牺牲之后}}**：掷一颗{die}。掷出{least}{top, select, yes {} other {或以上}}，就有一段插曲。在{shared, select, yes {每张插曲表{own, select, yes {和所选背景的专属表} other {}}上各} other {所选背景的专属表上}}掷一次骰，把结果连起来看，用几句话讲讲发生了什么。{d66, select, yes {掷d66时用两颗六面骰，一颗作十位，一颗作个位。} other {}}
  compared: 背景一览
  background: 背景
  keywords: 关键词
  keyword: 关键词
  suggested: 建议属性
  modifier: 修正值
  own_table: 插曲
  result: 结果
  sheet: 角色卡
  name: 名字
