import type { Node } from 'jsonc-parser';
import type { Diagnostic, InjectionProfile, ProfileEntry } from '@skillhub/contract';
import { isFreeTag } from '../prompt/blocks';
import { JsonFile } from './json-file';
import { readFiles } from './read-references';
import { quote } from './text';

export const PROFILE_FILE = 'references/injection_profile.json';

/** The name of the skill that an app is bound to when an admin sets it. */
export const profileSkillName = (app: string): string => `${app}-knowledge-injection`;

export function readProfile(bytes: Uint8Array | undefined): {
  profile: InjectionProfile | null;
  diagnostics: Diagnostic[];
} {
  if (!bytes) return { profile: null, diagnostics: [] };
  const json = new JsonFile(PROFILE_FILE, bytes);
  const top = json.entries(json.root, 'The file');
  const tags = [...json.entries(top.get('tags'), '"tags"')].flatMap(([key, node]) => {
    const tag = json.string(node, `The tag for ${quote(key)}`)?.replace(/^<(.*)>$/, '$1');
    if (tag === undefined) return [];
    return isFreeTag(tag)
      ? { key, tag }
      : (json.ignore(
          node,
          `The tag ${quote(tag)}`,
          'an XML name of up to 64 characters that the hub does not use itself',
        ) ?? []);
  });
  const profile = {
    readable: json.root !== undefined,
    skills: [...json.entries(top.get('skills'), '"skills"')].map(([name, node]) => readEntry(json, name.trim(), node)),
    order: json.names(top.get('injection_order'), '"injection_order"') ?? [],
    tags,
  };
  return { profile, diagnostics: json.diagnostics };
}

function readEntry(json: JsonFile, name: string, node: Node): ProfileEntry {
  const keys = json.entries(node, `The entry of ${quote(name)}`);
  const files = [...readFiles(json, json.items(keys.get('files'))).keys()];
  return {
    name,
    injectTo: json.names(keys.get('inject_to'), `"inject_to" of ${quote(name)}`),
    priority: json.number(keys.get('priority'), `"priority" of ${quote(name)}`),
    files: files.length ? files : null,
  };
}
