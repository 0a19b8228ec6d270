import { skillMd, type Hub } from '@skillhub/testkit';

/** A SKILL.md with this `metadata`. */
export const gatedMd = (name: string, metadata: object, description?: string) =>
  skillMd(name, { description, extra: `metadata: ${JSON.stringify(metadata)}` });

export const idOf = async (hub: Hub, name: string) =>
  (await hub.admin.call('skillMetas')).find((skill) => skill.name === name)?.id ?? 0;

export const readAs = (hub: Hub, id: number, name: string) =>
  hub.admin.call('agentTool', { id, name: 'read_skill', args: { name } });
