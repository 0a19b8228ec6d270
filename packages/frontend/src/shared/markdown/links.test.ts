import { expect, test } from 'vitest';
import { withoutFrontmatter } from './frontmatter';
import { resolveFileLink } from './links';

test.each([
  ['./references/a.md#part', 'SKILL.md', 'references/a.md'],
  ['../scripts/', 'references/a.md', 'scripts'],
  ['%E7%AC%94%E8%AE%B0%20a.md', 'SKILL.md', '笔记 a.md'],
  ['100%.md', 'SKILL.md', '100%.md'],
  ['../other/SKILL.md', 'SKILL.md', undefined],
  ['//example.com/a.md', 'SKILL.md', undefined],
  ['vscode://file/a.md', 'SKILL.md', undefined],
])('the link %s in %s leads to %s', (href, from, path) => {
  expect(resolveFileLink(href, from)).toBe(path);
});

test.each([
  ['\uFEFF---\r\nname: a\r\n---\r\nBody', 'Body'],
  ['---\n---\nBody\n---\nMore', 'Body\n---\nMore'],
  ['---\nname: a\n---', ''],
  ['---\nnever closed', '---\nnever closed'],
])('a preview of %j shows %j', (text, body) => {
  expect(withoutFrontmatter(text)).toBe(body);
});
