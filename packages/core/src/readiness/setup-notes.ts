import type { Diagnostic, Need } from '@skillhub/contract';
import { explainAccess } from '../access/explain-access';
import { addToGroup } from '../add-to-group';
import type { Skill } from '../library/skill';
import { isReservedVariable } from '../sandbox/secret-names';
import { listNeeds } from './list-needs';
import type { Setup } from './setup';

const EDIT = 'If the skill is of use without that, edit the condition out.';
const INSTALL = 'Install them on the server, or show their folder to the sandbox with SKILLHUB_SANDBOX_PATHS.';

const NOTES: Record<Need['kind'], [message: (subjects: string[]) => string, fix: string]> = {
  os: [(subjects) => explainAccess({ code: 'wrong-os', subjects }), EDIT],
  program: [(subjects) => explainAccess({ code: 'missing-programs', subjects }), INSTALL],
  'any-program': [(names) => `It needs one of these programs, and the sandbox has none: ${names.join(', ')}.`, INSTALL],
  variable: [
    (subjects) => explainAccess({ code: 'missing-variables', subjects }),
    'An admin can set them under Setup.',
  ],
  config: [(subjects) => explainAccess({ code: 'missing-config', subjects }), EDIT],
  package: [
    (names) => `It asks for packages that are not installed: ${names.join(', ')}.`,
    'An admin can install them under Setup.',
  ],
  manual: [(names) => `It asks for what has to be installed by hand, and was not found: ${names.join(', ')}.`, INSTALL],
};

/** One diagnostic for each kind of need that is not met. A skill with none is ready. */
export function setupNotes(skill: Skill, setup: Setup): Diagnostic[] {
  const unmet = new Map<Need['kind'], Need[]>();
  for (const need of listNeeds(skill, setup)) if (!need.met) addToGroup(unmet, need.kind, need);
  return [...unmet].map(([kind, needs]) => {
    const [message, fix] = NOTES[kind];
    // Its own packages may well bring the programs.
    const comesWithPackages = fix === INSTALL && kind !== 'manual' && unmet.has('package');
    const subjects = needs.flatMap((need) => need.subjects);
    let advice = comesWithPackages ? "Install the skill's packages first." : fix;
    if (kind === 'variable' && subjects.some(isReservedVariable))
      advice = `${subjects.filter(isReservedVariable).join(', ')} would steer the sandbox itself, and cannot be set. ${EDIT}`;
    return { code: 'NEEDS_SETUP', severity: 'warning', message: message(subjects), fix: advice };
  });
}
