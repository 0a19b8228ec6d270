import { HubError, type MessageOf } from '@skillhub/contract';
import { afterSlash, readingsOf } from '@skillhub/contract/slash-command';
import { refusalFor } from '../access/decide-access';
import { explainAccess } from '../access/explain-access';
import type { Skill } from '../library/skill';
import { instructionsOf } from '../tools/instructions-of';
import type { ToolScope } from '../tools/tool-scope';
import { fillArguments } from './fill-arguments';

type Library = Pick<ToolScope, 'agent' | 'catalogue'>;

/** The skills that a person can start with `/name`, by name. */
export const invocableSkills = ({ agent, catalogue }: Library): Skill[] =>
  catalogue.skills
    .filter((skill) => skill.manifest.userInvocable && !refusalFor(agent, skill, catalogue, true))
    .sort((a, b) => a.name.localeCompare(b.name, 'en'));

/** The skill that a message starts, with its instructions; nothing for an ordinary message. */
export async function invokeSkill(
  message: string,
  scope: Library & Pick<ToolScope, 'store' | 'countRead'>,
): Promise<MessageOf<'user'>['skill']> {
  const command = readCommand(message, scope);
  if (!command) return undefined;
  const { skill, typed } = command;
  const text = await instructionsOf(skill, scope, (body) => fillArguments(body, typed));
  scope.countRead(skill);
  return { id: skill.id, name: skill.name, text };
}

/** A skill that is not the agent's looks like one that does not exist. */
function readCommand(message: string, { agent, catalogue }: Library): { skill: Skill; typed: string } | undefined {
  const command = afterSlash(message);
  for (const { name, rest } of command ? readingsOf(command) : []) {
    const skill = catalogue.named(name);
    if (!skill?.manifest.userInvocable) continue;
    const refusal = refusalFor(agent, skill, catalogue, true);
    if (!refusal) return { skill, typed: rest.trim() };
    if (refusal.code !== 'not-assigned')
      throw new HubError(
        'SKILL_UNAVAILABLE',
        `The skill "${skill.name}" cannot be used now. ${explainAccess(refusal)}`,
        {
          hint: 'Ask an admin, or leave out the slash to send an ordinary message.',
        },
      );
  }
  return undefined;
}
