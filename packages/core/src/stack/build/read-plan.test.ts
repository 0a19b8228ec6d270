import fc from 'fast-check';
import { expect, it } from 'vitest';
import { weightedMean } from './rank';
import { readPlan } from './read-plan';
import { boundaryOf, coveredWithoutSkill, wordingsOf } from './read-step';

const read = (steps) => readPlan({ goal: '', steps }).steps;

it('reads typed steps alike, however they are numbered and spaced', () => {
  const marker = fc.constantFrom('', '- ', '* [ ] ', '• ', '1. ', '12) ', '（3）', '二、', '第一步：', 'Step 2: ', '①');
  const title = fc.constantFrom('Draw charts', '3D print the part', '2.5 times the price', '提取表格', '一键部署');
  const gap = fc.constantFrom('\n', '\r\n', '\n \n\t', '\n\u3000');
  const property = fc.property(fc.array(fc.tuple(marker, title, gap), { minLength: 1, maxLength: 20 }), (lines) => {
    fc.pre(!lines.some(([mark, text]) => mark && /^\d/.test(text) && !mark.endsWith(' ')));
    expect(read(lines.flat().join(''))).toEqual(lines.map(([, text]) => ({ title: text })));
  });
  fc.assert(property, { seed: 7 });
});

it('takes an optional step for a helper', () => {
  expect(read('Check the tone (optional)\n可选：润色')).toEqual([
    { title: 'Check the tone', helper: true },
    { title: '润色', helper: true },
  ]);
});

it.each([
  [' \n', 'There are no steps.'],
  ['a\n'.repeat(21), 'There are 21 steps'],
  ['a'.repeat(301), 'Step 1 is over 300'],
  [[{ title: 'a' }, { title: ' ' }], 'Step 2 is blank'],
  [[{ title: 'a', after: [1] }], 'not before it'],
])('names what is wrong with bad steps (%#)', (steps, message) => {
  expect(() => read(steps)).toThrow(message);
});

it.each([
  [{ title: 'Post the summary to Slack' }, 'write-external'],
  [{ title: 'Post the summary to Slack', boundary: 'local' }, 'write-external'],
  [{ title: '把文章发布到公众号' }, 'write-external'],
  [{ title: 'Download the prices' }, 'read-external'],
  [{ title: 'Write a blog post about cats' }, 'local'],
  [{ title: '撰写发布说明' }, 'local'],
])('reads the boundary of %j as %s', (step, boundary) => {
  expect(boundaryOf(step)).toBe(boundary);
});

it.each([
  [{ title: 'Summarise the key points' }, 'model'],
  [{ title: '翻译成英文' }, 'model'],
  [{ title: 'Save the result to a file' }, 'write_file'],
  [{ title: 'Summarise the PDF' }, undefined],
  [{ title: 'Think of a slogan', coveredBy: 'model' }, 'model'],
  [{ title: 'Send the invoice to the client', coveredBy: 'model' }, undefined],
  [{ title: 'Send the invoice to the client', coveredBy: 'send_mail' }, undefined],
])('knows what does %j without a skill', (step, covered) => {
  expect(coveredWithoutSkill(step)).toBe(covered);
});

it('reads from a title only the wordings that are in it', () => {
  expect(wordingsOf({ title: 'Export invoices from Stripe into a spreadsheet' }).slice(1)).toEqual([
    { way: 'operation', text: 'Export invoices' },
    { way: 'outcome', text: 'a spreadsheet' },
    { way: 'connection', text: 'Stripe' },
  ]);
  expect(wordingsOf({ title: 'Draw charts' })).toEqual([{ way: 'need', text: 'Draw charts' }]);
});

it('leaves an unknown part out of the mean, with its weight', () => {
  const unknown = { adoption: null, evidence: null, ease: null, maintenance: null };
  expect(weightedMean({ fit: 90, safety: 60, ...unknown })).toBe(80);
  expect(weightedMean({ fit: 90, safety: 60, ...unknown, maintenance: 0 })).toBe(72);
});
