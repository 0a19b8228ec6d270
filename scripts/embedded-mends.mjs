// Where just-bash silently gives another result than GNU's tools, and no wrapper can reach. It is published minified,
// so each mend is a piece of its text and what to put there. The build fails if a piece is not found exactly once.
// embedded.test.ts holds each to real bash: when the library is updated, try without them first.

const inBigInts = (operator, suffix = '') => [
  `case"${operator}${suffix}":return e${operator}t;`,
  `case"${operator}${suffix}":return Number(BigInt.asIntN(64, BigInt(e) ${operator} BigInt(t)));`,
];

export const MENDS = [
  // Arithmetic on bits has more than 32 of them.
  ...['<<', '>>', '&', '|', '^'].flatMap((operator) => [inBigInts(operator), inBigInts(operator, '=')]),
  // A subshell's EXIT trap runs while its variables are still there.
  [
    'l=>Vm(e,t,l.stdin??n,r,s||l.stdin!==void 0)',
    'l => e.withExitTrap(() => Vm(e, t, l.stdin ?? n, r, s || l.stdin !== void 0))',
  ],
  // awk makes an element that is only named, as in `NR == FNR { seen[$1]; next }`.
  [
    'return ae(e,t.array,n)}',
    `if (!xe(e, t.array, n)) ye(e, t.array, n, null);
    t.isUnset = e.arrays[Y(e, t.array)]?.[n] === null;
    return ae(e, t.array, n) }`,
  ],
  // Beside a number, what awk has not set is 0.
  [
    'if(vt(n))return It(r,s,n);',
    `const isUnset = (node) => node.type === "variable" ? e.vars[node.name] === undefined : node.isUnset;
    if (r === "" && typeof s === "number" && isUnset(t.left)) r = 0;
    if (s === "" && typeof r === "number" && isUnset(t.right)) s = 0;
    if (vt(n)) return It(r, s, n);`,
  ],
  // awk's `length` counts an array.
  [
    'function Je(e,t,n){return e.length===0?',
    `function Je(e, t, n) {
      const array = e[0]?.type === "variable" && t.arrays[Y(t, e[0].name)];
      return array ? Object.keys(array).length : e.length === 0 ?`,
  ],
  // printf can write a byte order mark.
  ['new TextDecoder("utf-8",{fatal:!0});n+=', 'new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }); n +='],
  // awk's `for (key in array)` knows an array that was passed to a function.
  ['let n=e.arrays[t.array];if(n)for', 'let n = e.arrays[Y(e, t.array)]; if (n) for'],
  // rm takes a link as a link, and `-f` forgives only a file that is not there.
  ['if((await s.fs.stat(n)).isDirectory&&!i)', 'if ((await s.fs.lstat(n)).isDirectory && !i)'],
  ['catch(n){if(!a){let o=u(n);', 'catch (n) { if (!a || !/^ENO(ENT|TDIR)/.test(n.message)) { let o = u(n);'],
  // sed -i.bak keeps the old file.
  ['let n=[],s=[],a=!1,r=!1,u=!1,o=[];', 'let n = [], s = [], a = !1, r = !1, u = !1, o = [], backup;'],
  ['else if(f.startsWith("-i"))r=!0;', 'else if (f.startsWith("-i")) r = !0, backup = f.slice(2);'],
  [
    '()=>e.fs.writeFile(f,v.output)',
    'async () => { if (backup) await e.fs.cp(f, f + backup); await e.fs.writeFile(f, v.output) }',
  ],
  // sort's field takes in the blanks before it, a key with no end runs to the line's, and `-k2n,2` is `-k2,2n`.
  ['let l=e!==null?e:/\\s+/,s=u.split(l),', 'let s = e === null ? u.match(/\\s*\\S+/g) ?? [] : u.split(e),'],
  ['let o=s[i]||"";return r.startChar', 'let o = s.slice(i).join(e ?? ""); return r.startChar'],
  ['(d+=e||" ")', '(d += e ?? "")'],
  ['{startField:1},e="",l=u,', '{ startField: 1 }, e = "", l = u.replace(/^([\\d.]+)([a-z]+)(,.*)/i, "$1$3$2"),'],
  // xargs knows quotes, and with -I takes whole lines, in which `$&` is plain text.
  [
    'else m=F(C,c);',
    String.raw`else m = (C.match(u === null ? /(?:"[^"\n]*"|'[^'\n]*'|\\.|\S)+/g : /\S.*/g) ?? [])
      .map((word) => word.replace(/"([^"\n]*)"|'([^'\n]*)'|\\(.)/g, "$1$2$3"));`,
  ],
  ['return n.replaceAll(u,s)}', 'return n.replaceAll(u, () => s) }'],
];
