import type { InjectionProblem } from '@skillhub/contract';
import { reachOf } from '../access/reach-of';
import { addToGroup } from '../add-to-group';
import type { Skill } from '../library/skill';
import type { Reader } from '../tools/instructions-of';
import { block, inertWithin, quoted, tagged } from './blocks';
import { listSome, nameAll, nameGaps } from './name-all';
import { InjectionReader, type Piece } from './read-injections';

export interface Injected {
  /** The app's references, then the always-loaded skills. */
  text: string;
  /** What counts against the budget. */
  chars: number;
  budget: number;
  /** The skills whose instructions are in it. */
  loaded: Skill[];
  /** In the order of `text`: each piece, fitted or not, and our own notices. */
  parts: (Piece | string)[];
  problems: InjectionProblem[];
}

const REFERENCES = 'This is knowledge for your work. It is loaded already; follow it where it applies.';
const UNFITTED = 'These belong here too, but did not fit. Read them with read_skill(name, path) before you answer:';
const LOADED = 'These skills are loaded already. Follow them where they apply, without calling read_skill first.';
const UNLOADED = 'These skills always apply, but did not fit here. Read them with read_skill before you answer:';

/** All that is in an agent's prompt from the start. What does not fit, or is not there, is named. */
export async function renderInjected(reader: Reader): Promise<Injected> {
  const { injected, pinned, app, ...reach } = reachOf(reader.agent, reader.catalogue);
  const wrapper = app?.wrapper ?? 'Skill_References';
  const tags = new Set([
    ...(app?.wrapper ? [wrapper] : []),
    ...injected.flatMap(({ skill }) => app?.tags.get(skill) ?? []),
  ]);
  const escape = inertWithin([...tags]);
  const budget = new InjectionReader(reader);
  const [references, pins] = [await budget.read(injected, escape), await budget.read(pinned)];
  const problems = [...reach.problems, ...budget.problems];
  const gaps = nameGaps(problems).map(escape);

  const bySkill = new Map<Skill, string[]>();
  for (const { skill, text, fits } of references) if (fits && text) addToGroup(bySkill, skill, text);
  const bodies = [...bySkill].flatMap(([skill, texts]) => {
    const tag = app?.tags.get(skill);
    return tag ? tagged(tag, texts) : texts;
  });
  const unfitted = references.filter(({ fits }) => !fits);
  const ofReferences = [
    ...(unfitted.length
      ? [listSome(UNFITTED, unfitted, ({ skill, path }) => (path ? `${quoted(path)} of ` : '') + quoted(skill.name))]
      : []),
    ...(app ? gaps : []),
  ];
  const loadedPins = pins.flatMap(({ text, fits }) => (fits && text ? text : []));
  const unloaded = pins.flatMap(({ skill, fits }) => (fits ? [] : skill));
  const ofPins = [...(unloaded.length ? [nameAll(UNLOADED, unloaded)] : []), ...(app ? [] : gaps)];

  const first = [...(bodies.length ? [REFERENCES] : []), ...bodies, ...ofReferences];
  const second = [...(loadedPins.length ? [LOADED] : []), ...loadedPins, ...ofPins];
  return {
    text: [first.length && tagged(wrapper, first), second.length && block('always_loaded_skills', second)]
      .filter(Boolean)
      .join('\n\n'),
    chars: budget.chars,
    budget: reader.agent.injectionBudget,
    loaded: [...references, ...pins].flatMap(({ skill, path, fits }) => (fits && !path ? skill : [])),
    parts: [...references, ...ofReferences, ...pins, ...ofPins],
    problems,
  };
}
