/** Closers are optional so that no token is ever scanned twice. */
const TOKEN = new RegExp(
  [
    /"(?:[^"\\\n]|\\.)*"?/,
    /'(?:[^'\\\n]|\\.|'')*'?/,
    /“[^“”"\n]*[”“"]?|‘[^’\n]*’?/,
    /\/\/.*|#.*|\/\*[^]*?(?:\*\/|$)/,
    /[A-Za-z_$][\w$-]{0,127}[ \t]{0,8}[:：](?!\/\/)/,
    /[[\]{},，:：]|\s+/,
    /(?:[^\s[\]{},，:]|:(?![\s[{]|$)|[ \t]{1,8}(?![\s#,\]}]|\/[/*]))+/,
  ]
    .map((part) => part.source)
    .join('|'),
  'g',
);

/** Rewrites a `[…]` or `{…}` value that is JSON5, or nearly YAML, as YAML. Lines stay where they were. */
export function repairFlow(text: string): string {
  const open: string[] = [];
  const repaired = text.replace(TOKEN, (token) => {
    if (token === '{' || token === '[') open.push(token);
    if (token === '}' || token === ']') open.pop();
    // In a list, `node:fs` is one word.
    return open.at(-1) === '{' && /[:：]$/.test(token) ? `${token.slice(0, -1)}: ` : repairToken(token);
  });
  return repaired.replaceAll('\n', '\n ');
}

/** How many more brackets a line opens than it closes. */
export function openBrackets(line: string): number {
  let open = 0;
  for (const [token] of line.matchAll(TOKEN)) {
    if (token === '{' || token === '[') open++;
    if (token === '}' || token === ']') open--;
  }
  return open;
}

function repairToken(token: string): string {
  if (/^(?:\s|#|\/[/*])/.test(token)) return ` ${token.replace(/[^\n]+/g, '')}`;
  if (token.startsWith('"')) return token.replace(/\\(.)/g, (escape, next: string) => (next === "'" ? next : escape));
  if (token.startsWith("'")) return token.replace(/\\(.)/g, (escape, next: string) => (next === "'" ? "''" : escape));
  if (/^[“‘].*[”“"’]$/.test(token)) return JSON.stringify(token.slice(1, -1));
  if (token === '，') return ',';

  // A quote inside a bare word is a missing comma or quote mark, which only the author can place: `@` fails the parse.
  if (/["“”]/.test(token)) return '@';
  return /^[@`*%!&|>]/.test(token) ? JSON.stringify(token.trim()) : token;
}
