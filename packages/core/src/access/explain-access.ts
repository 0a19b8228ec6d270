import type { AccessCode } from '@skillhub/contract';
import { SANDBOX_OS } from '../readiness/setup';
import type { Verdict } from './obstacle-for';

const SENTENCES: Record<AccessCode, (subjects: string) => string> = {
  injected: () => "It is injected into every prompt, through the agent's app.",
  'always-loaded': () => 'Its instructions are in every prompt.',
  offered: () => 'It is in the catalogue with its description.',
  shortened: () =>
    "It is in the catalogue, shortened to fit the agent's budget. A request that it matches best brings its whole description.",
  'name-only': () =>
    "It is in the catalogue by name only, to fit the agent's budget. A request that it matches brings its description.",
  'over-budget': () =>
    "It does not fit the catalogue's budget. It is offered with requests that it matches, and the agent can search for it.",
  'user-only': () => 'Its author does not let a model invoke it (disable-model-invocation).',
  'not-assigned': () => 'It is not assigned to this agent.',
  off: () => 'It is switched off.',
  held: () => 'It is held until an admin accepts its findings.',
  invalid: () => 'Its SKILL.md is invalid; see its diagnostics.',
  'wrong-os': (systems) => `It is for ${systems || 'no system'}, and the sandbox is ${SANDBOX_OS}.`,
  'missing-tools': (tools) => `It needs tools that this agent lacks: ${tools}.`,
  'has-tools': (tools) => `It is a fallback for tools that this agent has: ${tools}.`,
  'missing-programs': (programs) => `It needs programs that the sandbox does not have: ${programs}.`,
  'missing-variables': (variables) => `It needs variables that are not set for it: ${variables}.`,
  'missing-config': (paths) => `It needs OpenClaw settings that do not exist here: ${paths}.`,
};

export const explainAccess = ({ code, subjects }: Verdict): string => SENTENCES[code](subjects.join(', '));
