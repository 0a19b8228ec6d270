import { HubError } from '@skillhub/contract';
import { childOf, isWithin, nameOf, parentOf, ROOT } from './paths';
import type { SourceTree, TreeEntry } from './source-tree';

export type LinkFault = 'LINK_ESCAPES' | 'LINK_DANGLES' | 'LINK_LOOPS';

export interface ResolvedEntry extends TreeEntry {
  /** Reached through a link. */
  linked?: boolean;
  /** Set on the only links that remain: those that lead nowhere. */
  fault?: LinkFault;
}

const MAX_HOPS = 40;
const MAX_TARGET_BYTES = 4096;
const MAX_LINKED_ENTRIES = 200_000;

/** The tree's entries with each link replaced by what it leads to. Nothing outside the tree is looked at. */
export async function resolveLinks(tree: SourceTree): Promise<ResolvedEntry[]> {
  const links = tree.entries.filter((entry) => entry.kind === 'link');
  if (links.length === 0) return tree.entries;

  const index = new LinkIndex(tree.entries, await readTargets(tree, links));
  const resolved: ResolvedEntry[] = tree.entries.filter((entry) => entry.kind !== 'link');
  let budget = MAX_LINKED_ENTRIES;

  /** `via` holds the links being expanded: a folder that contains one of them would never end. */
  const place = (real: string, path: string, via: string[]): void => {
    if (--budget < 0) throw tooManyLinked();
    const entry = index.entries.get(real);
    if (!entry) {
      for (const child of index.children.get(real) ?? []) place(child, childOf(path, nameOf(child)), via);
    } else if (entry.kind !== 'link') {
      resolved.push({ ...entry, path, linked: true });
    } else {
      const end = index.follow(real);
      const chain = [...via, real];
      if ('fault' in end) resolved.push({ ...entry, path, fault: end.fault });
      else if (chain.length > MAX_HOPS || chain.some((link) => isWithin(end.path, link)))
        resolved.push({ ...entry, path, fault: 'LINK_LOOPS' });
      else place(end.path, path, chain);
    }
  };
  for (const link of links) place(link.path, link.path, []);
  return resolved;
}

async function readTargets(tree: SourceTree, links: TreeEntry[]): Promise<Map<string, string>> {
  const ids = [...new Set(links.map((link) => link.id))];
  const sizes = await tree.measure(ids);
  const readable = ids.filter((id) => (sizes.get(id) ?? 0) <= MAX_TARGET_BYTES);
  const targets = new Map<string, string>();
  for await (const bytes of tree.read(readable)) targets.set(readable[targets.size] ?? '', bytes.toString());
  return targets;
}

type LinkEnd = { path: string } | { fault: LinkFault };

class LinkIndex {
  readonly entries = new Map<string, TreeEntry>();
  readonly children = new Map<string, string[]>([[ROOT, []]]);
  private readonly ends = new Map<string, LinkEnd>();

  constructor(
    entries: TreeEntry[],
    private readonly targets: Map<string, string>,
  ) {
    for (const entry of entries) {
      this.entries.set(entry.path, entry);
      for (let path = entry.path; ; path = parentOf(path)) {
        const siblings = this.children.get(parentOf(path));
        if (siblings) {
          siblings.push(path);
          break;
        }
        this.children.set(parentOf(path), [path]);
      }
    }
  }

  /** Where a link ends, walked name by name as the kernel does. */
  follow(link: string, hops = 0): LinkEnd {
    const known = this.ends.get(link);
    if (known) return known;
    if (hops > MAX_HOPS) return { fault: 'LINK_LOOPS' };
    const end = this.walk(link, hops);
    this.ends.set(link, end);
    return end;
  }

  private walk(link: string, hops: number): LinkEnd {
    const target = this.targets.get(this.entries.get(link)?.id ?? '');
    if (!target) return { fault: 'LINK_DANGLES' };
    if (/^(?:[/\\]|[a-z]:[/\\])/i.test(target)) return { fault: 'LINK_ESCAPES' };
    let path = parentOf(link);
    for (const name of target.split('/')) {
      if (this.entries.has(path)) return { fault: 'LINK_DANGLES' }; // Nothing lies below a file.
      if (name === '' || name === '.') continue;
      if (name === '..' && path === ROOT) return { fault: 'LINK_ESCAPES' };
      path = name === '..' ? parentOf(path) : childOf(path, name);
      if (this.entries.get(path)?.kind === 'link') {
        const end = this.follow(path, hops + 1);
        if ('fault' in end) return end;
        path = end.path;
      }
      if (!this.entries.has(path) && !this.children.has(path)) return { fault: 'LINK_DANGLES' };
    }
    return { path };
  }
}

const tooManyLinked = () =>
  new HubError('TOO_LARGE', `The source's links lead to more than ${MAX_LINKED_ENTRIES} files, which is the limit.`, {
    hint: 'Remove links to large folders from the source.',
  });
