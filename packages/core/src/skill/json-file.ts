import { getNodeValue, parseTree, printParseErrorCode, type Node, type ParseError } from 'jsonc-parser';
import { LIMITS, type Diagnostic } from '@skillhub/contract';
import { decodeText } from './decode-text';
import { nameKey } from './skill-name';
import { storable } from './text';

/** Past this, the rest of a file's faults would only bury the first. */
const MAX_DIAGNOSTICS = 20;

/** A JSON file of a skill, with comments and trailing commas allowed. Its readers report what they cannot read. */
export class JsonFile {
  readonly diagnostics: Diagnostic[] = [];
  /** The object at its top; nothing if the file cannot be read. */
  readonly root: Node | undefined;
  private readonly text: string;

  constructor(
    private readonly path: string,
    bytes: Uint8Array,
  ) {
    const isSmall = bytes.length <= LIMITS.entryBytes;
    const text = isSmall ? decodeText(bytes) : undefined;
    this.text = text ?? '';
    if (text === undefined)
      this.refuse(isSmall ? 'its encoding is neither UTF-8 nor UTF-16' : 'it is larger than 1 MiB');
    else this.root = this.parse();
  }

  /** In the file's order. Of a repeated key, the last value counts. */
  entries(node: Node | undefined, what: string): Map<string, Node> {
    if (!isGiven(node)) return new Map();
    if (node.type !== 'object') return this.ignore(node, what, 'an object') ?? new Map<string, Node>();
    return new Map(
      node.children?.flatMap(({ children: [key, value] = [] }) =>
        value ? [[storable(String(key?.value)), value]] : [],
      ),
    );
  }

  /** One value counts as a list of one. */
  items(node: Node | undefined): Node[] {
    if (!isGiven(node)) return [];
    return node.type === 'array' ? (node.children ?? []) : [node];
  }

  /** Null if the key is not there. */
  names(node: Node | undefined, what: string): string[] | null {
    if (!isGiven(node)) return null;
    const names = this.items(node).flatMap((item) => {
      // A name can be all digits.
      if (item.type === 'number') return this.text.slice(item.offset, item.offset + item.length);
      return this.string(item, `An entry of ${what}`) || [];
    });
    const seen = new Set<string>();
    return names.filter((name) => !seen.has(nameKey(name)) && seen.add(nameKey(name)));
  }

  string(node: Node, what: string): string | undefined {
    return node.type === 'string' ? storable(node.value as string).trim() : this.ignore(node, what, 'text');
  }

  number(node: Node | undefined, what: string): number | null {
    if (!isGiven(node)) return null;
    return (
      (node.children ? undefined : numberIn(String(getNodeValue(node)))) ?? this.ignore(node, what, 'a number') ?? null
    );
  }

  ignore(node: Node, what: string, expected: string): undefined {
    return this.warn(
      node.offset,
      'FIELD_IGNORED',
      `${what} is ignored, because it is not ${expected}.`,
      `Make it ${expected}, or remove it.`,
    );
  }

  warn(offset: number | undefined, code: Diagnostic['code'], message: string, fix: string): undefined {
    if (this.diagnostics.length >= MAX_DIAGNOSTICS) return;
    const line = offset === undefined ? undefined : this.text.slice(0, offset).split(/\r\n?|\n/).length;
    this.diagnostics.push({ code, severity: 'warning', message, fix, file: this.path, ...(line && { line }) });
  }

  private parse(): Node | undefined {
    const errors: ParseError[] = [];
    try {
      const root = parseTree(this.text, errors, { allowTrailingComma: true });
      const [error] = errors;
      if (error)
        return this.refuse(
          printParseErrorCode(error.error)
            .replace(/(?<=.)[A-Z]/g, ' $&')
            .toLowerCase(),
          error.offset,
        );
      return root?.type === 'object' ? root : this.refuse('it is not an object', 0);
    } catch {
      // The parser recurses.
      return this.refuse('it is nested too deeply');
    }
  }

  private refuse(cause: string, offset?: number): undefined {
    const fix =
      'Make it one JSON object in UTF-8, with straight double quotes. Comments and trailing commas are allowed.';
    return this.warn(offset, 'JSON_INVALID', `${this.path} is ignored, because it cannot be read: ${cause}.`, fix);
  }
}

const isGiven = (node: Node | undefined): node is Node => node !== undefined && node.type !== 'null';

export const numberIn = (text: string): number | undefined =>
  /^\s*[+-]?\d{1,15}(?:\.\d+)?\s*$/.test(text) ? Number(text) : undefined;
