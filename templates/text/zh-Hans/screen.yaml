# The web page, the e-book and the text file.
reflow:
  welcome: 只需一人事先读完本书，玩到哪一步，再给大家讲哪一步。标有剑号（†）之处是本书的[补充裁定](#rulings)。
  look_up: 查牌
  look_up_hint: 选一张牌，看看它是谁。
  close: 关闭
  cover: 封面
  accessibility: 文字可自动重排、调整大小或朗读。标题、列表和表格均有结构标记，目录带有链接，不看图片也能读懂规则。
  record: "{label}：{value}"
  picture: （图：{description}）
  blank: （在此写下你的回答。）
