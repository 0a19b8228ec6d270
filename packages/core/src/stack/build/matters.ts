import { isDeepStrictEqual } from 'node:util';
import { HubError, type Choice, type Consent, type Matter, type Reason } from '@skillhub/contract';
import { isAssigned, type AgentProfile } from '../../access/agent-profile';
import type { Catalogue } from '../../library/catalogue';
import type { Skill } from '../../library/skill';
import { wideningOf } from '../../reach/widening-of';
import { unique } from '../../skill/text';
import { sha256 } from '../../tree/fingerprint';
import type { Contender } from './assess';
import { reason } from './reason';
import type { Built } from './recommend';

interface Surroundings {
  catalogue: Catalogue;
  agents: readonly AgentProfile[];
  /** The one that is to get the stack. */
  agent?: AgentProfile;
}

/** `key` is of the skill that it is about, if there is just one. */
type OpenMatter = Matter & { key?: string };

/** All that stands between a stack and one click. An id changes with what was shown, so no decision passes to something else. */
export function mattersOf({ recommendation, members }: Built, { catalogue, agents, agent }: Surroundings) {
  const secretsOf = ({ id }: Skill) => [...(catalogue.setup.variables.get(id) ?? [])].sort();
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
    // A replacement keeps the switch, so it would block its own stack.
    if (!holder?.status || isContested) {
      add('overwrite', about, conflict.reason, ['rename']);
      continue;
    }
    const { name } = holder;
    const users = agents.filter((each) => each.skills !== '*' && isAssigned(each, holder.id));
    const holdings = [...users.map((each) => each.name), ...secretsOf(holder)];
    const why = holdings.length ? reason('name-in-use', { name, holdings }) : reason('name-taken', { name });
    add('overwrite', about, why, ['rename', 'replace'], holder.fingerprint);
  }

  // An agent with every skill gains each new one, as with any install, and dependencies are listed already.
  const picky = agents.filter(({ skills, app }) => skills !== '*' || app !== null);
  for (const member of members.filter(({ isInstalled }) => !isInstalled)) {
    const names = wideningOf(catalogue, picky, member.skill).flatMap(({ kind, subject, names }) =>
      kind === 'depends-on' ? [] : [subject, ...names].filter((name) => name !== member.name),
    );
    if (names.length) add('reach', [member], reason('widens-reach', { name: member.name, names: unique(names) }));
  }

  // An active skill brings its secrets. A dependency was chosen by another skill's author, so it counts with no agent too.
  for (const member of members) {
    const { key, name, skill } = member;
    const isGain = agent ? !isAssigned(agent, skill.id) : !primariesOf(recommendation).includes(key);
    const secrets = secretsOf(skill);
    if (isGain && secrets.length) add('reach', [member], reason('gives-secrets', { name, secrets }));
  }

  if (agent?.stack) add('agent', [], reason('agent-has-stack', { agent: agent.name, stack: agent.stack.name }));
  return [...matters.values()];
}

export const primariesOf = ({ steps }: Built['recommendation']) => steps.map(({ primary }) => primary);

/** Throws unless the stack is the one that was shown, and each of its matters has been decided. */
export function checkConsent({ order, decisions = {} }: Consent, built: Built, matters: readonly Matter[]): void {
  const { members, recommendation } = built;
  const shown = new Map(order.skills.map(({ key, fingerprint }) => [key, fingerprint]));
  const changed = members.find(({ key, skill }) => shown.get(key) !== skill.fingerprint);
  const isRoutedAlike = isDeepStrictEqual(order.primaries, primariesOf(recommendation));
  if (changed || shown.size !== members.length || !isRoutedAlike) throw changedSincePreview(changed?.name);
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
