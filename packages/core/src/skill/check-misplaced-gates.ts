import type { Dialects } from './dialects';
import { foldKey, leadsToGate, showsGate } from './known-keys';
import type { Field, Section } from './section';
import { quote } from './text';
import { isBlank, toJson } from './yaml-node';

const MAX_REPORTED = 10;
const PARENTS = /^(?:metadata|conditions|openclaw|clawdbot|hermes|requires)$/;
const TOOL_GATE = /^(?:requires|fallbackfor)tool(?:set)?s$/;

/**
 * A gate with the wrong indent is valid YAML, and would pass quietly as an unknown key. Just below the empty key
 * that it belongs under, it is an error. Anywhere else it may be another tool's convention, so it is a warning.
 */
export function checkMisplacedGates(dialects: Dialects, unread: Field[]): void {
  const { top, metadata, openclaw } = dialects;
  for (const field of unread.filter(mayBeGate).slice(0, MAX_REPORTED)) {
    const { path, line } = field;
    const parent = [top, metadata, openclaw].map((section) => emptyParentOf(field, section)).find(Boolean);
    if (parent) {
      const message = `${quote(path)} says what the skill needs, but stands beside ${quote(parent)}, not under it.`;
      top.report.add('error', { code: 'GATE_UNREADABLE', message, fix: `Indent it further than \`${parent}\`.`, line });
    } else if (isPlainlyGate(field)) {
      const message = `${quote(path)} looks like a gate, but no gate is read there, so it restricts nothing.`;
      const fix =
        'Check its indentation: gates go under `metadata.conditions`, `metadata.openclaw` or `metadata.hermes`.';
      top.report.add('warning', { code: 'FIELD_IGNORED', message, fix, line });
    }
  }
}

/** These two are left unread on purpose when `openclaw`, or a top-level `depends_on`, outranks them. */
function mayBeGate({ key, path, node }: Field): boolean {
  return leadsToGate(key) && !isBlank(node) && path !== 'metadata.clawdbot' && path !== 'metadata.depends_on';
}

/** Near the top, words like `requires` and `env` mean many things. */
function isPlainlyGate({ key, path, node }: Field): boolean {
  return TOOL_GATE.test(foldKey(key)) || path.split('.').length > 2 || showsGate(toJson(node));
}

function emptyParentOf({ key, node, line }: Field, section: Section): string | undefined {
  if (section.map.fields.get(key)?.line !== line || !showsGate({ [key]: toJson(node) })) return undefined;
  const above = [...section.map.fields].filter(([, field]) => field.line < line);
  const [name, field] = above.findLast(([other]) => leadsToGate(other)) ?? [];
  return field && isBlank(field.node) && PARENTS.test(name ?? '') ? name : undefined;
}
