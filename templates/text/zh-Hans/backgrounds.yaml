# The backgrounds module.

backgrounds:
  title: 背景
  document: 《{title}》背景资料
  die: d{sides}
  introduction: 启程之前，{protagonist}也有自己的过往。大家一起从背景资料页中选一个**背景**，把各项属性的**修正值**抄到角色卡上。背景属于{protagonist}，换谁扮演都不变。
  picking: >-
    {own, plural, =0 {不从自己的背景中选**关键词**} other {从自己的背景中选#个**关键词**}}{other, plural, =0 {} other {，另从其他背景中选#个}}。把每个关键词写在任意一项**核心**属性下面；关键词旁列出的属性仅供参考。{protagonist}在故事里学到新本领时，可以为它添一个关键词。
  stat: 属性
  core: 核心
  tests: 适用范围
  challenges: |
    ## 挑战

    {protagonist}出牌之前，由{narrator}指定这次挑战考验哪项属性。把该属性的修正值加到所出的牌的点数上。{aces, select, yes {{deck, select, custom {最小的牌遇上它能胜过的大牌时，只看牌面；其他情况都比修正后的点数} other {A遇上人头牌时只看牌面；其他情况都比修正后的点数，所以A加2能胜过2}}†。} other {}}
  keyword_rule: "{narrator}还可以说明这次挑战需要什么本领：是缺它不可的**门槛**，是与它密切**相关**，还是只算一份**助力**。角色卡上的关键词，只要大家认为有关就算数†："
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
  draws: >-
    处于**劣势**或**优势**时，出牌后再翻开牌堆顶的一张牌，两张都加上修正值。与{narrator}的牌相比，劣势取结果较差的一张，优势取较好的一张，然后弃掉多翻的那张。花色只看你打出的那张牌；即使挑战无法获胜，它仍可能为你带来{companion}。
  example: >-
    {protagonist}的背景是**{background}**，{stat}的修正值为{modifier}，下面写着关键词“{keyword}”。{narrator}的牌是{narrator_card}（{narrator_value}点）。挑战考验的正是这项属性，关键词也有关，因此是优势。从手里打出的{played}修正后为{played_total}点，{played_wins, select, yes {能赢} other {本来会输}}。牌堆翻出{turned}，修正后为{turned_total}点，{turned_wins, select, yes {能赢} other {赢不了}}。取较好的结果，所以挑战{won, select, yes {成功} other {失败}}。
  played: 打出
  turned: 翻出
  tangents_title: 插曲
  tangents: |
    **插曲**是向远方的一瞥：{protagonist}熟悉的人或地方，此刻正经历着什么。眼前这一幕不受影响，照常进行。

    **{own_trigger, select, yes {{when}} other {{sacrifices, select, yes {每次{sacrifice}之后} other {每输掉一幕之后}}}}**：掷一颗{die}。掷出{least}{top, select, yes {} other {或以上}}，就有一段插曲。在{shared, select, yes {每张插曲表{own, select, yes {和所选背景的专属表} other {}}上各} other {所选背景的专属表上}}掷一次骰，把结果连起来看，用几句话讲讲发生了什么。{d66, select, yes {掷d66时用两颗六面骰，一颗作十位，一颗作个位。} other {}}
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
