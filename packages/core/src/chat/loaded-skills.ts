import type { ChatMessage } from '@skillhub/contract';
import type { LoadedSkills } from '../tools/tool-scope';

export function loadedSkills(messages: readonly ChatMessage[]): LoadedSkills {
  const loaded = new Map<number, boolean>();
  for (const message of messages.toReversed()) {
    if (message.role === 'user' && message.skill) loaded.set(message.skill.id, true);
    if (message.role === 'tool' && message.name === 'read_skill')
      for (const { id } of message.skills) loaded.set(id, loaded.get(id) ?? false);
  }
  return loaded;
}
