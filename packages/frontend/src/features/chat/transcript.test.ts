import type { ChatEvent, Conversation } from '@skillhub/contract';
import { expect, test } from 'vitest';
import { applyEvent, catchUp, toTurns } from './transcript';

const call = { id: 'same', name: 'read_skill', args: {} };
const result = (text: string) =>
  ({ role: 'tool', callId: 'same', name: 'read_skill', text, isError: false, skills: [{ id: 1, name: 'a' }] }) as const;
const delta = (text: string): ChatEvent => ({ type: 'delta', text });

const EMPTY: Conversation = { id: 'c', agentId: 1, title: '', updateTime: '', messages: [], draft: null };
const EVENTS: ChatEvent[] = [
  { type: 'message', index: 0, message: { role: 'user', text: 'Go' } },
  delta('Let me '),
  delta('look.'),
  { type: 'message', index: 1, message: { role: 'assistant', text: 'Let me look.', toolCalls: [call, call] } },
  { type: 'message', index: 2, message: result('first') },
  { type: 'message', index: 3, message: result('second') },
  delta('Here '),
  delta('it '),
  delta('is.'),
  { type: 'message', index: 4, message: { role: 'assistant', text: 'Here it is.', toolCalls: [] } },
  { type: 'done' },
];
const after = (count: number) => EVENTS.slice(0, count).reduce(applyEvent, EMPTY);

test('a snapshot and the events around it agree, whenever it was asked for, taken and received', () => {
  for (let received = 0; received <= EVENTS.length; received++)
    for (let taken = 0; taken <= received; taken++)
      for (let asked = 0; asked <= taken; asked++)
        expect(catchUp(after(taken), EVENTS.slice(asked, received)), `${asked} ${taken} ${received}`).toEqual(
          after(received),
        );
});

test('calls that share an id each get their own result, and a skill read twice is listed once', () => {
  const [turn] = toTurns(after(EVENTS.length).messages);
  expect(turn?.entries.flatMap((entry) => (entry.role === 'call' ? entry.result?.text : []))).toEqual([
    'first',
    'second',
  ]);
  expect(turn?.skillsRead).toEqual([{ id: 1, name: 'a' }]);
});
