import { expect, it } from 'vitest';
import { fitter, GOOD_FIT, SOME_FIT } from './fit';

function fit([name, description], title, { goal = '', others = [], standing = 1, closeness = undefined } = {}) {
  const skill = { name, fingerprint: name, manifest: { name, description, tags: [] } };
  const plan = { goal, steps: [title, ...others].map((each) => ({ title: each })) };
  return fitter({ title }, plan)({ skill, body: description }, { standing, closeness });
}

const CACHING = ['caching', 'Adds caching to a server.'];

it.each([
  ['its name', ['quuxjs-caching', 'Adds caching to a server.']],
  ['its first sentence', ['caching', 'Adds caching to a server in Quuxjs.']],
])('counts it against a skill that %s ties it to a product, unless the goal names that', (_, tied) => {
  expect(fit(tied, 'Add caching')).toBeLessThan(fit(CACHING, 'Add caching') - 6);
  expect(fit(tied, 'Add caching', { goal: 'Speed up my Quuxjs shop' })).toBeGreaterThan(fit(CACHING, 'Add caching'));
});

it('tells the senses of a word apart by the rest of the plan', () => {
  const [science, sales] = ['grants and budgets', 'clients and prices'].map((what) => [
    'proposals',
    `Writes proposals, with ${what}.`,
  ]);
  const leadOfScience = (plan) => fit(science, 'Write a proposal', plan) - fit(sales, 'Write a proposal', plan);
  expect(leadOfScience({ goal: 'Win a grant' })).toBeGreaterThan(6);
  expect(leadOfScience({ others: ['Agree a price'] })).toBeLessThan(-6);
});

it('does not give a step to the skill of another step', () => {
  const plan = { goal: 'Read our PDF tables', others: ['Extract tables from PDF files'] };
  expect(fit(['pdf-tables', 'Extracts tables from PDF files.'], 'Sign PDF contracts', plan)).toBeLessThan(GOOD_FIT);
});

it('takes a skill that the search put far down for a partial match', () => {
  expect(fit(CACHING, 'Add caching')).toBeGreaterThan(GOOD_FIT);
  expect(fit(CACHING, 'Add caching', { standing: 0.3 })).toBeLessThan(GOOD_FIT);
});

it('with a model, refuses the same word in another sense, and shows a skill that shares no word', () => {
  const resume = ['resume', 'Resumes a paused screen recording.'];
  expect(fit(resume, 'Screen resumes')).toBeGreaterThan(GOOD_FIT);
  expect(fit(resume, 'Screen resumes', { closeness: 0.5 })).toBeLessThan(GOOD_FIT);
  expect(fit(CACHING, 'Remember answers')).toBe(0);
  expect(fit(CACHING, 'Remember answers', { closeness: 4 })).toBeGreaterThan(SOME_FIT);
});
