import { HubError } from '@skillhub/contract';

export function namesIn({ name, names }: { name?: string; names?: string[] }): string[] {
  if (name === undefined && !names) throw new HubError('VALIDATION', '"name" or "names" is required.');
  return [name ?? [], names ?? []].flat();
}
