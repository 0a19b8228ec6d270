import type { Installer, Need } from '@skillhub/contract';
import type { Skill } from '../library/skill';
import { nameOf } from '../tree/paths';
import { chooseInstallers, isInstallable } from './choose-installers';
import { GIVEN_VARIABLES, SANDBOX_OS, type Setup } from './setup';

/** All that the skill asks of this server, whichever agent uses it, and whether it is there. */
export function listNeeds(skill: Skill, setup: Setup): Need[] {
  const { conditions, secrets, optionalSecrets } = skill.manifest;
  const asked = secrets.filter((name) => !optionalSecrets.includes(name) && !conditions.variables.includes(name));
  return [
    ...listGates(skill, setup),
    ...asked.map((name): Need => ({
      kind: 'variable',
      subjects: [name],
      met: hasVariable(skill, setup, name),
      hides: false,
    })),
    ...chooseInstallers(skill.manifest).map((installer): Need => ({
      kind: isInstallable(installer) ? 'package' : 'manual',
      subjects: [installer.package],
      installer: installer.kind,
      met: isInstalled(skill, setup, installer),
      hides: false,
    })),
  ];
}

/** The needs that hide the skill from every agent while they are not met. */
export function listGates(skill: Skill, setup: Setup): Need[] {
  const { os, programs, anyPrograms, variables, config } = skill.manifest.conditions;
  const gates: Need[] = [];
  const gate = (kind: Need['kind'], subjects: string[], met: boolean) =>
    gates.push({ kind, subjects, met, hides: true });
  if (os) gate('os', os, os.includes(SANDBOX_OS));
  for (const name of programs) gate('program', [name], hasProgram(skill, setup, name));
  if (anyPrograms.length)
    gate(
      'any-program',
      anyPrograms,
      anyPrograms.some((name) => hasProgram(skill, setup, name)),
    );
  for (const name of variables) gate('variable', [name], hasVariable(skill, setup, name));
  for (const path of config) gate('config', [path], false);
  return gates;
}

const hasProgram = ({ id }: Skill, { programs, environments }: Setup, name: string): boolean =>
  programs.has(name) || (environments.get(id)?.programs.includes(name) ?? false);

const hasVariable = ({ id }: Skill, { variables }: Setup, name: string): boolean =>
  GIVEN_VARIABLES.has(name) || (variables.get(id)?.has(name) ?? false);

function isInstalled(skill: Skill, setup: Setup, installer: Installer): boolean {
  const has = (name: string) => hasProgram(skill, setup, name);
  const { programs, anyPrograms } = skill.manifest.conditions;
  if (!isInstallable(installer)) {
    // Only its programs can show that a person has done the step.
    const signs = installer.programs ?? programs;
    if (signs.length) return signs.every(has);
    return (anyPrograms.length ? anyPrograms : [nameOf(installer.package).replace(/@.*/, '')]).some(has);
  }
  const installed = setup.environments.get(skill.id)?.packages ?? [];
  if (installed.some(({ kind, package: name }) => kind === installer.kind && name === installer.package)) return true;
  // An alternative is one way to get programs, which the server may have already.
  return installer.alternative && (installer.programs?.every((name) => setup.programs.has(name)) ?? false);
}
