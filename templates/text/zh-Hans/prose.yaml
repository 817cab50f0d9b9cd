callout:
  note: 说明
  tip: 提示
  important: 重要
  warning: 警告
  caution: 注意
  example: 示例
  summary: 小结
  question: 问题
