import { HubError, type Choice, type Consent, type Matter, type Reason } from '@skillhub/contract';
import type { AgentProfile } from '../../access/agent-profile';
import type { Catalogue } from '../../library/catalogue';
import { wideningOf } from '../../reach/widening-of';
import { unique } from '../../skill/text';
import { sha256 } from '../../tree/fingerprint';
import type { Contender } from './assess';
import { reason } from './reason';
import type { Built } from './recommend';

export interface Surroundings {
  catalogue: Catalogue;
  agents: readonly AgentProfile[];
  /** The agent that is to get the stack, if it has one already. */
  displaced?: { agent: string; stack: string };
}

/** `key` is of the skill that it is about, if there is just one. */
export type OpenMatter = Matter & { key?: string };

/** All that stands between a stack and one click. An id changes with what was shown, so no decision passes to something else. */
export function mattersOf({ recommendation, members }: Built, { catalogue, agents, displaced }: Surroundings) {
  const matters = new Map<string, OpenMatter>();
  const add = (kind: Matter['kind'], about: Contender[], why: Reason, choices: Choice[] = ['accept'], more = '') => {
    const id = sha256(JSON.stringify([kind, about.map(({ key }) => key), why.code, why.params, more])).slice(0, 16);
    matters.set(id, { id, kind, key: about[0]?.key, skills: about.map(({ name }) => name), reason: why, choices });
  };

  for (const member of members)
    for (const gate of member.gates) if (gate.reason.code !== 'barred-dependency') add('gate', [member], gate.reason);

  for (const conflict of recommendation.conflicts.filter(({ open }) => open)) {
    const about = members.filter(({ key }) => conflict.keys.includes(key));
    const [member] = about;
    if (conflict.kind !== 'identity' || conflict.by === 'model' || !member) {
      add('conflict', about, conflict.reason);
      continue;
    }
    const holder = catalogue.named(member.name);
    const isContested = members.some((other) => other !== member && catalogue.named(other.name) === holder);
    if (!holder || isContested) add('overwrite', about, conflict.reason, ['rename']);
    else
      add('overwrite', about, reason('name-taken', { name: holder.name }), ['rename', 'replace'], holder.fingerprint);
  }

  // An agent with every skill gains each new one, as with any install, and dependencies are listed already.
  const picky = agents.filter(({ skills, app }) => skills !== '*' || app !== null);
  for (const member of members.filter(({ isInstalled }) => !isInstalled)) {
    const names = wideningOf(catalogue, picky, member.skill).flatMap(({ kind, subject, names }) =>
      kind === 'depends-on' ? [] : [subject, ...names].filter((name) => name !== member.name),
    );
    if (names.length) add('reach', [member], reason('widens-reach', { name: member.name, names: unique(names) }));
  }

  if (displaced) add('agent', [], reason('agent-has-stack', displaced));
  return [...matters.values()];
}

/** Throws unless the stack is the one that was shown, and each of its matters has been decided. */
export function checkConsent({ order, decisions = {} }: Consent, { members }: Built, matters: readonly Matter[]): void {
  const shown = new Map(order.skills.map(({ key, fingerprint }) => [key, fingerprint]));
  const changed = members.find(({ key, skill }) => shown.get(key) !== skill.fingerprint);
  if (changed || shown.size !== members.length) throw changedSincePreview(changed?.name);
  const open = matters.filter(({ id, choices }) => !choices.some((choice) => choice === decisions[id]));
  if (open.length)
    throw new HubError('UNDECIDED', `Nothing was installed. ${open.map((matter) => matter.reason.text).join(' ')}`, {
      hint: 'Preview the stack, and decide each of its matters.',
    });
}

export const changedSincePreview = (name?: string): HubError =>
  new HubError(
    'SOURCE_CHANGED',
    `Nothing was installed: ${name ? `"${name}"` : 'the stack'} is not as the preview showed it.`,
    {
      hint: 'Preview the stack again.',
    },
  );
