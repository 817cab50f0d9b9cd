example:
  title: 游戏示例
  introduction: >-
    下面是一段{players, plural, =1 {单} other {#}}人旅程的{turns, plural, =1 {第一}
    other {前#}}{turn_counted}和结局。为了让你看清牌怎么走，这里略去了{players, plural, =1 {日记}
    other {对话}}；真玩起来，那才是重头戏。
  told: 下面是一段{players, plural, =1 {单} other {#}}人旅程的经过。旁边画线的部分是牌决定的事。
  background: "{protagonist}的背景是**{background}**。"
  turn: >-
    第{number}{turn_counted}：{point, select, choice {两难} recruit {{bond, select, yes {走近} other {相遇}}} win {稳稳取胜}
    ace {以小胜大} tie {平局} sacrifice {{sacrifice}} other {受挫}}
  titled: 第{number}{turn_counted}：{heading}
  omen: 预兆是**{omen}**。{omen_text}
  meeting: >-
    {players, plural, =1 {} =2 {{number, plural, =1 {} other {两人互换身份，手牌不换。}}}
    other {{number, plural, =1 {} =2 {身份轮换，手牌不动。} other {身份轮换。}}}}{ally}{players, plural, =1 {从牌堆得到}
    other {打出}}{ally_card}：**{ally_name}**。{players, plural, =2 {同一位玩家补牌，再作为} other {}}{narrator}{secret, select,
    yes {扣下一张牌。} other {{players, plural, =1 {得到} other {打出}}{narrator_card}：**{narrator_name}**。}}
  challenge: >-
    这次挑战考验**{stat}**，修正值为{modifier}。{kind, select, none {} other {它属于“{kind, select, barred {门槛} tied {相关}
    other {助力}}”，{has_keyword, select, yes {关键词“{keyword}”写在{draw, select, double {这项} other {另一项}}属性下}
    other {没有合用的关键词}}，因此{draw, select, double {是优势} half {是劣势} impossible {无法获胜} other {正常出牌}}。}}
  play: >-
    {protagonist}手里{hand, plural, =1 {只} other {}}有{held}{point, select,
    choice {。出{passed_over}{secret, select, yes {最有胜算} other {就能赢}}，可是花色对了才{bond, select, yes {能加深羁绊}
    other {交得到朋友}}，于是打出了{played}。}
    sacrifice {，但{track}里有更好的牌，于是选择{sacrifice}：**{played_name}**（{played}）。这张牌翻成背面朝上，不用补牌。}
    other {，打出了{hand, plural, =1 {这张牌} other {{played}}}。}}
  answer: >-
    {protagonist}{point, select,
    sacrifice {看向{track}，选择{sacrifice}：**{played_name}**（{played}）。这张牌翻成背面朝上，不用补牌。} other {以{played}应对。}}
  reveal: 扣着的牌是{narrator_card}：**{narrator_name}**。
  turned: 牌堆翻出{turned}，取较{draw, select, double {好} other {差}}的一张：{counted}。
  sentences: "{a}{b}"
  against: "{won, select, yes {胜过} other {{reason, select, tie {打平} other {输给}}}}"
  suits: "{suits, select, differ {花色不同} other {花色相同}}"
  by_number: >-
    {reason, select, impossible {出什么牌都赢不了}
    ace_over_court {{played}虽然只有1点，却能胜过{narrator_card}}
    court_under_ace {{narrator_card}虽然只有1点，却能胜过{played}}
    other {{modified, select, yes {修正后，} other {}}{played_value}点{reason, select, lower {不敌}
    other {对}}{narrator_value}点{reason, select, tie {，平局算输} other {}}}}{won, select,
    yes {，挑战成功。} other {，这一幕以失利收场，{counter}从{before}降到{after}。}}
  by_suit: >-
    {suits, select, joins {花色相同，**{ally_name}**{bond, select, yes {放进} other {加入}}{track}。}
    barred {花色虽然相同，但{sacrifice}不会带来新的{companion}。}
    other {花色不同，{bond, select, yes {没有牌放进{track}} other {只好与**{ally_name}**道别}}。}}
  tangent: 现在掷骰，看看有没有插曲。
  ending: 结局
  since: >-
    {skipped, plural, =0 {旅程到此结束}
    other {又过了#{turn_counted}，旅程结束}}，此时{counter}为{left}。{track}里{score, plural, =0 {空空如也}
    other {有#{companion_counted}}}{down, plural, =0 {}
    other {（背面朝上的#张也算在内）}}，所以得{score}分。{conditions, plural, =0 {} other {接着逐条核对：}}
  met: "{met, select, yes {是} other {否}}"
  lowest: 最小
  result: >-
    {met, plural, =0 {只抽一张牌，抽到} other {先抽1张，再加抽#张，共{drawn}张。最小的是}}{lowest}，所以难度为{difficulty}。得分是{score}，{outcome, select,
    success {高于难度：使命**成功**。} bittersweet {与难度相等：结局**悲喜交加**。} other {低于难度：使命以**失败**告终。}}
