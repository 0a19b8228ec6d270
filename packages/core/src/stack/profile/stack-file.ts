import type { Node } from 'jsonc-parser';
import { HubError, OutsideSearch, type StackForm, type StackProfile } from '@skillhub/contract';
import { JsonFile } from '../../skill/json-file';
import { quote } from '../../skill/text';

export const STACK_FILE = 'skill-stack.json';
const PREFERENCE = 'profile-first';

export function writeStackFile({ name, skills, routes, outsideSearch }: StackProfile): string {
  const file = {
    schema: 1,
    profile_name: name,
    active_skills: skills,
    routes: routes.map(({ intent, primary, supporting, examples }) => ({
      intent,
      primary,
      supporting,
      examples: examples.length ? examples : undefined,
    })),
    routing: { preference: PREFERENCE, outside_search: outsideSearch },
  };
  return `${JSON.stringify(file, null, 2)}\n`;
}

/** Takes the file whole or not at all, since half a profile would route wrongly. `ignored` are its unknown keys. */
export function readStackFile(bytes: Uint8Array): { form: StackForm; ignored: string[] } {
  const file = new JsonFile(STACK_FILE, bytes);
  const ignored: string[] = [];
  const refuse = (cause: string, hint?: string): never => {
    throw new HubError('VALIDATION', `${STACK_FILE} cannot be imported: ${cause}.`, { hint });
  };
  const stopAtFault = () => {
    const [fault] = file.diagnostics;
    if (!fault) return;
    const cause = fault.message
      .replace(`${STACK_FILE} is ignored, because `, '')
      .replace(' is ignored, because it', '');
    refuse(`${cause.slice(0, -1)}${fault.line ? ` (line ${fault.line})` : ''}`, fault.fix);
  };
  const fields = <Key extends string>(node: Node | undefined, path: string, keys: Key[]) => {
    const entries = file.entries(node, `"${path.slice(0, -1)}"`);
    stopAtFault();
    for (const key of entries.keys()) if (!keys.includes(key as Key)) ignored.push(path + key);
    const given = (key: Key) => (entries.get(key)?.type === 'null' ? undefined : entries.get(key));
    const needed = (key: Key) => given(key) ?? refuse(`"${path}${key}" is required`);
    const text = (key: Key, node = needed(key)) =>
      // A name can be all digits.
      (node.type === 'number' ? file.names(node, key)?.[0] : file.string(node, `"${path}${key}"`)) ?? '';
    return {
      given,
      needed,
      text,
      textIfAny: (key: Key) => given(key) && text(key),
      texts: (key: Key) => file.items(given(key)).flatMap((item) => text(key, item) || []),
    };
  };

  const top = fields(file.root, '', ['schema', 'profile_name', 'active_skills', 'routes', 'routing']);
  const schema = file.number(top.given('schema'), '"schema"') ?? 1;
  if (schema !== 1) refuse(`its "schema" is ${schema}, and this version reads only 1`);
  top.needed('active_skills');
  const [name, skills] = [top.text('profile_name'), top.texts('active_skills')];
  const routes = file.items(top.given('routes')).map((node, at) => {
    const { text, texts } = fields(node, `routes.${at}.`, ['intent', 'primary', 'supporting', 'examples']);
    const [supporting, examples] = [texts('supporting'), texts('examples')];
    return { intent: text('intent'), primary: text('primary'), supporting, examples };
  });

  const routing = fields(top.given('routing'), 'routing.', ['preference', 'outside_search']);
  const choice = <Value extends string>(key: 'preference' | 'outside_search', values: Value[]) => {
    const typed = routing.textIfAny(key);
    stopAtFault();
    if (typed === undefined) return undefined;
    const known = values.find((value) => value === typed.toLowerCase());
    return known ?? refuse(`"routing.${key}" is ${quote(typed)}, and must be ${values.map(quote).join(' or ')}`);
  };
  choice('preference', [PREFERENCE]);
  const outsideSearch = choice(
    'outside_search',
    OutsideSearch.anyOf.map((literal) => literal.const),
  );
  return { form: { name, skills, routes, outsideSearch }, ignored };
}
