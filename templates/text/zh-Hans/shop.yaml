# What a buyer reads: the shop page, the words on its pictures, and the note in each download.
release:
  # The shop page.
  genre: 无需主持人的故事游戏
  pitch: "{table, select, alone {洗好牌，拿起笔，出发吧。} other {洗好牌，一起出发吧。}}每{turn_counted}，纸牌都会{bond, select, yes {带来一{character_counted}，以及在那里出的岔子。一起熬过的一切，也许会在最后救了旅人} other {为{protagonist}带来一个相助的人和一个挡路的人。一路赢得的人心，也许会在最后扭转命运}}。"
  ahead: 前路上有什么
  cast: "**{count}{character_counted}**，其中有{names}。{by_rank, select, yes {每个点数各有故事} other {一切由纸牌决定}}，每趟旅程的{bond, select, yes {路线} other {相遇}}都不一样。"
  omens: "**22个预兆**：大阿卡纳为每一幕染上色彩。"
  backgrounds: "**{count}种背景**，塑造独一无二的{protagonist}：{names}。"
  sacrifice: "{bond, select, yes {**困境中的依靠**：手牌不济时，一{sacrifice_counted}仍可能扭转局面。} other {**艰难的抉择**：手牌不济时，一{sacrifice_counted}仍可能扭转局面，只是要付出代价。}}"
  endings: "**三种结局**：是凯旋还是失落，翻开最后一张牌才见分晓。"
  alone: "**一个人的夜晚**：独自游玩，你的日志就是故事。"
  two: "**两个人也尽兴**：一路轮换身份，每一幕都有你们两人。"
  glance: 游戏概览
  players: "**人数：**{players}，无需主持人"
  time: "**时长：**{time}，无需准备"
  needs: "**所需物品**：{deck, select, standard {一副扑克牌} tarot {一副塔罗牌} other {本游戏的专用牌（自行打印）}}、几枚硬币和一支笔"
  needs_dice: "**所需物品**：{deck, select, standard {一副扑克牌} tarot {一副塔罗牌} other {本游戏的专用牌（自行打印）}}、骰子、几枚硬币和一支笔"
  included: 内容一览
  download: "{about}（{file}）"
  credits: 致谢
  # Headlines of the screenshots. Keep them short.
  shot_kit: 打印出来就能玩
  shot_rules: 跟着示例学规则
  shot_story: 故事从这里开始
  shot_inside: 翻开规则书看看
  shot_cast: "{count}{character_counted}在路上等你"
  shot_mat: 一张桌垫，带你玩完全程
  shot_sheets: 讲出你们自己的故事
  # Each download, on the shop page and at the top of its note. {paper} is A4 or US Letter.
  rulebook: "**规则书**：共{pages}页，适合在屏幕上阅读。请从这里读起。"
  print: >-
    **{paper} 纸打印包**：可装订成册的规则书、问卷、卡牌对照表{backgrounds, select, yes {、背景资料页}
    other {}}、折页{alone, select, yes {、日志} other {}}和桌垫{with_cards, select, yes {，另附可裁切的卡牌} other {}}。
  low_ink: "**省墨包**：打印包的黑白版，含 A4 和 US Letter 两种纸型。"
  accessible: "**无障碍包**：大字版、网页、电子书和纯文本。"
  translation: "**其他语言版本**：{languages}。"
  virtual_table: "**虚拟桌面包**：卡牌和桌垫的图片，可用于 Tabletop Simulator 等软件。"
  demo: "**免费试玩版**：一张折页，装下简明版的游戏。"
  # The note in each pack. Each of the next sentences stands under the name of a file.
  note_title: 《{title}》文件使用说明
  true_size: 请按100%或“实际大小”打印，不要选“适合页面”。桌垫上的校验线应长50毫米。
  which_paper: 请按纸型选用 a4 或 letter 文件夹。北美通常用 US Letter，其他地区通常用 A4。
  file_rulebook: 规则书，适合在屏幕上阅读。
  file_large_rulebook: 大字版规则书。可在屏幕上阅读，也可双面打印，选长边翻转。
  file_booklet: 小册子版规则书。双面打印，选短边翻转，再把整叠纸对折装订。如果打印机只能打单面，就先打奇数页，把整叠纸沿短边翻面，再打偶数页。
  file_questionnaire: 每局打印一份，也可以在屏幕上填写。
  file_reference: 用来查每张牌是哪个角色。双面打印，选长边翻转。
  file_mat: 单面打印，把各页铺在桌子中央。
  file_backgrounds: 单面打印。最后一页是角色卡。
  file_cards: "{deck, select, custom {本游戏的专用牌。} other {可以不印，用普通的牌也能玩。}}单面打印，沿标记裁开，每张背后垫一张旧牌，装进牌套。"
  file_cards_with_backs: 同一套卡牌，带牌背，适合用厚纸。双面打印，选长边翻转，再沿标记裁开。
  file_pamphlet: 整个游戏浓缩在一张纸上。双面打印，沿短边翻转，再折成三折。
  file_large_pamphlet: 整个游戏的大字简明版。双面打印，沿长边翻转。
  file_journal: 供单人游玩。每局打印一份，或在屏幕上填写。
  file_html: 整个游戏的单页网页版，适合手机和读屏软件，可离线使用。
  file_epub: 整个游戏的电子书版。
  file_text: 整个游戏的纯文本版。
  table_steps: 在 Tabletop Simulator 中依次选择 Objects、Components、Custom、Deck。把一张牌图设为牌面（Face），把牌背图片设为牌背（Back），再填入为这张牌图列出的数字。同一副牌如有多张牌图，导入后叠在一起即可。
  table_hosting: 询问图片存放位置时，请选择 Cloud。只留在你电脑上的文件，其他玩家是看不到的。
  file_deck: 牌堆。宽（Width）{columns}，高（Height）{rows}，张数（Number）{count}。
  file_omens: 预兆，单独放成一叠。宽（Width）{columns}，高（Height）{rows}，张数（Number）{count}。
  file_extras: 身份牌和X卡，不要洗进牌堆。宽（Width）{columns}，高（Height）{rows}，张数（Number）{count}。
  file_back: 所有卡牌共用的牌背。
  file_table_mat: 桌垫的一页。请以 Custom Tile 或 Custom Board 的形式导入。
