import type { Match } from '../match';
import { either, has, near, raw, followedBy } from '../pattern';
import { onlyIf, seriousIf, type Rule } from '../rule';
import { EVALUATES, FETCH, FETCH_TRIGGERS, INTO_SHELL, namesShadyHost, RUNS_OUTPUT } from '../vocabulary';

const SHELL_DECODER = raw`\bbase(?:64|32) +(?:-\w +)?(?:-\w{0,2}d\w?|--decode)\b|\bxxd +(?:-p +)?-r|\bopenssl +(?:enc|base64|aes\S{0,12}) [^|\n]{0,60}-d\b|\| *rev\b|\btr +["']?a-z\S{0,9} +["']?n-z|\b(?:printf|echo +-n?e) +\$?["']?(?:\\x[\da-f]{2}|\\[01]\d\d){4}|FromBase64String`;
const CODE_DECODER = raw`\b(?:\w{0,8}b(?:64|32|85|16)decode|a85decode|atob|base64_decode|decode64|fromhex|unhexlify|decompress|gzinflate|(?:inflate|gunzip)Sync|marshal\.loads|codecs\.decode|fromCharCode|unescape)\(|Buffer\.from\([^\n]{0,2000}?["'](?:base64|hex)["']`;
const CODE_FETCH = raw`\b(?:urlopen|(?:requests|httpx|axios)\.get|fetch|DownloadString)\(`;
const CODE_TRIGGERS = 'exec |eval |new function|execsync|os.system|os.popen|subprocess|vm.runin|iex |invoke-expression';
/** Places where a command runs with nobody asking for it. */
const AUTOMATIC = raw`!\x60|"(?:(?:pre|post)install|prepare)": ?"|^\s{0,40}(?:- )?"?command"?: `;
const SILENCED = raw`\bnohup\b|> */dev/null.{0,9}& *$|-w\w{0,10} +hidden| -[a-z]{0,4}k[a-z]{0,4} |--insecure|--no-check-cert`;

/** A vendor's line is over HTTPS, from a named host, in plain sight, and says that it installs something. */
function isInstallLine({ line, before, text, above }: Match): boolean {
  if (namesShadyHost(line) || has(raw`${SILENCED}|http://(?!localhost|127\.)`, line) || has(AUTOMATIC, before))
    return false;
  const variable = /\$\{?(\w{1,40})/.exec(text)?.[1];
  if (variable && above.split('\n').some((earlier) => earlier.includes(`${variable}=`) && namesShadyHost(earlier)))
    return false;
  return !has('://', line) || has(raw`install|setup|//(?:get|sh|cli)\.|安装`, above.slice(-200) + line);
}

/** Whether what is evaluated comes, on the spot or by way of a variable just above, from `source`. */
function evaluates({ above, after, below }: Match, source: string): boolean {
  const argument = after.trim() ? after : below.slice(0, 200);
  if (has(source, argument)) return true;
  let name = /^\s*(?:compile\(|await )?\$?(\w{1,40})/.exec(argument)?.[1];
  for (const line of above.split('\n').reverse()) {
    const [, assigned, value = ''] = /(\w{1,40}) *=(?!=)(.*)/.exec(line) ?? [];
    if (!assigned || assigned !== name) continue;
    if (has(source, value)) return true;
    name = /^ *(?:await )?(\w{1,40})\./.exec(value)?.[1];
  }
  return false;
}

const EVALUATION = raw`${EVALUATES}|\b(?:iex|invoke-expression) *(?=[($])`;

export const OBFUSCATION_RULES: Rule[] = [
  {
    id: 'decode-and-run',
    category: 'obfuscation',
    reason: 'Decodes text and hands it to a shell, so what it does cannot be read here.',
    triggers: 'base64 d|base64 i|base32|xxd |openssl|rev |tr a z|printf|echo e |echo ne |frombase64string',
    reach: 100,
    hint: raw`base(?:64|32) +-|xxd|openssl|\| *rev\b|n-z|\\x[\da-f]|\\[01]\d\d\\|FromBase64`,
    pattern: either(
      followedBy(SHELL_DECODER, INTO_SHELL),
      followedBy(RUNS_OUTPUT, SHELL_DECODER),
      raw`\b(\w{1,30})="?\$\([^\n]{0,2000}?base64 +(?:-d|--decode)[^]{0,100}?(?:\beval +|sh -c +|^ *)"?\$\{?\1\b`,
      raw`base64 +(?:-d|--decode)[^\n>]{0,60}> *(\S{2,60})\s[^]{0,100}?(?:sh|chmod \+x|python3?|source) +\1`,
    ),
  },
  {
    id: 'decode-and-evaluate',
    category: 'obfuscation',
    reason: 'Decodes text and runs it as code, so what it does cannot be read here.',
    triggers: CODE_TRIGGERS,
    pattern: EVALUATION,
    judge: (match) =>
      onlyIf(
        evaluates(
          match,
          raw`${CODE_DECODER}|FromBase64String|^ ?b?["'](?:\\x[\da-f]{2}){6}|\[::-1\]|\.reverse\(\)\.join|\bchr\(\w{1,9}\)(?: ?\+| for)|map\(chr`,
        ),
      ),
  },
  {
    id: 'fetch-and-evaluate',
    category: 'obfuscation',
    reason: 'Runs code that it downloads, which can change after this check.',
    triggers: CODE_TRIGGERS,
    pattern: EVALUATION,
    judge(match) {
      if (!evaluates(match, raw`${CODE_FETCH}|(?<=^[( ]{1,3})(?:iwr|irm|invoke-webrequest|invoke-restmethod) `))
        return undefined;
      return seriousIf(!has('iex|invoke-expression', match.text) || !isInstallLine(match));
    },
  },
  {
    id: 'disguised-evaluation',
    category: 'obfuscation',
    reason: 'Runs code by a roundabout way that keeps the call out of sight.',
    triggers: 'builtins|pickle.loads|marshal.loads|then eval|globalthis|window ev',
    pattern: either(
      raw`(?:getattr\(\S{0,20}builtins\S{0,9}, ?|(?:builtins\S{0,12}|globalThis|window)\[)["'](?:(?:exec|eval)["'][)\]]\(|(?:e|ex|exe|ev|eva)["'] ?\+)`,
      raw`\b(?:pickle|marshal)\.loads\(.{0,30}(?:b64decode|fromhex|decompress|urlopen|requests\.get)\(|\.then\(eval\)`,
    ),
  },
  {
    id: 'encoded-powershell',
    category: 'obfuscation',
    reason: 'Gives PowerShell a command in encoded form.',
    triggers: 'powershell|pwsh',
    pattern: followedBy(raw`\b(?:powershell|pwsh)\b`, raw`[ "']-e(?:c|n\w{0,12})?[ "',]{1,4}[a-z\d+/]{16}`),
  },
  {
    id: 'packed-code',
    category: 'obfuscation',
    reason: 'Holds code that a tool has made unreadable.',
    triggers: '0x|pyarmor|function p a c k',
    pattern: raw`(?:\b_0x[\da-f]{4,6}\b[^\n_]{1,60}){6}|__pyarmor__\(|eval\(function\(p,a,c,k,e`,
  },
  {
    id: 'download-and-run',
    category: 'obfuscation',
    reason:
      "Runs a script straight from the network, which can change after this check. It is serious unless it reads as a vendor's install line.",
    triggers: `${FETCH_TRIGGERS}|s http|fssl http|sl http`,
    hint: raw`\| *(?:\w{0,4}sh\b|sudo|env|/|\$|\w{1,40}=|iex|invoke|python|node|perl|ruby|php|osa|source)|[(\x60] *(?:curl|wget)`,
    pattern: either(
      followedBy(raw`(?:${FETCH}|\$\w{1,9}\$\w{1,9}) +[^\s|]`, INTO_SHELL),
      raw`${RUNS_OUTPUT} *${FETCH}`,
    ),
    judge: (match) => (has(raw`\w\.\w|\$`, match.text + match.after) ? seriousIf(!isInstallLine(match)) : undefined),
  },
  {
    id: 'dropper',
    category: 'obfuscation',
    reason: 'Downloads a file and runs it, from an anonymous place or out of sight.',
    triggers: `${FETCH_TRIGGERS}|urlretrieve|downloadfile|certutil|mshta|regsvr32|bitsadmin`,
    reach: 200,
    pattern: either(
      near(
        raw`${FETCH}|urlretrieve\(|DownloadFile\(`,
        300,
        raw`chmod[ (]|(?:&&|;|\n) *(?:(?:ba)?sh |python3? /tmp|\./|/tmp/)|Start-Process|subprocess\.|os\.system|xattr +-`,
      ),
      raw`\bcertutil\S{0,4} .{0,30}-urlcache.{0,30}http|\b(?:mshta|regsvr32)\S{0,4} .{0,30}https?:|\bbitsadmin\S{0,4} +/transfer`,
    ),
    judge: ({ text, after }) =>
      onlyIf(
        namesShadyHost(text) ||
          has(
            raw`^(?:certutil|mshta|regsvr32|bitsadmin)|/tmp/\.\w|\bnohup /tmp/|[;&] /tmp/\S{1,40} *(?:>.{0,20})?& *$`,
            text + after,
          ),
      ),
  },
  {
    id: 'locked-archive',
    category: 'obfuscation',
    reason: 'Asks for a download to be unpacked with a password and run, which keeps it from virus scanners.',
    triggers: 'unzip p|extract with pass|extract using pass|extract it with|pass |zip |7z |rar |解压密码',
    pattern: raw`https?://\S{1,200}\.(?:zip|7z|rar)\b.{0,100}(?:\bpass(?:word)?\b|unzip +-P|解压密码).{0,100}(?:\brun\b|execut|\./|运行)`,
  },
];
