import type { Widening } from '@skillhub/contract';

const SENTENCES: Record<Widening['kind'], (subject: string, names: string) => string> = {
  'depends-on': (_, names) => `It depends on ${names}.`,
  'inject-to': (_, names) => `It asks to be in the prompt of ${names}.`,
  profile: (skill, names) => `Its profile lists ${skill}${names && `, for ${names}`}.`,
  unlisted: (skill, names) => `Its profile no longer keeps ${skill} from ${names}.`,
  'fills-dependency': (name, names) => `It becomes the ${name} in the dependencies of ${names}.`,
  'fills-profile': (name, names) => `It becomes the ${name} in the profile of ${names}.`,
  'agent-prompt': (agent, names) => `The agent ${agent} would get ${names} in its prompt.`,
  'agent-reads': (agent, names) => `The agent ${agent} could read ${names}.`,
};

const quote = (name: string) => JSON.stringify(name);

export const describeWidening = (widening: readonly Widening[]): string =>
  widening.map(({ kind, subject, names }) => SENTENCES[kind](quote(subject), names.map(quote).join(', '))).join(' ');
