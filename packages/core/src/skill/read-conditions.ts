import type { Conditions } from '@skillhub/contract';
import type { Dialects } from './dialects';
import type { Section } from './section';
import { unique } from './text';
import { scalarValue } from './yaml-node';

export function readConditions({ top, conditions, openclaw, requires, hermes }: Dialects): Conditions {
  const always = readAlways(openclaw);
  const needed = (key: string) => readGate(requires, key).filter(() => !always);
  const toolsAndSets = (key: string) => [...readGate(hermes, `${key}_tools`), ...readGate(hermes, `${key}_toolsets`)];
  const ourFallback = readGate(conditions, 'fallback_for_tools');
  return {
    requiresTools: unique([...readGate(conditions, 'requires_tools'), ...toolsAndSets('requires')]),
    fallbackForTools: [
      ...(ourFallback.length > 0 ? [ourFallback] : []),
      ...unique(toolsAndSets('fallback_for')).map((tool) => [tool]),
    ],
    os: intersect(readSystems(openclaw, 'os'), readSystems(top, 'platforms')),
    programs: needed('bins'),
    anyPrograms: needed('anyBins'),
    variables: needed('env'),
    config: needed('config'),
  };
}

/** Brackets, quotes and the like in a name are what is left of YAML that went wrong. */
const DEBRIS = /[[\]{}"“”`<>|\p{Cc}]|^[-'&!%?*#:=]|:$|[:：]\s|\s(?:[-#]\s|\/[/*])/u;

/** Words, unlike skill names, hold no spaces, so spaces may separate them. */
export function readGate(section: Section, key: string, of: 'words' | 'names' = 'words'): string[] {
  const field = section.field(key);
  if (!field) return [];
  const node = section.unpack(field);
  const texts = section.texts({ ...field, node });
  const items = of === 'words' && node.kind === 'scalar' ? texts?.flatMap((text) => text.split(/\s+/)) : texts;
  const yesOrNo = node.kind === 'scalar' && typeof scalarValue(node) === 'boolean';
  const isName = (item: string) => /[\p{L}\p{N}]/u.test(item) && !DEBRIS.test(item);
  if (items?.every(isName) && !yesOrNo) return unique(items);
  section.refuseGate(field, 'a list of names, such as `[a, b]`');
  return [];
}

/** OpenClaw takes only a real boolean here, and a doubt must not lift a gate. */
function readAlways(openclaw: Section): boolean {
  const field = openclaw.field('always');
  if (!field) return false;
  const value = field.node.kind === 'scalar' ? scalarValue(field.node) : undefined;
  if (typeof value !== 'boolean') openclaw.ignore(field, 'an unquoted true or false');
  return value === true;
}

const SYSTEMS = new Map([
  ['macos', 'darwin'],
  ['mac', 'darwin'],
  ['macosx', 'darwin'],
  ['osx', 'darwin'],
  ['windows', 'win32'],
  ['win', 'win32'],
]);

const readSystems = (section: Section, key: string) => systemsIn(readGate(section, key));

/** Null for all. An unknown system stays in the list and matches no host. */
export function systemsIn(typed: string[]): string[] | null {
  const names = typed.map((name) => name.toLowerCase());
  if (names.length === 0 || names.includes('all') || names.includes('any')) return null;
  return unique(names.map((name) => SYSTEMS.get(name.replaceAll(' ', '')) ?? name));
}

function intersect(first: string[] | null, second: string[] | null): string[] | null {
  if (!first || !second) return first ?? second;
  const allowed = new Set(second);
  return first.filter((name) => allowed.has(name));
}
