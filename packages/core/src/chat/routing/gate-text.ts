import type { GateProblem, GateResult, GateStep } from '@skillhub/contract';
import { block, quoted } from '../../prompt/blocks';

export const neededBy = (name: string | undefined) => (name ? `, needed by ${quoted(name)}` : '');
const stepLine = (step: GateStep, at: number) =>
  `${at + 1}. ${quoted(step.name)} (${step.role}${neededBy(step.neededBy)})`;
const problemLine = (problem: GateProblem) =>
  `- ${quoted(problem.name)}${neededBy(problem.neededBy)}: ${quoted(problem.reason)}`;

/** What the model reads beside a request. Intents, names and reasons are quoted, so none can pass for our words. */
export function gateBlock({ status, route, plan, problems, candidates }: GateResult): string {
  const lead = `Added by the system: the user's task fits the route ${quoted(route?.intent ?? '')}`;
  const lines = {
    ready: [
      `${lead}. Before you answer, call read_skill for each of these that you have not read yet, in this order:`,
      ...plan.map(stepLine),
      'The primary leads the work. This plan authorises no outside action.',
    ],
    blocked: [
      `${lead}, which is blocked. Do not do the task; the user is told what is missing:`,
      ...problems.map(problemLine),
    ],
    'needs-route': [
      'Added by the system: several routes fit alike, so there is no plan. The user is asked which is meant:',
      ...candidates.map(({ intent }, at) => `${at + 1}. ${quoted(intent)}`),
    ],
  };
  return block('skill_gate', lines[status]);
}
