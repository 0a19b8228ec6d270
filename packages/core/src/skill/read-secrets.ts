import type { Conditions, Manifest } from '@skillhub/contract';
import type { Dialects } from './dialects';
import type { Section } from './section';
import { unique } from './text';
import { itemsOf, textAt } from './yaml-node';

/** The names of the variables that a skill asks for, whether or not they also gate it. */
export function readSecrets(
  { top, openclaw, requires }: Dialects,
  { variables }: Conditions,
): Pick<Manifest, 'secrets' | 'optionalSecrets'> {
  const gate = requires.field('env');
  const named = [
    openclaw.text('primaryEnv') ?? '',
    ...((gate && requires.texts(gate)) ?? []).flatMap((text) => text.split(/\s+/)),
  ];
  const required = [
    ...readVariables(top, 'required_environment_variables'),
    ...(top.map.fields.get('prerequisites')?.node.kind === 'map'
      ? readVariables(top.section('prerequisites'), 'env_vars')
      : []),
  ];
  const secrets = unique([...named, ...required].filter(isVariable));
  const needed = new Set([...variables, ...required]);
  return { secrets, optionalSecrets: secrets.filter((name) => !needed.has(name)) };
}

const isVariable = (name: string) => /^[A-Za-z_]\w*$/.test(name);

function readVariables(section: Section, key: string): string[] {
  const field = section.field(key);
  if (!field) return [];
  const names =
    section.texts(field) ??
    itemsOf(section.unpack(field)).map((item) => (item.kind === 'scalar' ? item.text : (textAt(item, 'name') ?? '')));
  if (names.every(isVariable)) return names;
  section.report.add('warning', {
    code: 'FIELD_IGNORED',
    message: `An entry of "${field.path}" is ignored, because it does not name a variable.`,
    fix: 'Write each entry as `API_KEY` or `name: API_KEY`.',
    line: field.line,
  });
  return names;
}
