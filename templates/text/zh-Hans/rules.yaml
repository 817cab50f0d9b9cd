# The rules chapters.

labels:
  protagonist: "{Protagonist}"
  ally: "{Ally}"
  narrator: "{Narrator}"
  counter: "{Counter}"
  track: "{Track}"
  turn: "{Turn}"
  turns: "{Turn}数"
  adversary: "{Adversary}"
  as_ally: "{bond, select, yes {} other {作为}}{ally}"
  as_adversary: "{bond, select, yes {} other {作为}}{adversary}"
  card: 牌
  character: "{Character}"
  example: 示例
  players: 人数
  time: 时长
  notes: 笔记

length:
  each: "{players, plural, =1 {单} other {#}}人局{turns}{turn_counted}"
  line: "{same, select, yes {建议玩{longest}{turn_counted}。} other {建议的长度是{lengths}。}}"
  hours: "{same, select, yes {{long, plural, =0.5 {约半小时} other {约#小时}}} other {{short, number}至{long, number}小时}}"
  players: "{player_range, select, yes {{fewest}至{most}} other {{most}}}人"

premise:
  title: 故事
  how: |
    ## 怎么玩

    《{title}》是一款供{player_range, select, yes {{fewest}至{most}} other {{most}}}人游玩的故事游戏，不设主持人，也不用准备。你们轮流扮演{protagonist}，共同讲述一段肩负使命的旅程。{bond, select, yes {还有一位搭档，从头到尾一路相伴。} other {}}

    每{turn_counted}，纸牌都会带来{bond, select, yes {一{character_counted}，以及在那里出的岔子} other {两{character_counted}：一个相助，一个挡路}}。大家演出这{bond, select, yes {一幕} other {场相遇}}，再由一张牌决定结果，以及{bond, select, yes {彼此是否更加亲近} other {帮手是否同行}}。旅程结束时，抽牌决定使命的成败：{companion}越多，胜算越大。
  need: |
    ## 所需物品

    - {deck, select,
      standard {一副52张的扑克牌，{jokers, plural, =0 {去掉大小王} other {另加#张鬼牌（大小王）}}。}
      tarot {一副78张的塔罗牌{jokers, plural, =0 {} other {，另找#张备用牌充当鬼牌}}。}
      other {本游戏专用的{cards}张牌{jokers, plural, =0 {} other {，以及#张鬼牌}}。}}
    - 两枚标记（如硬币），记录{counter}{start, plural, =6 {（也可用六面骰）} other {}}和{turn}数。
    - 本套件中的问卷、卡牌对照表和桌垫，再加一支笔。{also_alone, select, yes {单人游玩还需要日志。} other {}}{backgrounds, select, yes {
    - 背景资料页{dice_count, plural, =0 {} =1 {，以及一颗{dice}} other {，以及这几种骰子：{dice}}}。} other {}}

safety:
  title: 安心游玩
  text: |
    即兴的故事会走向哪里，谁也说不准，有时难免碰到某个人的痛处。同桌的人比故事更要紧。布置游戏之前，请朗读下面四种工具，并约好大家都可以使用。无论用哪一种，都不必说明理由。

    **界线与帷幕。**“界线”是完全不进入故事的题材。“帷幕”是可以发生、但不正面描写的题材：镜头移开，事后再接着讲。请每个人说出或用纸条写下自己的界线与帷幕，记在问卷上。以后随时可以补充。

    **X卡。**在纸片上画一个X，放在人人够得着的地方。只要有人碰它，刚才出现的内容就从故事里去掉。换成别的，接着玩。

    **改剧本。**任何人都可以喊“暂停”，休息一下；喊“倒带”，退回去换个讲法；或者喊“快进”，跳过这一段。

    **来去自由。**任何人都可以离席，离开片刻或不再回来都行。{fewest, plural, =1 {} other {如果剩下不足#人，就停止游戏，或直接进入结局。}}

    游戏结束后，花几分钟问问彼此玩得怎么样。

setup:
  title: 游戏布置
  steps: |
    1. 铺好桌垫，把卡牌对照表放在人人够得着的地方。{deck, select, tarot {
    1. 挑出22张大阿卡纳，洗匀后背面朝上单独放成一叠，这就是**预兆**。} other {}}
    1. 把{deck, select, tarot {其余56张牌} other {整副牌}}{jokers, plural, =0 {} other {连同鬼牌一起}}洗匀，给每人发**{hand}张**。手牌不要给别人看。剩下的牌背面朝上作为牌堆，旁边留出弃牌的位置。
    1. 把**{counter}设为{start}**，{turn}标记放在1上。
    1. 在牌堆旁或桌垫上留出一排空位，作为{track}。以后每{bond, select, yes {共度一{companion_counted}} other {有{companion}加入}}，就把那张牌放在这里。
    1. 商定这段旅程要玩多少{turn_counted}†，写在问卷上。
    1. 一起回答[问卷](#questionnaire)。{backgrounds, select, yes {
    1. 为{protagonist}选择一个[背景](#backgrounds)。} other {}}
    1. 决定由谁先扮演{protagonist}。{table, select, two {另一位玩家兼任{ally}和{narrator}} other {其左手边的玩家担任{ally}，再下一位担任{narrator}}}†。
  length_title: 旅程要多长？
  length: >-
    {same, select, yes {{player_range, select, yes {不论几个人玩，都} other {}}建议玩{longest}{turn_counted}。} other {下表是不同人数下的建议长度。}}长度对胜算的影响最大：旅程越长，越有机会得到{companion}，也越容易失去{counter}。
  counter_title: "{Counter}"
  counter: "{counter}由大家共用，开局时为{start}。{protagonist}每有一次挑战失败，就减1。减到0时，旅程提前结束。"

questionnaire:
  title: 问卷
  document: 《{title}》问卷
  introduction: >-
    启程之前，先一起塑造属于你们的{protagonist}{bond, select, yes {、搭档} other {}}和世界。大家轮流来：读出一个问题，给出自己的回答，再请{table, select, two {对方} other {其他人}}补充，一两句话就够。把答案写在问卷上，放在看得见的地方：人人都要扮演{protagonist}，有了这些答案，演起来才前后一致。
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
    {table, select, two {身份有三种，玩家有两位：一位扮演{protagonist}，另一位兼任{ally}和{narrator}。每{turn_counted}结束后互换} other {身份共有三种，谁也不会一直担任同一种。每{turn_counted}结束后，各身份都按顺时针交给下一位玩家}}，手牌则留在自己手里†。谁也不是为了赢过别人：哪张牌能让故事更好，就出哪张。

    ## {Protagonist}

    你扮演踏上旅程的那一{several, select, yes {行人} other {位}}，所想、所说、所做都由你来讲。在你之前和之后，别人也会担任这个身份，所以请忠于问卷，也忠于故事里已有的表现。决定这一幕结果的那张牌，由你打出。

    ## {Ally}

    {bond, select, yes {你扮演问卷里的那位搭档，从头到尾与{protagonist}同行。你的牌就是一行人来到的{character}，牌上的提示写着搭档怎么看这里。给搭档一个心愿，并让它流露出来。} other {你扮演自己那张牌上的{character}，在途中与{protagonist}相遇，并一直帮忙到这一{turn_counted}结束。给对方一副自己的腔调，再给一个愿意出手的理由。}}

    ## {Narrator}

    你描述环境、天气、人群，以及每个举动的后果。除了{protagonist}和{bond, select, yes {搭档} other {{ally}}}的所想所为，一切都归你讲。{bond, select, yes {你的牌说的是出了什么岔子，这就是**{adversary}**。把它搬到一行人所在之处，变成一道挑战。} other {你那张牌上的{character}也由你扮演，这就是**{adversary}**。请借此在路上设下一道挑战。}}{bystanders, select, yes {

    ## 其他玩家

    四人或更多人一起玩时，总有人暂时没有身份。你们可以补充细节、提出问题，也可以替路人{bond, select, yes {} other {和已经加入的{companion}}}说话。} other {}}

turn:
  title: "{Turn}流程"
  steps: |
    每{turn_counted}都是旅途中的一段路，用一场戏讲完。故事里可能只过了一个钟头，也可能过了整整一季。

    {deck, select, tarot {1. **翻开预兆。**翻开最上面的一张预兆，{omens, select, yes {在卡牌对照表上读出它的文字，让它} other {看看牌面，让眼前的画面}}为这一幕定下基调。用过的预兆不要混进弃牌堆，用完了就重新洗匀。
    } other {}}1. **{Ally}出牌**，正面朝上†，在卡牌对照表上找到对应的{character}，把介绍读出来。{bond, select, yes {这一幕就发生在那里，标着“{ally}”的提示属于搭档。} other {}}{table, select, two {随即补牌，因为下一张也由这位玩家来出。} other {}}
    1. **{Narrator}出牌**，{secret, select, yes {背面朝上，避开旁人查看，这就是{adversary}。名字会泄露点数，所以翻牌之前只描述迹象，比如声响、足迹或传闻†。} other {正面朝上，同样查出对应的条目，这就是{adversary}。}}{bond, select, yes {只用标着“{adversary}”的提示，并改得合乎眼前的场景。} other {}}
    1. **演出这一幕。**{narrator}交代场景。让{protagonist}与{bond, select, yes {搭档说说话} other {{ally}相遇}}，再让危机一步步逼近。用故事里的口吻说话，互相提问，顺着回答往下讲。
    1. **{Protagonist}出牌**，时机是这一幕的高潮，或故事需要的任何时候。{secret, select, yes {直到这时，{narrator}才翻开自己的牌。} other {}}[判定结果](#resolution)，再一起讲出事情如何收场。
    1. **收牌，{table, select, two {互换} other {轮换}}。**除了该留在{track}里的牌，打出的牌都放进弃牌堆†。把{turn}标记前移一格，{table, select, two {互换} other {按顺时针轮换}}身份，开始下一{turn_counted}。

    每当你从手里打出一张牌，就把手牌补到{hand}张。牌堆抽完了，就把弃牌洗匀再用†。
  advice_title: 没思路了？
  advice: 从条目里的提示讲起。想一想：此时此地，{bond, select, yes {搭档} other {对方}}想从{protagonist}那里得到什么？等大家都说得出赢了会怎样、输了又会怎样，就该打出最后那张牌了。
  two: |
    ## 两人游玩

    一位扮演{protagonist}，另一位兼任{ally}和{narrator}†：先出{ally}的牌，补牌，再出{narrator}的牌，再补牌，两边的话都由这位玩家来说。每{turn_counted}结束后互换身份，手牌不换。
  alone: |
    ## 单人游玩

    只给自己发一手牌，它属于{protagonist}†。每{turn_counted}从牌堆顶为{ally}翻一张牌，{secret, select, yes {再为{narrator}发一张，背面朝上，不要看：先编出迹象，等你出牌后再看背后是什么} other {再为{narrator}翻一张}}。把这一幕写进日志，写到高潮时出一张牌，再写完结尾。规则里交给大家决定的事，都由你决定。

resolution:
  title: 判定结果
  text: |
    {protagonist}打出的牌要回答两个互不相干的问题。每次都要两项全查：事情办砸了，照样可能{bond, select, yes {让彼此更亲近} other {交到朋友}}。

    ## 挑战成功了吗？

    与{narrator}的牌比较**点数**。{deck, select,
      standard {J算11点，Q算12点，K算13点。}
      tarot {侍从算11点，骑士12点，王后13点，国王14点。}
      other {从1点起，由小到大依次是{ranks}。}}{backgrounds, select, yes {[背景](#backgrounds)可能会改变结果。} other {}}

    - **更大：**{protagonist}战胜挑战，或有好事发生，或两者兼有。
    - **相等或更小：**{protagonist}勉强脱身，或有坏事发生，或两者兼有。**{counter}减1。**平局一律算输。{tangents, select, yes {{sacrifices, select, yes {} other {然后掷骰，看看有没有[插曲](#tangents)。}}} other {}}

    ## {bond, select, yes {留下{companion}了吗？} other {{Ally}会留下吗？}}

    与{ally}的牌比较**花色**。花色相同，{bond, select, yes {{protagonist}与搭档就共度一{companion_counted}：讲讲彼此之间发生了什么，把那张牌正面朝上放入{track}。花色不同，就带着没说出口的话继续赶路。} other {那{character_counted}就成为{companion}，从此一路同行：把那张牌正面朝上放入{track}。花色不同，就各奔前程。}}{by_suit, select, yes {} other {只有颜色相同还不够{by_rank, select, yes {} other {，颜色只用来查这张牌是哪{character_counted}}}。}}
  aces_title: "{deck, select, custom {以小胜大} other {A牌的大小}}"
  aces: >-
    {deck, select, custom {最小的牌“{lowest}”只算1点，但不论由谁打出，遇上{courts}都能获胜。遇上其他牌时，它就只是1点。} other {A算1点，输给2至10的任何一张牌。但不论由谁打出，它遇上{courts}都能获胜。}}
  sacrifice: |
    ## {Sacrifice}

    {protagonist}可以不出手牌，改为打出{track}里任意一{companion_counted}，只要那张牌还正面朝上。这就是{sacrifice}。{bond, select, yes {一行人想起了在那里共度的时光：讲讲它此刻怎样帮上了忙。} other {这{character_counted}将为使命献身。讲讲事情的经过，郑重对待这一刻。}}

    这张牌按本身的点数计算，所以也可能会输。{sacrifice_recruits, select, yes {花色也照常计算，花色相同仍能得到新的{companion}} other {即使花色相同，它也不会带来新的{companion}}}†。手牌没有减少，因此不用补牌。把这张牌翻成背面朝上，留在{track}里：它不能再次打出，但结局时照样计分。{tangents, select, yes {然后掷骰，看看有没有[插曲](#tangents)。} other {}}
  jokers: 鬼牌和其他牌一样拿在手里，轮到你的身份出牌时就可以打出。打出后立即亮明，照上面写的做，再把它移出游戏，补满手牌，重新出牌。从牌堆直接翻出的鬼牌（例如结局抽牌时）没有效果：放到一旁，另翻一张。
  which_joker: >-
    {deck, select, standard {{jokers, plural, =1 {普通扑克牌里的大王或小王都可以。} =2 {用普通扑克牌时，大王是**{first}**，小王是**{second}**。如果两张分不清，就在牌上写下名字。} other {从几副牌里凑齐鬼牌，或用备用牌代替，并在每张上写下名字。}}} tarot {在充当鬼牌的备用牌上写下各自的名字。} other {}}

conditions:
  mission: "{protagonist}完成了使命。"
  weakness: "{protagonist}正视了自己的弱点。"
  counter: >-
    {least, plural, =1 {{again, select, yes {{counter}还有剩余（这一条再算一次）。} other {{counter}还有剩余。}}} other {{counter}不低于#。}}
  companions: "{bond, select, yes {至少共度了{least}{companion_counted}} other {至少有{least}{companion_counted}加入}}。"
  story: 大家都认为这张牌当之无愧。

ending:
  title: 旅程的终点
  when: 玩满商定的{turn}数，或故事显然已经走到终点时，旅程就结束了。{counter}减到0时，旅程也会提前结束：先演完这一幕（花色相同仍然算数），再照常抽牌决定结局。
  score: "**计算得分。**{track}里每张牌算1分{sacrifices, select, yes {，正面朝上、背面朝上都一样} other {}}。"
  draw: "**从牌堆抽牌。**翻开一张牌{conditions, plural, =0 {。} =1 {；如果符合下面这一条，再多翻一张：} other {；下面各条每符合一条，再多翻一张：}}"
  judged: "{judged, select, yes {故事里做到了就打勾，至于成果能否保住，由抽牌决定†。} other {}}"
  compare: >-
    **确定难度。**难度就是{conditions, plural, =0 {这张牌的点数。} other {所抽的牌中最小的点数，所以抽得越多越有利。}}{aces, select, yes {{deck, select, custom {最小的那种牌} other {A}}在这里一律算1点†。} other {}}拿得分与难度比较。不足2分不可能成功，0分必定失败。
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

    大家轮流讲讲后来的事，每人几句。从最后扮演{protagonist}的玩家开始{table, select, two {} other {，依次向左}}†。一直讲到每{companion_counted}都有了交代{sacrifices, select, yes {，背面朝上的也不要落下} other {}}。{bond, select, yes {最后交代{protagonist}与搭档的归宿。} other {}}然后，合上这本书。

characters:
  title: "{bond, select, yes {沿途} other {登场}}{character}"
  introduction: >-
    {by_suit, select, yes {每张牌都是一{character_counted}，各不相同。} other {{by_rank, select, yes {只看点数} other {看点数和颜色}}，就知道一张牌是哪{character_counted}{doubles, select, yes {，所以同一{character}可能多次出现†。} other {。}}}}{bond, select, yes {每个条目都有两面：作为{ally}的牌，它说的是搭档怎么看这里；作为{narrator}的牌，它说的是出了什么岔子。} other {他们个个都可能帮忙，也都可能碍事，却没有谁是真正的恶人：{adversary}只是另有所求，恰好挡了你的路。}}牌越大，这一关就越难过。提示只是帮你起个头，有更好的主意尽管用。

rulings:
  title: 补充裁定
  text: |
    *Guided by the Sun* 把一些细节留给玩家自行决定。下面是本书的答案，省得你们玩到一半停下来商量。只要大家都同意，哪一条都可以改。

    {table, select, two {**谁扮演什么？**一位扮演{protagonist}，另一位兼任{ally}和{narrator}。互换身份时，手牌不跟着换。} other {**座位怎么排？**{ally}在{protagonist}的左手边，再下一位是{narrator}。轮换身份时，手牌不跟着换。}}{also_two, select, yes {两人玩时，一位扮演{protagonist}，另一位兼任其余两种身份。} other {}}{also_alone, select, yes {单人玩时，你拿{protagonist}的手牌，另外两张牌取自牌堆。} other {}}

    **哪张牌先出？**{ally}的在先，{narrator}的在后。{secret, select, yes {

    **背面朝上的牌能透露多少？**只有迹象。名字会泄露点数，要等翻牌后再说。} other {}}

    **用过的牌放在哪里？**放进同一个弃牌堆。牌堆抽完时，把弃牌洗匀，作为新的牌堆。{track}里的牌永远不洗回去。

    **旅程有多长？**开局前商定。{lengths}{sacrifices, select, yes {

    **{sacrifice}能带来新的{companion}吗？**{sacrifice_recruits, select, yes {能，只要花色相同。} other {不能，花色相同也不行。}}} other {}}{aces, select, yes {

    **结局抽牌时，{deck, select, custom {最小的那种牌} other {A}}算几点？**一律算1点，所以抽到它再好不过。{backgrounds, select, yes {

    **判定时，修正值对它有影响吗？**遇上它本来就能胜过的大牌，没有影响。遇上其他牌，就比修正后的点数。} other {}}} other {}}{keywords, select, yes {

    **哪个关键词算数？**只要大家认为与所需的本领有关，就算。} other {}}{doubles, select, yes {

    {bond, select, yes {**同一{character}又出现了怎么办？**一行人故地重游，或到了一个很像的地方。说说这一回有什么不同。} other {**{character}遇见了自己怎么办？**后来的那位是亲戚、冤家或分身，两位都可以加入。这种事并不少见。}}} other {}}{judged, select, yes {

    **做没做到，由谁说了算？**{table, select, two {两人都同意就算} other {大家表决，少数服从多数}}。只要在故事里做过或面对过就算数；成果能否保住，由抽牌决定。} other {}}

    **尾声由谁先讲？**最后扮演{protagonist}的玩家先讲，然后{table, select, two {轮到另一位} other {依次向左}}。每{companion_counted}都要有个交代。

    **有人不想见到某{character_counted}怎么办？**弃掉那张牌，补一张，重新出牌，不用付出任何代价。

odds:
  title: 胜算几何
  introduction: 如果你想心里有数，下表列出了从整副牌中抽牌时各种结局的概率（百分比）。在左侧找到得分，在上方找到抽牌张数。前一个数字是成功，后一个是悲喜交加，其余都是失败。
  score: 得分
  cards: "{count}张"

# A game for one player only prints these in place of the passages with the same keys.
alone:
  premise:
    how: |
      ## 怎么玩

      《{title}》是一款单人日志游戏，不用准备。你将跟随{protagonist}，写下一段肩负使命的旅程。{bond, select, yes {还有一位搭档，从头到尾一路相伴。} other {}}

      每{turn_counted}，纸牌都会带来{bond, select, yes {一{character_counted}，以及在那里出的岔子} other {两{character_counted}：一个相助，一个挡路}}。你写下这{bond, select, yes {一幕} other {场相遇}}，再由一张牌决定结果，以及{bond, select, yes {彼此是否更加亲近} other {帮手是否同行}}。旅程结束时，抽牌决定使命的成败：{companion}越多，胜算越大。
    need: |
      ## 所需物品

      - {deck, select,
        standard {一副52张的扑克牌，{jokers, plural, =0 {去掉大小王} other {另加#张鬼牌（大小王）}}。}
        tarot {一副78张的塔罗牌{jokers, plural, =0 {} other {，另找#张备用牌充当鬼牌}}。}
        other {本游戏专用的{cards}张牌{jokers, plural, =0 {} other {，以及#张鬼牌}}。}}
      - 两枚标记（如硬币），记录{counter}{start, plural, =6 {（也可用六面骰）} other {}}和{turn}数。
      - 本套件中的问卷、卡牌对照表、日志和桌垫，再加一支笔。{backgrounds, select, yes {
      - 背景资料页{dice_count, plural, =0 {} =1 {，以及一颗{dice}} other {，以及这几种骰子：{dice}}}。} other {}}
  safety:
    text: |
      哪怕是自己写的故事，也可能碰到痛处。你比故事更要紧，下面的工具随时都可以用。

      **界线与帷幕。**“界线”是完全不进入故事的题材。“帷幕”是可以发生、但不正面描写的题材：镜头移开，事后再接着讲。把你的界线与帷幕记在问卷上，以后随时可以补充。

      **X卡。**出现了不想要的内容，就把它划掉。换成别的，接着写。

      **改剧本。**可以“暂停”，休息一下；“倒带”，退回去换个写法；或者“快进”，跳过这一段。

      **来去自由。**随时都可以合上日志，歇一会儿或就此搁笔都行。记下牌的位置，旅程会等着你。
  setup:
    steps: |
      1. 铺好桌垫，把卡牌对照表和日志放在手边。{deck, select, tarot {
      1. 挑出22张大阿卡纳，洗匀后背面朝上单独放成一叠，这就是**预兆**。} other {}}
      1. 把{deck, select, tarot {其余56张牌} other {整副牌}}{jokers, plural, =0 {} other {连同鬼牌一起}}洗匀，给自己发**{hand}张**。剩下的牌背面朝上作为牌堆，旁边留出弃牌的位置。
      1. 把**{counter}设为{start}**，{turn}标记放在1上。
      1. 在牌堆旁或桌垫上留出一排空位，作为{track}。以后每{bond, select, yes {共度一{companion_counted}} other {有{companion}加入}}，就把那张牌放在这里。
      1. 决定这段旅程要玩多少{turn_counted}†，写在问卷上。
      1. 回答[问卷](#questionnaire)。{backgrounds, select, yes {
      1. 为{protagonist}选择一个[背景](#backgrounds)。} other {}}
    counter: "{counter}开局时为{start}。{protagonist}每有一次挑战失败，就减1。减到0时，旅程提前结束。"
  questionnaire:
    introduction: >-
      启程之前，先塑造属于你的{protagonist}{bond, select, yes {、搭档} other {}}和世界。每个问题答一两句话就够。把答案写在问卷上，放在看得见的地方：不知道接下来写什么时，就看看这些答案。
    world: 这个世界有什么奇异、可爱或危险之处？写出三个细节。
    length: 预定的{turn}数
  roles:
    text: |
      故事里有三种声音，全都由你来写。你的手牌属于{protagonist}，另外两种身份的牌由牌堆决定†。

      ## {Protagonist}

      你扮演踏上旅程的那一{several, select, yes {行人} other {位}}，所想、所说、所做都由你来讲。请忠于问卷，也忠于故事里已有的表现。决定这一幕结果的那张牌，由你打出。

      ## {Ally}

      {bond, select, yes {你扮演问卷里的那位搭档，从头到尾与{protagonist}同行。这个身份的牌就是一行人来到的{character}，牌上的提示写着搭档怎么看这里。给搭档一个心愿，并让它流露出来。} other {你扮演这个身份那张牌上的{character}，在途中与{protagonist}相遇，并一直帮忙到这一{turn_counted}结束。给对方一副自己的腔调，再给一个愿意出手的理由。}}

      ## {Narrator}

      你描述环境、天气、人群，以及每个举动的后果。除了{protagonist}和{bond, select, yes {搭档} other {{ally}}}的所想所为，一切都归你讲。{bond, select, yes {这个身份的牌说的是出了什么岔子，这就是**{adversary}**。把它搬到一行人所在之处，变成一道挑战。} other {这个身份那张牌上的{character}也由你扮演，这就是**{adversary}**。请借此在路上设下一道挑战。}}
  turn:
    steps: |
      每{turn_counted}都是旅途中的一段路，用一场戏讲完。故事里可能只过了一个钟头，也可能过了整整一季。

      {deck, select, tarot {1. **翻开预兆。**翻开最上面的一张预兆，{omens, select, yes {在卡牌对照表上读出它的文字，让它} other {看看牌面，让眼前的画面}}为这一幕定下基调。用过的预兆不要混进弃牌堆，用完了就重新洗匀。
      } other {}}1. **为{ally}翻一张牌**，取自牌堆顶†，在卡牌对照表上找到对应的{character}。{bond, select, yes {这一幕就发生在那里，标着“{ally}”的提示属于搭档。} other {}}
      1. {secret, select, yes {**为{narrator}发一张牌**，背面朝上，不要看，这就是{adversary}。先编出一些迹象，比如声响、足迹或传闻，翻牌时才知道背后是什么†。} other {**为{narrator}再翻一张**，同样查出对应的条目，这就是{adversary}。}}{bond, select, yes {只用标着“{adversary}”的提示，并改得合乎眼前的场景。} other {}}
      1. **把这一幕写进日志。**先交代场景。让{protagonist}与{bond, select, yes {搭档说说话} other {{ally}相遇}}，再让危机一步步逼近。
      1. **为{protagonist}打出一张手牌**，时机是这一幕的高潮，或故事需要的任何时候。{secret, select, yes {直到这时，才翻开{narrator}的牌。} other {}}[判定结果](#resolution)，再写出事情如何收场。
      1. **收牌。**除了该留在{track}里的牌，打出的牌都放进弃牌堆†。把{turn}标记前移一格，开始下一{turn_counted}。

      每当你从手里打出一张牌，就把手牌补到{hand}张。牌堆抽完了，就把弃牌洗匀再用†。
    advice: 从条目里的提示讲起。想一想：此时此地，{bond, select, yes {搭档} other {对方}}想从{protagonist}那里得到什么？等你说得出赢了会怎样、输了又会怎样，就该打出最后那张牌了。
  resolution:
    jokers: 鬼牌和其他牌一样拿在手里，轮到你出牌时就可以打出。打出后照上面写的做，再把它移出游戏，补满手牌，重新出牌。从牌堆直接翻出的鬼牌（例如结局抽牌时）没有效果：放到一旁，另翻一张。
  conditions:
    story: 你认为这张牌当之无愧。
  ending:
    when: 玩满预定的{turn}数，或故事显然已经走到终点时，旅程就结束了。{counter}减到0时，旅程也会提前结束：先演完这一幕（花色相同仍然算数），再照常抽牌决定结局。
    epilogue: |
      ## 尾声

      把后来的事写成日志的最后一篇。一直写到每{companion_counted}都有了交代{sacrifices, select, yes {，背面朝上的也不要落下} other {}}。{bond, select, yes {最后交代{protagonist}与搭档的归宿。} other {}}然后，合上这本书。
  rulings:
    text: |
      *Guided by the Sun* 把一些细节留给玩家自行决定。下面是本书的答案，省得你玩到一半停下来琢磨。哪一条都可以改。

      **另外两张牌由谁来选？**牌堆。你的手牌只属于{protagonist}。

      **哪张牌先出？**{ally}的在先，{narrator}的在后。{secret, select, yes {

      **背面朝上的牌能透露多少？**只有迹象。名字会泄露点数，要等翻牌后再说。} other {}}

      **用过的牌放在哪里？**放进同一个弃牌堆。牌堆抽完时，把弃牌洗匀，作为新的牌堆。{track}里的牌永远不洗回去。

      **旅程有多长？**开局前定好。{lengths}{sacrifices, select, yes {

      **{sacrifice}能带来新的{companion}吗？**{sacrifice_recruits, select, yes {能，只要花色相同。} other {不能，花色相同也不行。}}} other {}}{aces, select, yes {

      **结局抽牌时，{deck, select, custom {最小的那种牌} other {A}}算几点？**一律算1点，所以抽到它再好不过。{backgrounds, select, yes {

      **判定时，修正值对它有影响吗？**遇上它本来就能胜过的大牌，没有影响。遇上其他牌，就比修正后的点数。} other {}}} other {}}{keywords, select, yes {

      **哪个关键词算数？**只要你认为与所需的本领有关，就算。} other {}}{doubles, select, yes {

      {bond, select, yes {**同一{character}又出现了怎么办？**一行人故地重游，或到了一个很像的地方。说说这一回有什么不同。} other {**{character}遇见了自己怎么办？**后来的那位是亲戚、冤家或分身，两位都可以加入。这种事并不少见。}}} other {}}{judged, select, yes {

      **做没做到，由谁说了算？**由你。只要在故事里做过或面对过就算数；成果能否保住，由抽牌决定。} other {}}

      **尾声写些什么？**随你。每{companion_counted}都要有个交代。

      **不想见到某{character_counted}怎么办？**弃掉那张牌，另翻一张，不用付出任何代价。
  script:
    introduction: 这是整个游戏的梗概，后面各章会一步步细讲。
    text: |
      你要编一个故事，并把它写下来。不必给任何人看，怎么写都不算错。故事讲的是{protagonist}{bond, select, yes {和一位搭档} other {}}的旅程，终点有一项使命等着完成。

      你一幕一幕地写。每幕开始时从牌堆取两张牌，一张给{ally}，一张给{narrator}。{bond, select, yes {{ally}替搭档说话，那张牌就是你所在的地方。} other {{ally}的牌是来帮忙的人。}}{narrator}描述世界，那张牌是{bond, select, yes {出的岔子} other {挡路的人}}。{secret, select, yes {它暂时背面朝上。} other {}}

      然后写下看见了什么，说了什么，想怎么做。等弄清了输赢意味着什么，{protagonist}就出一张牌，你看两件事。

      第一，点数。{backgrounds, select, yes {背景可能会给它加分。} other {}}比{narrator}的牌大，事情就顺利；否则就不顺，{counter}减1。{counter}一开始是{start}，减到0，旅程就结束了。

      第二，花色。和{ally}的牌相同，那么不论输赢，{bond, select, yes {一行人都共度了一{companion_counted}} other {帮手都会成为{companion}}}，那张牌就留下来。{sacrifices, select, yes {紧要关头，留下的牌可以再打出一次，这叫{sacrifice}。} other {}}

      最后，你翻开{conditions, plural, =0 {一张牌} other {几张牌，旅途越顺，翻得越多}}。{companion}的数量大于{conditions, plural, =0 {它} other {其中最小那张}}的点数，才算成功。所以有时为了对上花色，输掉一幕也值得。

      如果出现了你不想要的内容，划掉就是。现在，开始吧。
  telling:
    text: |
      纸牌只决定一幕如何收场。怎么走到那一步，全看你，写上一两段就够了。

      ## 开场

      先交代三件事：在**哪里**，什么**时候**，再加一个听得见、闻得到或摸得着的**细节**。开场宜晚，一上来就有事正在发生。然后问问{protagonist}在做什么。

      ## 推进

      让{bond, select, yes {搭档} other {{ally}}}先开口，并且有所求。写一两句对话。头一个念头就当它是真的，再往上加一样。卡住了，就自问自答。接着让{adversary}一点一点露出迹象，直到再也躲不开。

      ## 说清得失

      打出最后一张牌之前，写下赢了能得到什么，输了要付出什么。输掉一幕不等于无路可走：失去的是时间、信任，或某样心爱之物。

      ## 收尾

      写下是怎么赢的，或付出了什么代价。最后一句留给{bond, select, yes {搭档} other {{ally}}}：{bond, select, yes {彼此分享了什么，或什么没说出口} other {一个留下的理由，或一声道别}}。停在一个画面上，通往下一幕的路就不必讲了。
  diagram:
    seating: 牌从哪里来
  summary:
    steps: |
      {deck, select, tarot {1. 翻开一张**预兆**。
      } other {}}1. 为**{ally}**翻一张牌。
      1. 为**{narrator}**发一张牌，{secret, select, yes {背面朝上，只讲迹象} other {正面朝上}}。
      1. 把这一幕写到高潮。{backgrounds, select, yes {指定一项属性。} other {}}
      1. 为**{Protagonist}**出牌。{secret, select, yes {亮出所有的牌。} other {}}
      1. 先比点数，再看花色。
      1. 弃掉打出的牌，前移{turn}标记。
    compare: >-
      {track}里每张牌算1分，与{conditions, plural, =0 {翻出的牌} other {翻出的**最小**的牌}}比较点数{aces, select, yes {{deck, select, custom {} other {（A算1点）}}} other {}}，再写尾声。
  mat:
    ally_hint: 取自牌堆，正面朝上。
    narrator_hint: 取自牌堆，{secret, select, yes {背} other {正}}面朝上。这就是{adversary}。
    protagonist_hint: 出自你的手牌，留到高潮。
  backgrounds:
    introduction: 启程之前，{protagonist}也有自己的过往。从背景资料页中选一个**背景**，把各项属性的**修正值**抄到角色卡上。
    challenges: |
      ## 挑战

      {protagonist}出牌之前，由你指定这次挑战考验哪项属性。把该属性的修正值加到所出的牌的点数上。{aces, select, yes {{deck, select, custom {最小的牌遇上它能胜过的大牌时，只看牌面；其他情况都比修正后的点数} other {A遇上人头牌时只看牌面；其他情况都比修正后的点数，所以A加2能胜过2}}†。} other {}}
    keyword_rule: 你还可以说明这次挑战需要什么本领：是缺它不可的**门槛**，是与它密切**相关**，还是只算一份**助力**。角色卡上的关键词，只要你认为有关就算数†：
