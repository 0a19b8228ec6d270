import { termsOf } from './terms';

const EVERYDAY = `use make create write build add set run work give take go come put keep see look find show tell say ask know
think try start stop check change update new old good best better bad right wrong first last next one two three many lot
day week month year time today tomorrow now way part kind type case point example question answer problem issue task step
list item name number line file user people person team company project skill tool system information detail result
good great simple quick easy small large big long short high low full whole different current specific based include
provide support follow handle turn open read call mention guide guidance expert agent claude assistant trigger request
someone anyone everything together well still already back around without within across per via us got going sure bit
generate produce prepare draft perform apply carry ensure finish complete draw pull collect gather final nice proper several
existing relevant ready professional 完成 相关 出来 最后 首先 接着 最终 所有 整个 用于 根据 基于 通过 成为 做成 写成
使用 创建 制作 生成 编写 进行 问题 工作 时候 今天 明天 这周 本周 上周 下周 知道 告诉 看看 觉得 应该 比较 一点 东西 事情 内容 用户 方法 多少 哪些 哪个 为什么 没有 不是 就是`;

const GENERAL = `data code design plan process review analyze analysis report document content product service app application
page site web test manage management improve fix explain edit convert send share save load track
search compare choose decide recommend suggest learn understand idea strategy approach structure format template pattern
practice workflow feature option setting model source output input text word message note order cost price business customer
market world home life place state level value rate quality goal focus key main top end real free public local online
分析 检查 整理 处理 设计 计划 方案 数据 文件 文档 项目 系统 功能 管理 优化 推荐 建议 解释 学习 公司 产品 代码`;

const weights = (words: string, weight: number) => termsOf(words).map((term) => [term, weight] as const);

let known: Map<string, number> | undefined;

/** How much a term says of what a request is about, up to 1. It does not depend on the library, which may be tiny. */
export function tellingness(term: string): number {
  known ??= new Map([...weights(GENERAL, 0.55), ...weights(EVERYDAY, 0.2)]);
  return known.get(term) ?? (/^(?:\d+|.)$/u.test(term) ? 0.2 : 1);
}
