draft:
  gap: "［待写］"

credit:
  line: 规则改编自 W.H. Arthur 的 *Guided by the Sun*，依 [CC BY 4.0](https://creativecommons.org/licenses/by/4.0) 许可使用。
  short: 改编自 W.H. Arthur 的 *Guided by the Sun*，CC BY 4.0。
  edition: >-
    {draft, select, yes {草稿{numbered, select, yes { {version}} other {}}}
    other {{numbered, select, yes {版本 {version}} other {}}}}
  by: 作者：{author}
  icons: 图标作者：{authors}，[game-icons.net](https://game-icons.net)，CC BY 3.0。

book:
  name: 《{title}》规则书
  page: （第{page}页）
  contents: 目录
  welcome: 只需一人事先读完本书，玩到哪一步，再给大家讲哪一步。开局以后，看封底和桌垫就够了。标有剑号（†）之处是本书的[补充裁定](#rulings)。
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
