import { expect, it } from 'vitest';
import { readRequest } from './read-request';

const read = (text, more = {}) => readRequest({ role: 'user', text, ...more });

it.each([
  ...['hello', 'Go on.', 'yes, do that', 'OK 👍', 'keep going please', 'option 2', 'Thanks!', 'ＯＫ', '?', ''],
  ...['resume', 'do the rest', 'of course', 'go with the first one', 'go on go on', 'contin\u00adue'],
  ...['继续', '繼續', '好的', '你好', '好的，就这么做吧', '请继续。', '没问题，下一步', '嗯嗯', '再来一次', '谢谢你'],
])('takes %j for a follow-up', (text) => expect(read(text).kind).toBe('follow-up'));

it.each(['make a pdf', 'go testing', 'next.js', 'ok, now slides', '做个PPT', '对账', '银行', '继续翻译', '好评'])(
  'takes %j for a short request',
  (text) => expect(read(text)).toEqual({ query: text, kind: 'short' }),
);

it.each(['Help me with my resume', 'I need help with Go', 'what about REST?', 'redo the resume'])(
  'takes %j for a request, though it has only words of small talk',
  (text) => expect(read(text).kind).toBe('short'),
);

it('reads the names of attachments, and both ends of a long paste', () => {
  expect(read('ok', { files: [{ path: 'in/budget.xlsx' }] })).toEqual({ query: 'ok\nbudget.xlsx', kind: 'short' });
  const { query, kind } = read(`Review this ${'😀 line '.repeat(12_000)} and translate it`);
  expect([kind, query.length < 5000, query.isWellFormed()]).toEqual(['full', true, true]);
  expect(query).toMatch(/^Review this[^]+translate it$/);
});
