import type { Edit, Node } from 'jsonc-parser';
import { addToGroup } from '../add-to-group';
import { JsonLayout, type Written } from './json-layout';

/** A list of strings. An item that is there already stays as it is written, and so does one that cannot be read. */
export interface ListPatch {
  items: readonly string[];
  /** Which of `items` a node stands for. */
  read(node: Node): string | undefined;
  write?(item: string): string;
}

/** A map changes only the keys that it has, and null removes one. */
export type Patch = null | string | number | ListPatch | Map<string, Patch>;

export const keyOf = (member: Node): string => String(member.children?.[0]?.value);

/** Changes only the text that has to change. `root` is the parsed `text`. */
export function patchJson(text: string, root: Node, patch: Map<string, Patch>): string {
  const edits = editsFor(new JsonLayout(text), root, patch);
  let [result, done] = ['', 0];
  // jsonc-parser's `applyEdits` copies the whole text for each edit.
  for (const { offset, length, content } of edits.sort((a, b) => a.offset - b.offset || a.length - b.length)) {
    result += text.slice(done, offset) + content;
    done = Math.max(done, offset + length);
  }
  return result + text.slice(done);
}

function editsFor(layout: JsonLayout, node: Node, patch: NonNullable<Patch>): Edit[] {
  if (patch instanceof Map) {
    if (node.type === 'object') return objectEdits(layout, node, patch);
  } else if (typeof patch === 'object') {
    if (node.type === 'array') return listEdits(layout, node, patch);
  } else if (node.value === patch) return [];
  return [layout.replace(node, written(patch))];
}

function objectEdits(layout: JsonLayout, node: Node, patch: Map<string, Patch>): Edit[] {
  const members = new Map<string, Node[]>();
  for (const member of node.children ?? []) addToGroup(members, keyOf(member), member);
  const removed = new Set<Node>();
  const added: [string, Written][] = [];
  const inner = [...patch].flatMap(([key, value]) => {
    const found = members.get(key) ?? [];
    // Of a repeated key, the last counts.
    const current = found.at(-1)?.children?.[1];
    if (value === null) for (const member of found) removed.add(member);
    else if (current) return editsFor(layout, current, value);
    else added.push([key, written(value)]);
    return [];
  });
  return [...inner, ...layout.change(node, removed, added)];
}

function listEdits(layout: JsonLayout, node: Node, patch: ListPatch): Edit[] {
  const removed = new Set<Node>();
  const typed = new Map<string, string>();
  let kept = 0;
  for (const child of node.children ?? []) {
    const item = patch.read(child);
    if (item === undefined) continue;
    if (!typed.has(item)) typed.set(item, layout.textOf(child));
    if (item === patch.items[kept]) kept++;
    else removed.add(child);
  }
  const added = patch.items.slice(kept).map((item) => [null, typed.get(item) ?? writtenItem(patch, item)] as const);
  return layout.change(node, removed, added);
}

const writtenItem = ({ write }: ListPatch, item: string) => JSON.stringify(write?.(item) ?? item);

function written(patch: NonNullable<Patch>): Written {
  if (patch instanceof Map)
    return new Map([...patch].flatMap(([key, value]) => (value === null ? [] : [[key, written(value)] as const])));
  if (typeof patch !== 'object') return JSON.stringify(patch);
  return `[${patch.items.map((item) => writtenItem(patch, item)).join(', ')}]`;
}
