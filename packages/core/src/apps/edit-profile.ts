import { posix } from 'node:path';
import type { Node } from 'jsonc-parser';
import { HubError, type EntryChange, type ProfileChanges } from '@skillhub/contract';
import { addToGroup } from '../add-to-group';
import type { Catalogue } from '../library/catalogue';
import type { Skill } from '../library/skill';
import { isFreeTag } from '../prompt/blocks';
import { decodeText } from '../skill/decode-text';
import { JsonFile, numberIn } from '../skill/json-file';
import { PROFILE_FILE, readProfile } from '../skill/read-profile';
import { readFiles } from '../skill/read-references';
import { nameKey } from '../skill/skill-name';
import { isSafePath, tidyPath } from '../tree/paths';
import { keyOf, patchJson, type ListPatch, type Patch } from './patch-json';
import { ProfileNames, type Target } from './profile-names';

export const EMPTY_PROFILE = Buffer.from('{\n  "skills": {}\n}\n');

export interface ProfileSetting {
  catalogue: Catalogue;
  /** The skill that has the profile. */
  holder: Skill;
  /** The keys of the app's agents' names. An entry that overrides a skill's own `inject_to` takes over only these. */
  agents: ReadonlySet<string>;
}

/** The profile with the changes made, and all else as it was written. */
export function editProfile(bytes: Buffer, changes: ProfileChanges, setting: ProfileSetting): Buffer {
  const json = new JsonFile(PROFILE_FILE, bytes);
  const text = decodeText(bytes);
  if (!json.root || text === undefined) throw new HubError('SKILL_INVALID', `${PROFILE_FILE} cannot be read.`);
  const names = new ProfileNames(setting.catalogue, setting.holder);
  const top = json.entries(json.root, '');
  const entries = new KeyedBySkill(top.get('skills'), names);
  const tags = new KeyedBySkill(top.get('tags'), names, 'skill');
  const targets = new Map(readProfile(bytes).profile?.skills.map((one) => [names.written(one.name), one.injectTo]));
  const gone = new Set<Target>();
  const seen = new Set<Target>();

  for (const change of changes.skills ?? []) {
    const { name, listed, tag } = change;
    const target = names.shown(name);
    if (seen.has(target)) throw new HubError('VALIDATION', `"${name}" is in the changes twice.`);
    seen.add(target);
    if (listed === false) {
      gone.add(target);
      entries.set(name, null);
      tags.set(name, null);
      continue;
    }
    const own = typeof target === 'string' ? [] : target.manifest.injectTo;
    const now = targets.get(target) ?? own.filter((agent) => setting.agents.has(nameKey(agent)));
    const entry = entryPatch(change, now, json);
    if (listed || [...entry.values()].some((value) => value !== null || targets.has(target))) entries.set(name, entry);
    if (tag !== undefined) tags.set(name, freeTag(tag));
  }
  if (changes.wrapper !== undefined) tags.patch.set('skill', freeTag(changes.wrapper));

  const patch = new Map<string, Patch>();
  const order = orderPatch(json, top.get('injection_order'), changes.order ?? [], gone, names);
  if (entries.matters) patch.set('skills', entries.patch);
  if (order) patch.set('injection_order', order);
  if (tags.matters) patch.set('tags', tags.patch);
  for (const key of ['skills', 'tags'])
    if (patch.has(key) && top.get(key)?.type === 'array' && top.get(key)?.children?.length)
      throw new HubError('SKILL_INVALID', `In ${PROFILE_FILE}, "${key}" is a list, which this change would replace.`, {
        hint: "Make it an object with skills' names as keys, on the skill's own page.",
      });
  return encodeLike(bytes, patchJson(text, json.root, patch));
}

/** Changes to an object whose keys name skills, in any spelling and any number of times. */
class KeyedBySkill {
  readonly patch = new Map<string, Patch>();
  private readonly keys = new Map<Target, string[]>();

  constructor(
    private readonly node: Node | undefined,
    private readonly names: ProfileNames,
    private readonly reserved?: string,
  ) {
    for (const key of node?.type === 'object' ? (node.children ?? []).map(keyOf) : [])
      if (key !== reserved) addToGroup(this.keys, names.written(key), key);
  }

  get matters(): boolean {
    return this.node?.type === 'object' || [...this.patch.values()].some((value) => value !== null);
  }

  set(name: string, value: Patch): void {
    const keys = this.keys.get(this.names.shown(name)) ?? (value === null ? [] : [this.names.toWrite(name)]);
    // The reserved key is matched exactly, and names are not.
    for (const key of keys) this.patch.set(key === this.reserved ? key.toUpperCase() : key, value);
  }
}

function entryPatch({ agents = [], priority, files }: EntryChange, now: readonly string[], json: JsonFile) {
  const entry = new Map<string, Patch>();
  const before = new Map(now.map((name) => [nameKey(name), name]));
  const after = new Map(before);
  for (const { name, ticked } of agents) {
    const key = nameKey(name.trim());
    if (ticked) after.set(key, before.get(key) ?? name.trim());
    else after.delete(key);
  }
  if (after.size !== before.size || [...after.keys()].some((key) => !before.has(key)))
    entry.set('inject_to', { items: [...after.values()], read: (node) => json.names(node, '')?.[0] });
  if (priority && numberIn(String(priority)) === undefined)
    throw new HubError('VALIDATION', `${priority} cannot be a priority.`, { hint: 'Use a plain number, such as 10.' });
  if (priority !== undefined) entry.set('priority', priority);
  if (files !== undefined) entry.set('files', files?.length ? filesPatch(files, json) : null);
  return entry;
}

function filesPatch(paths: readonly string[], json: JsonFile): ListPatch {
  const stray = paths.find((path) => !isSafePath(tidyPath(path)) || /^[/\\]/.test(path));
  if (stray !== undefined) throw new HubError('VALIDATION', `"${stray}" is not a path inside a skill.`);
  return {
    items: [...new Set(paths.map((path) => tidyPath(path).normalize()))],
    read: (node) => [...readFiles(json, [node]).keys()][0],
    // The reader takes one leading `references/` for the folder itself.
    write: (path) =>
      /^references\/(?:references\/|~|[A-Za-z]:\/)/.test(path) ? path : posix.relative('/references', `/${path}`),
  };
}

function orderPatch(
  json: JsonFile,
  node: Node | undefined,
  first: readonly string[],
  gone: ReadonlySet<Target>,
  names: ProfileNames,
): ListPatch | undefined {
  const before = new Map((json.names(node, '') ?? []).map((name) => [names.written(name), name]));
  if (first.length === 0 && ![...gone].some((target) => before.has(target))) return undefined;
  const moved = first.map((name) => [names.shown(name), before.get(names.shown(name)) ?? names.toWrite(name)] as const);
  return {
    items: [...new Map([...moved, ...before])].flatMap(([target, name]) => (gone.has(target) ? [] : name)),
    read: (item) => json.names(item, '')?.[0],
  };
}

function freeTag(typed: string | null): string | null {
  const tag = typed?.trim().replace(/^<(.*)>$/, '$1');
  if (!tag || isFreeTag(tag)) return tag || null;
  throw new HubError('VALIDATION', `"${tag}" cannot be a tag.`, {
    hint: 'Use up to 64 letters, digits, "_", "." and "-", starting with a letter, and no tag that the hub uses itself.',
  });
}

/** In the encoding of `model`, with a byte order mark if that has one. */
function encodeLike(model: Buffer, text: string): Buffer {
  const mark = model.toString('hex', 0, 2);
  if (mark !== 'fffe' && mark !== 'feff') return Buffer.from(mark === 'efbb' ? `\uFEFF${text}` : text);
  const wide = Buffer.from(`\uFEFF${text}`, 'utf16le');
  return mark === 'feff' ? wide.swap16() : wide;
}
