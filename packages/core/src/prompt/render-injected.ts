import type { Skill } from '../library/skill';
import { block, quoted, skillBlock } from './blocks';

/** Text of a skill that belongs in the system prompt. It is read only if there may be room for it. */
export interface Injection {
  skill: Skill;
  read(): Promise<string>;
}

export interface Injected {
  text: string;
  /** What counts against the budget. */
  chars: number;
  budget: number;
  loaded: Skill[];
  leftOut: Skill[];
}

const LOADED = 'These skills are loaded already. Follow them where they apply, without calling read_skill first.';
const UNLOADED = 'These skills always apply, but did not fit here. Read them with read_skill before you answer:';
const MAX_NAMED = 50;

/** In the given order, each whole or not at all. Those that do not fit are named. */
export async function renderInjected(injections: readonly Injection[], budget: number): Promise<Injected> {
  const [blocks, loaded, leftOut]: [string[], Skill[], Skill[]] = [[], [], []];
  let chars = 0;
  for (const { skill, read } of injections) {
    const text = leftOut.length < MAX_NAMED ? skillBlock({ name: skill.name, text: await read() }) : undefined;
    if (text === undefined || chars + text.length > budget) leftOut.push(skill);
    else {
      chars += text.length;
      blocks.push(text);
      loaded.push(skill);
    }
  }
  const lines = [
    ...(blocks.length ? [LOADED, ...blocks] : []),
    ...(leftOut.length ? [nameAll(UNLOADED, leftOut)] : []),
  ];
  return { text: lines.length ? block('always_loaded_skills', lines) : '', chars, budget, loaded, leftOut };
}

export function nameAll(lead: string, skills: readonly { name: string }[]): string {
  const names = skills.slice(0, MAX_NAMED).map(({ name }) => quoted(name));
  return `${lead} ${names.join(', ')}${skills.length > MAX_NAMED ? ` and ${skills.length - MAX_NAMED} more` : ''}.`;
}
