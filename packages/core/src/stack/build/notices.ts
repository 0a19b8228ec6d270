import type { Reason } from '@skillhub/contract';
import { toolsMeant } from '../../access/obstacle-for';
import { listNeeds } from '../../readiness/list-needs';
import type { Setup } from '../../readiness/setup';
import { unique } from '../../skill/text';
import type { Contender } from './assess';
import type { Decided } from './choose';
import { licenceOf } from './licence';
import { boundaryOf } from './read-step';
import { reason } from './reason';
import { missingScripts, scriptsToTry } from './scripts';

/** What a person should know before consenting: publishing, accounts, costs and set-up. */
export function* noticesOf(steps: readonly Decided[], members: readonly Contender[], setup: Setup): Generator<Reason> {
  for (const { step, number, notices } of steps) {
    yield* notices;
    if (boundaryOf(step) === 'write-external') yield reason('step-publishes', { step: number });
    if (boundaryOf(step) === 'read-external') yield reason('step-reads-outside', { step: number });
  }
  for (const member of members) {
    const { name, skill, vetting, isInstalled } = member;
    const secrets = vetting.capabilities.secrets.filter((secret) => !setup.variables.get(skill.id)?.has(secret));
    if (secrets.length) yield reason('needs-secrets', { name, secrets });
    const packages = listNeeds(skill, setup).flatMap(({ installer, met, subjects }) =>
      installer && !met ? subjects : [],
    );
    if (packages.length) yield reason('needs-packages', { name, packages });
    const tools = unique([
      ...skill.manifest.conditions.requiresTools.flatMap(toolsMeant),
      ...(scriptsToTry(member).length ? ['bash'] : []),
    ]);
    if (tools.length) yield reason('needs-tools', { name, tools });
    const files = unique(missingScripts(member));
    if (files.length) yield reason('lacks-scripts', { name, files });
    if (!isInstalled && !licenceOf(member).name) yield reason('no-licence', { name });
  }
}
