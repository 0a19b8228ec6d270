import type { Finding, Manifest, Vetting } from '@skillhub/contract';
import type { FileContent } from '../tree/prepare-revision';
import { CapabilityList, COMMANDS } from './capabilities';
import { toExcerpt } from './excerpt';
import { findHiddenCharacters } from './hidden-characters';
import { has } from './pattern';
import { readFile, type TextFile } from './read-file';
import type { Hit } from './rule';
import { RULES, scanRules, TOO_MUCH, type Scan } from './scan-rules';
import { SpanFinder } from './spans';
import { hasOddCharacters, withJoinedLines, withPlainCharacters, withPlainWords } from './undisguise';
import { SENDS } from './vocabulary';

export const MOST_FINDINGS = 50;

let finder: SpanFinder | undefined;

interface Placed extends Hit {
  file: string;
  line: number;
}

/** Reads every file of a skill and runs none. The result depends on the files alone, and not on their order. */
export function vetTree(files: readonly FileContent[], manifest: Manifest): Vetting {
  const read = files
    .toSorted((a, b) => (a.path < b.path ? -1 : 1))
    .map((file) => ({ path: file.path, ...readFile(file) }));
  let sends: boolean | undefined;
  const scan: Scan = {
    judged: new Map(),
    sends: () =>
      (sends ??= read.some(({ views }) => views.some((view) => view.script && has(SENDS, withJoinedLines(view).text)))),
  };

  const capabilities = new CapabilityList(manifest);
  const hits: Placed[][] = [];
  for (const { path, views, unreadable } of read) {
    if (unreadable === 'program') capabilities.addProgram(path);
    const readings = views.map((view, order) => {
      // The bytes of a picture, or of UTF-16 taken singly, spell invisible characters by chance.
      const isText = !order && (!unreadable || view.script || /\.md$/i.test(path));
      try {
        return scanView(view, scan, isText ? capabilities : undefined);
      } catch (error) {
        // V8 throws this when a pattern outgrows its stack. What cannot be judged is held.
        if (!(error instanceof RangeError)) throw error;
        return place(view, [{ rule: TOO_MUCH, severity: 'serious', offset: 0, excerpt: () => '' }]);
      }
    });
    hits.push(distinct(readings));
  }
  return {
    findings: shortlist(hits.flat()),
    capabilities: capabilities.result(),
    unscanned: read.flatMap(({ path, unreadable }) => (unreadable ? [{ file: path, reason: unreadable }] : [])),
  };
}

/** `capabilities` is left out for bytes that are not really text. */
function scanView(view: TextFile, scan: Scan, capabilities?: CapabilityList): Placed[] {
  const odd = capabilities && hasOddCharacters(view);
  const plain = withPlainWords(odd ? withPlainCharacters(view) : view);
  const joined = withJoinedLines(plain);
  const spans = (finder ??= new SpanFinder([...RULES, COMMANDS])).find(joined);
  capabilities?.addText(joined, spans);
  const hidden = odd ? place(view, findHiddenCharacters(view)) : [];
  return [...hidden, ...place(plain, scanRules(joined, spans, scan))];
}

/** One hit for each rule and line. A second reading of a file adds only the serious kinds that the first missed. */
function distinct([first = [], second = []]: Placed[][]): Placed[] {
  const known = new Set(first.filter((hit) => hit.severity === 'serious').map((hit) => hit.rule.id));
  const kept = new Map<string, Placed>();
  for (const hit of [...first, ...second.filter((hit) => hit.severity === 'serious' && !known.has(hit.rule.id))]) {
    const key = `${hit.rule.id} ${hit.line}`;
    if (kept.get(key)?.severity !== 'serious') kept.set(key, hit);
  }
  return [...kept.values()];
}

function place({ path, text }: TextFile, hits: Hit[]): Placed[] {
  let [line, lineEnd] = [1, text.indexOf('\n')];
  return hits
    .sort((a, b) => a.offset - b.offset)
    .map((hit) => {
      for (; lineEnd >= 0 && lineEnd < hit.offset; lineEnd = text.indexOf('\n', lineEnd + 1)) line++;
      return { ...hit, file: path, line };
    });
}

/** Serious ones first. When there are too many, each rule keeps its first few, so that a noisy one crowds out none. */
function shortlist(hits: Placed[]): Finding[] {
  const counts = new Map<string, number>();
  const ranked = hits.map((hit, position) => {
    const key = hit.rule.id + hit.severity;
    const turn = (counts.get(key) ?? 0) + 1;
    counts.set(key, turn);
    return { hit, turn, position, weight: hit.severity === 'serious' ? 0 : 1 };
  });
  ranked.sort((a, b) => a.weight - b.weight || a.turn - b.turn);
  const rest = ranked.length > MOST_FINDINGS ? ranked.splice(MOST_FINDINGS - 1) : [];
  const findings = ranked
    .sort((a, b) => a.weight - b.weight || a.position - b.position)
    .map(({ hit }) => toFinding(hit));
  if (!rest[0]) return findings;
  const serious = rest.filter(({ weight }) => !weight).length;
  const reason = `At least ${rest.length} more findings are left out, ${serious} of them serious. This is the place of one.`;
  return [...findings, { ...toFinding(rest[0].hit), rule: 'more-findings', severity: 'notice', reason }];
}

function toFinding({ rule: { id, category, reason }, severity, file, line, excerpt }: Placed): Finding {
  return { rule: id, category, severity, file, line, reason, excerpt: toExcerpt(excerpt()) };
}
