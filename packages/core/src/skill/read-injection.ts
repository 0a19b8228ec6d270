import type { Manifest } from '@skillhub/contract';
import type { Dialects } from './dialects';
import { numberIn } from './json-file';
import { readGate } from './read-conditions';
import type { References } from './read-references';

/** For each key, the first place that has it wins, even with an empty list. */
export function readInjection(
  { top, metadata }: Dialects,
  listed: References,
): Pick<Manifest, 'dependsOn' | 'injectTo' | 'priority' | 'references'> {
  const [needs, targets, rank] = ['depends_on', 'inject_to', 'priority'].map((key) =>
    [top, metadata].find((section) => section.field(key)),
  );
  const field = rank?.field('priority');
  const number = field?.node.kind === 'scalar' ? numberIn(field.node.text) : undefined;
  const injectTo = targets?.list('inject_to') ?? listed.injectTo;
  // Other tools write `priority: high`, which matters here only to a skill that is injected.
  if (field && number === undefined && injectTo.length) rank?.ignore(field, 'a number');
  return {
    dependsOn: needs ? readGate(needs, 'depends_on', 'names') : listed.dependsOn,
    injectTo,
    priority: number ?? listed.priority,
    references: listed.files,
  };
}
