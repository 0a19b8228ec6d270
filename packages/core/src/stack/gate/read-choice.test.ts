import { expect, it } from 'vitest';
import { readChoice } from './read-choice';

const CANDIDATES = [
  { index: 4, intent: 'Write a report for investors 投资人报告', primary: 'investor-update' },
  { index: 2, intent: 'Write a report for engineers 工程师报告', primary: 'postmortem' },
];
const each = (replies) => it.each(replies.split('|'));

each('1|1.|#1|①|The first|first one please|the 1st|option A|the former|第一个|前者|选1|investors|投资人')(
  'takes "%s" for the first',
  (reply) => {
    expect(readChoice(reply, CANDIDATES)).toBe(CANDIDATES[0]);
  },
);

each(
  `２|no. 2|the second one|Let’s go with two|the last|最后一个|第二个吧|后者|postmortem|the one for engineers|2. ${CANDIDATES[1].intent}`,
)('takes "%s" for the second', (reply) => expect(readChoice(reply, CANDIDATES)).toBe(CANDIDATES[1]));

each('Neither.|none of them|no|都不是|两个都不是')('takes "%s" for neither', (reply) => {
  expect(readChoice(reply, CANDIDATES)).toBe('neither');
});

each(
  '3|0|yes|go on|both|1 and 2|a report|not the first|not for engineers|First, book me a flight|How many engineers live in Berlin?',
)('does not guess at "%s"', (reply) => expect(readChoice(reply, CANDIDATES)).toBeUndefined());
