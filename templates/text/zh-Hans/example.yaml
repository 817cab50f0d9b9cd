example:
  title: 游戏示例
  introduction: 下面是一段旅程的{turns, plural, =1 {第一} other {前#}}{turn_counted}和结局。为了让你看清牌怎么走，这里略去了对话；真玩起来，对话才是重头戏。
  turn: >-
    第{number}{turn_counted}：{point, select, choice {两难} recruit {相遇} win {稳稳取胜}
    ace {以小胜大} tie {平局} sacrifice {牺牲} other {受挫}}
  meeting: >-
    {number, plural, =1 {} other {身份轮换。}}{ally}打出{ally_card}：**{ally_name}**。{narrator}{secret, select,
    yes {扣下} other {打出}}{narrator_card}：**{narrator_name}**。
  play: >-
    {point, select,
    choice {{protagonist}手里有{held}。出{passed_over}{secret, select, yes {最有胜算}
    other {就能赢}}，可是花色对了才交得到朋友，于是打出了{played}。}
    recruit {{protagonist}{hand, plural, =1 {打出仅有的一张手牌} other {手里有{held}，打出了}}{played}。}
    sacrifice {{protagonist}手里没有合用的牌，只好看向{track}，牺牲了**{played_name}**（{played}）。这张牌翻成背面朝上，不用补牌。}
    other {{protagonist}以{played}应对。}}
  against: "{won, select, yes {胜过} other {{reason, select, tie {打平} other {输给}}}}"
  suits: "{suits, select, differ {花色不同} other {花色相同}}"
  by_number: >-
    {reason, select, higher {{played_value}点对{narrator_value}点}
    lower {{played_value}点不敌{narrator_value}点} tie {点数相等，平局算输}
    ace_over_court {{played}虽然只有1点，却能胜过{narrator_card}}
    other {{narrator_card}虽然只有1点，却能胜过{played}}}{won, select,
    yes {，挑战成功。} other {，这一幕以失利收场，{counter}从{before}降到{after}。}}
  by_suit: >-
    {suits, select, joins {花色相同，**{ally_name}**加入{track}。}
    barred {花色虽然相同，但牺牲不会带来新的{companion}。}
    other {花色不同，只好与**{ally_name}**道别。}}
  ending: 结局
  since: >-
    {skipped, plural, =0 {旅程到此结束}
    other {又过了#{turn_counted}，旅程结束}}，此时{counter}为{left}。{track}里{score, plural, =0 {空空如也}
    other {有#{companion_counted}}}{down, plural, =0 {}
    other {（牺牲的也算在内）}}，所以得{score}分。{conditions, plural, =0 {} other {大家逐条核对：}}
  met: "{met, select, yes {是} other {否}}"
  lowest: 最小
  result: >-
    {met, plural, =0 {大家只抽一张牌，抽到} other {大家先抽1张，再加抽#张，共{drawn}张。最小的是}}{lowest}，所以难度为{difficulty}。得分是{score}，{outcome, select,
    success {高于难度：使命**成功**。} bittersweet {与难度相等：结局**悲喜交加**。} other {低于难度：使命以**失败**告终。}}
