# The built-in text in Simplified Chinese. The translation is model-written.
#
# Each passage is Markdown inside ICU MessageFormat. Words in {braces} are filled in: keep them as they are.
#   {ally} {turn}                        a word that a theme can rename
#   {turn_counted} {companion_counted}   the same after a number or 每, with its measure word: 3名同伴
#   {hand, plural, =1 {…} other {…}}     picks by a number, which # stands for; Chinese has no case "one"
#   {secret, select, yes {…} other {…}}  picks by a word
# [words](#chapter) is a link to a chapter, and gains its page number. † marks a ruling.
#
# YAML prints a space wherever it folds a line, so a line breaks only between the cases of a plural or select.

# The words that a theme can rename, and under "bond" those that differ in a bond game. Each may also give its gender
# and any form. A theme that renames companions but not their track gets the track's after_companion, in which {name}
# and {plural} are its words for them.
terms:
  counter: {name: 希望}
  protagonist: {name: 主角}
  ally: {name: 盟友}
  narrator: {name: 叙述者}
  track: {name: 同伴区, after_companion: "{name}区"}
  turn: {name: 回合}
  companion: {name: 同伴, counted: 名同伴}
  character: {name: 角色}
  adversary: {name: 对手}
  sacrifice: {name: 牺牲, counted: 次牺牲}
  bond:
    track: {name: 时刻区, after_companion: "{name}区"}
    companion: {name: 时刻}
    character: {name: 地点}
    adversary: {name: 麻烦}
    sacrifice: {name: 回忆, counted: 次回忆}

# A name takes 个 unless it is a measure word itself. A theme can give a better one:
#   words: {turn: {name: 跳跃, forms: {counted: 次跳跃}}}
grammar:
  counted: >-
    {name, select, 回合 {回合} 回 {回} 轮 {轮} 幕 {幕} 场 {场} 章 {章} 节 {节} 页 {页} 站 {站} 程 {程} 步 {步} 关 {关}
    更 {更} 天 {天} 日 {日} 夜 {夜} 晚 {晚} 周 {周} 季 {季} 年 {年} other {个{name}}}

list:
  comma: "{a}、{b}"
  and: "{a}和{b}"
  or: "{a}或{b}"
