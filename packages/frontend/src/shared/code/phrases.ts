/** CodeMirror's own texts, by their English. */
export const CHINESE_PHRASES = {
  '$ unchanged lines': '$ 行未改动',
  '$ more lines': '还有 $ 行',
  'Control character': '控制字符',
  Find: '查找',
  Replace: '替换',
  next: '下一个',
  previous: '上一个',
  all: '全部',
  'match case': '区分大小写',
  regexp: '正则表达式',
  'by word': '全词匹配',
  replace: '替换',
  'replace all': '全部替换',
  close: '关闭',
  'Go to line': '跳转到行',
  go: '跳转',
};
