import type { ChatMessage, GateProblem, GateResult } from '@skillhub/contract';
import { GATE_FAULTS, hasDetail } from '@skillhub/contract/gate-faults';
import { inert, quoted } from '../../prompt/blocks';
import { readRequest } from '../offers/read-request';
import { neededBy } from './gate-text';

const ENGLISH = {
  blocked: (intent: string) => `This needs skills that cannot be used now, so I have stopped (${intent}):`,
  problem: (problem: GateProblem) => `${neededBy(problem.neededBy)}: ${problem.reason}`,
  onceMended: 'Once an admin has mended that, say "go on".',
  which: 'Which of these do you mean?',
  ledBy: ', with ',
  howToReply: 'Reply with its number, or "neither".',
};
const CHINESE: typeof ENGLISH = {
  blocked: (intent) => `所需的技能目前不可用，已停止（${intent}）：`,
  problem: (problem) =>
    `${problem.neededBy ? `（${quoted(problem.neededBy)} 依赖它）` : ''}：${GATE_FAULTS[problem.code][1]}。${hasDetail(problem) ? problem.reason : ''}`,
  onceMended: '管理员处理之后，请回复“继续”。',
  which: '你指的是哪一个？',
  ledBy: '，使用 ',
  howToReply: '请回复序号，或“都不是”。',
};

/** A request comes before what is pasted with it. */
const OPENING_CHARS = 100;

/** By the last message that shows a language, which "2" and "ok" do not. */
function isInChinese(messages: readonly ChatMessage[]): boolean {
  const said = messages.findLast(
    (message) =>
      message.role === 'user' && (/\p{sc=Han}/u.test(message.text) || readRequest(message).kind !== 'follow-up'),
  );
  const count = (pattern: RegExp) => said?.text.slice(0, OPENING_CHARS).match(pattern)?.length ?? 0;
  return count(/\p{sc=Han}/gu) > count(/\p{sc=Latin}+/gu) && count(/\p{sc=Hiragana}/gu) === 0;
}

/** What the person is told in place of the model's reply, in their language. */
export function stopText(
  { status, route, problems, candidates }: GateResult,
  messages: readonly ChatMessage[],
): string {
  const say = isInChinese(messages) ? CHINESE : ENGLISH;
  const lines =
    status === 'blocked'
      ? [
          say.blocked(quoted(route?.intent ?? '')),
          ...problems.map((problem) => `- ${quoted(problem.name)}${say.problem(problem)}`),
          `\n${say.onceMended}`,
        ]
      : [
          say.which,
          ...candidates.map(({ intent, primary }, at) => `${at + 1}. ${quoted(intent)}${say.ledBy}${quoted(primary)}`),
          `\n${say.howToReply}`,
        ];
  return inert(lines.join('\n'));
}
