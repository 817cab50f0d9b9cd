# The web page, the e-book and the text file.
reflow:
  welcome: >-
    {table, select, alone {开局前请先通读本书。}
    other {只需一人事先读完本书，玩到哪一步，再给大家讲哪一步。}}{daggers, select, yes {标有剑号（†）之处是本书的[补充裁定](#rulings)。} other {}}
  look_up: 查牌
  look_up_hint: 选一张牌，看看它代表什么。
  another: 再查一张
  close: 关闭
  cover: 封面
  accessibility: 文字可自动重排、调整大小或朗读。标题、列表和表格均有结构标记，目录带有链接，不看图片也能读懂规则。
  record: "{label}：{value}"
  picture: （图：{description}）
  blank: （在此写下你的回答。）
  struck: （已划去：{words}）
  # The web page's mat, and the answers that it keeps.
  mat: 我们的旅程
  lower: 减1
  raise: 加1
  last_scene: 这一幕结束后，旅程就到终点了。
  choose_card: 选一张牌
  add: 加入
  remove: 移除
  face_down: 背面朝上
  draw: 抽牌张数
  score: 得分
  lowest: 抽到的最小的牌
  start_again: 重新开始
  clear: 清除这些回答
  undo: 撤销
  kept: 填写的内容只保存在这台设备的浏览器里，直到你清除为止。
  not_kept: 这个浏览器不会保存填写的内容。关闭页面前，请先复制或打印。
  # What the rules call each sheet. On a screen, these words in a passage become links.
  names:
    questionnaire: 问卷
    reference: 卡牌对照表
    mat: 桌垫
    backgrounds: 背景资料页
    character: 角色卡
    journal: 日志
