# The chapters that teach the telling, and the diagrams.

script:
  title: 两分钟入门
  introduction: 把下面这段话读给没玩过的人听，听完就可以开始了。
  text: |
    我们要一起编一个故事。没有人主持，没有人独赢，怎么讲都不算错。故事讲的是{protagonist}{bond, select, yes {和一位搭档} other {}}的旅程，终点有一项使命等着完成。

    我们一幕一幕地讲，{table, select, two {每讲完一幕就互换身份。一个人扮演{protagonist}，另一个人兼任{ally}和{narrator}，为两边各出一张牌。} other {三种身份每过一幕就向左传。一个人扮演{protagonist}，接下来两位是{ally}和{narrator}，各出一张牌。}}{bond, select, yes {{ally}替搭档说话，那张牌就是我们所在的地方。} other {{ally}的牌是来帮忙的人。}}{narrator}描述世界，那张牌是{bond, select, yes {出的岔子} other {挡路的人}}。{secret, select, yes {它暂时背面朝上。} other {}}

    然后就只管聊：看见了什么，说了什么，想怎么做。等弄清了输赢意味着什么，{protagonist}就出一张牌，我们看两件事。

    第一，点数。{backgrounds, select, yes {背景可能会给它加分。} other {}}比{narrator}的牌大，事情就顺利；否则就不顺，{counter}减1。{counter}一开始是{start}，减到0，旅程就结束了。

    第二，花色。和{ally}的牌相同，那么不论输赢，{bond, select, yes {一行人都共度了一{companion_counted}} other {帮手都会成为{companion}}}，那张牌就留下来。{sacrifices, select, yes {紧要关头，留下的牌可以再打出一次，这叫{sacrifice}。} other {}}

    最后，我们翻开{conditions, plural, =0 {一张牌} other {几张牌，旅途越顺，翻得越多}}。{companion}的数量大于{conditions, plural, =0 {它} other {其中最小那张}}的点数，才算成功。所以有时为了对上花色，输掉一幕也值得。

    还有一件事：如果出现了你不想要的内容，{has_safety, select, yes {碰一下X卡或者} other {}}直接说出来，我们就改，不用解释原因。开始吧？

telling:
  title: 怎样讲好一幕
  text: |
    纸牌只决定一幕如何收场。怎么走到那一步，全看你们，五到十分钟就够了。

    ## 开场

    {narrator}先交代三件事：在**哪里**，什么**时候**，再加一个听得见、闻得到或摸得着的**细节**。开场宜晚，一上来就有事正在发生。然后问问{protagonist}在做什么。

    ## 推进

    让{bond, select, yes {搭档} other {{ally}}}先开口，并且有所求。用故事里的口吻说话，或者只作描述，都是好玩法。别人添的内容，就当它是真的，再往上加一样。有人不作声，就问他一个问题。接着让{adversary}一点一点露出迹象，直到再也躲不开。

    ## 说清得失

    打出最后一张牌之前，说出赢了能得到什么，输了要付出什么。输掉一幕不等于无路可走：失去的是时间、信任，或某样心爱之物。

    ## 收尾

    赢了，由扮演{protagonist}的玩家讲怎么赢的；输了，由{narrator}讲代价。最后一句留给{ally}：{bond, select, yes {彼此分享了什么，或什么没说出口} other {一个留下的理由，或一声道别}}。停在一个画面上，通往下一幕的路就不必讲了。
  questions_title: 总能派上用场的问题
  questions: 你最先注意到什么？这里谁在害怕，怕的是什么？这让你想起了什么？怎样会更糟？

diagram:
  pass: "{table, select, two {每{turn_counted}互换} other {身份按顺时针轮换}}"
  protagonist: 最后出牌
  ally: 第一张牌
  narrator: 第二张牌{secret, select, yes {，背面朝上} other {}}
  others: 其他玩家
  others_hint: 补充细节
  hand: 你的手牌
  seating: "{table, select, two {桌子的两边} other {座位（顺时针）}}"
  settling: 一张牌，两个问题
  suit: 花色与{ally}相同？
  value: 点数比{narrator}大？
  yes: 是
  no: 否
  same: "{bond, select, yes {共度} other {得到}}一{companion_counted}。"
  differs: "{bond, select, yes {有话没说出口。} other {各奔前程。}}"
  higher: 挑战成功。
  lower: "{counter}减1。"
