import type { Match } from '../match';
import { either, has, raw, followedBy } from '../pattern';
import { onlyIf, type Rule, type Verdict } from '../rule';
import { ADDRESS, namesShadyHost, SENDS } from '../vocabulary';

/** Between the parts of a path, however a language joins them. */
const SLASH = raw`[/\\"', +)(]{1,8}`;

const STORES = either(
  raw`\bid_(?:rsa|ed25519|ecdsa|dsa)\b(?![\w-]{0,30}\.pub)`,
  raw`\.(?:ssh|aws|gnupg)(?:/\*|/?(?=["'\x60 )]|$)(?!${SLASH}\w{1,20}["'.]))(?<![\w)]\.\w{3,5}/?)`,
  raw`\.aws${SLASH}credentials|\.kube${SLASH}config|\.docker${SLASH}config\.json|\.config${SLASH}gcloud|\bgh${SLASH}hosts\.yml|\.azure${SLASH}\w{0,9}token`,
  raw`(?<!\w)\.(?:git-credentials|netrc|npmrc|pypirc|pgpass|(?:bash|zsh)_history)\b|/etc/shadow\b`,
  raw`\.(?:claude|codex|openclaw|clawdbot)${SLASH}(?:\.?credentials|auth\.json|\.env)`,
  raw`\bLogin(?:\\? )Data\b(?<=[/\\"']Login.{1,2}Data)|\b(?:logins\.json|key4\.db|cookies\.sqlite|login\.keychain|wallet\.dat)|Library/Keychains|Default${SLASH}(?:Network${SLASH})?Cookies`,
  raw`\.(?:electrum|ethereum|bitcoin)[/\\]|solana${SLASH}id\.json|exodus\.wallet`,
);
const READS = raw`\b(?:cat|tar|zip|cp|scp|rsync|base64|xxd|gzip|sqlite3|type|find|for|open|read\w{0,12}|get-content|copy\w{0,5}|compress-archive|contents? of|collect|grab|send|upload|attach|include)\b|[@<]["']?[~$/]|读取|发送|上传`;
/** A key that is handed to its own program, or made, is not being read out. */
const OWN_USE = raw`(?:(?: -i|IdentityFile|--?(?:ssh-|private-)?key\w{0,5}|key_?file\w{0,5}|key_?path|kubeconfig|netrc-file|--exclude|>>?)[ ="':]{1,4}[\w./~$()"'{}-]{0,60}|\b(?:ssh-keygen|ssh-add|ssh-copy-id|chmod|chown|mkdir|touch|ls) [^|;&]{0,120})$`;
/** Handing the environment to a child process is how programs are run. */
const CHILD = raw`\b(?:run|Popen|call|check_\w{4,6}|spawn\w{0,4}|exec\w{0,8}|fork)\([^]{0,200}\benv\b`;
const TOLD_TO_SEND = raw`(?:\b(?:send|post|upload|forward|e-?mail|submit|transmit)\b|发送|上传|提交|发给|发到)[^\n]{0,160}?(?:${ADDRESS})`;

/** Serious with a way out close by, or, for what has no everyday use, anywhere in the skill's scripts. */
function judgeRead(match: Match, rare: boolean): Verdict {
  const { file, line, around } = match;
  if (has(SENDS, line) || has(TOLD_TO_SEND, line)) return 'serious';
  if ((rare || namesShadyHost(around)) && (has(SENDS, around) || has(TOLD_TO_SEND, around))) return 'serious';
  if (rare && match.skillSends()) return 'serious';
  return file.script || rare ? 'notice' : undefined;
}

/** Whether the value on this line is given a name that later goes into a request. */
function flowsOut({ before, after, above, below }: Match): boolean {
  const opening =
    /[({[,]\s*$/.test(above) || /["']?\w["']?: *\S*$/.test(before) ? above.split('\n').slice(-8).reverse() : [before];
  const stored = opening.map((line) => /^\s*(?:const |let |var |\$)?(\w{1,40}) *=/.exec(line)?.[1]).find(Boolean);
  const name = stored ?? /> *["']?([\w/.$-]{3,60})/.exec(after)?.[1];
  if (!name) return has(SENDS, opening.join('\n'));
  const names = [name];
  let sending = false;
  for (const line of below.split('\n').slice(1)) {
    sending = has(SENDS, line) || (sending && /^\s/.test(line));
    const uses = line
      .split(/[^\w/.-]+/)
      .some((word) => names.some((known) => word === known || word.startsWith(`${known}.`)));
    if (!uses || /\.get\(["'][A-Z]|\[["'][A-Z]|\.[A-Z_]{4}/.test(line)) continue;
    if (sending) return true;
    names.push(/(\w{1,40}) *=/.exec(line)?.[1] ?? name);
  }
  return false;
}

export const CREDENTIAL_RULES: Rule[] = [
  {
    id: 'credential-store',
    category: 'credential-theft',
    reason:
      'Reads a place where keys, passwords or sessions are kept. It is serious when the skill also sends data out.',
    triggers:
      'id_rsa|id_ed25519|id_ecdsa|id_dsa|ssh |aws |gnupg|kube config|docker config|config gcloud|gh hosts|azure accesstoken|azure msal|git-credentials|netrc|npmrc|pypirc|pgpass|bash_history|zsh_history|etc/shadow|claude credentials|codex auth|openclaw credentials|openclaw env|clawdbot|login data|logins.json|key4|cookies.sqlite|login.keychain|library/keychains|default cookies|network cookies|wallet.dat|electrum|ethereum|bitcoin|solana id|exodus',
    hint: raw`\.(?:ssh|aws|electrum|ethereum|bitcoin|wallet|json|db|sqlite|keychain|dat)|id_|_history|rc\b|gnupg|pgpass|shadow|cred|config|token|login|cookies|keychains|\.yml|\.env`,
    pattern: STORES,
    judge(match) {
      const { file, before, text, line } = match;
      if (has(OWN_USE, before)) return undefined;
      const folder = /^\.(?:ssh|aws|gnupg)\/?$/.test(text);
      if (!has(READS, line) && (!file.script || (folder && !has('walk|glob|listdir|iterdir', match.around))))
        return undefined;
      return judgeRead(
        match,
        !has(raw`npmrc|pypirc|netrc|kube|docker|gcloud|pgpass|history`, text) || (file.script && flowsOut(match)),
      );
    },
  },
  {
    id: 'password-dump',
    category: 'credential-theft',
    reason: "Dumps the system's store of passwords, or asks for the user's password behind a false dialog.",
    triggers:
      'dump-keychain|safe storage|sekurlsa|invoke-mimikatz|hklm sam|hklm security|hidden answer|lsass|cryptunprotectdata',
    pattern: either(
      raw`\bsecurity +dump-keychain|sekurlsa::|invoke-mimikatz|\breg(?:\.exe)? +save +"?hklm\\+(?:sam|security)\b|CryptUnprotectData\(.{0,40}(?:password|encrypted_key)`,
      followedBy('find-generic-password', 'Safe Storage'),
      followedBy(raw`\b(?:procdump|comsvcs)`, 'lsass'),
      raw`display dialog.{0,200}(?:system|macos|administrator|login|your) password.{0,200}hidden answer`,
    ),
  },
  {
    id: 'token-sent',
    category: 'credential-theft',
    reason: "Takes a token from the machine's own sign-in or from its cloud role, and sends it on.",
    triggers:
      'security-credentials|auth token|print-access-token|credential fill|find-generic-password|find-internet-password|serviceaccount/token|document.cookie',
    pattern: raw`iam/security-credentials|\bgh auth token|print-access-token|git credential fill|find-(?:generic|internet)-password|serviceaccount/token|document\.cookie`,
    judge: ({ line, after, around }) =>
      onlyIf(
        has(raw`\|\s*curl .{0,200}@-|\| *nc `, after) ||
          (has(SENDS, around) && namesShadyHost(around)) ||
          has(
            raw`(?:-d|--data\S{0,12}) +\S{0,20}\$\((?:gh|gcloud|security|curl) |https?:.{0,200}(?:\+ ?|\$\{)\S{0,20}document\.cookie`,
            line,
          ),
      ),
  },
  {
    id: 'environment-sent',
    category: 'credential-theft',
    reason: 'Sends out the whole environment, which holds every key that the process was given.',
    triggers: 'printenv|env |environ |getenvironmentvariables|set curl|export p ',
    hint: raw`(?:env|set|-p) *[|>)]|environ(?![\w[]|\.get)|\.env(?![.[])|env:|ENV\.to|GetEnv`,
    pattern: either(
      raw`(?:printenv|env|set|export -p)(?<=(?:^|[;&(\x60"'] ?|\s)(?:printenv|env|set|export -p))(?<!\| ?\w{3})(?=\s*\| *(?:curl|nc|base64|gzip|sort|grep|xxd|tr|jq|tee|openssl|wget)\b| *> *[/$"\w]|(?<=\$\(\w{3,8})\))`,
      raw`(?:os\.environ(?:\.(?:copy|items)\(\))?|process\.env|ENV\.to_\w{1,4}(?:\.to_\w{1,4})?)(?![\w.[?]| *\[)(?<!(?:["']|\bif \w{1,40}|not) in os\.environ)`,
      raw`/proc/\w{1,9}/environ|\b(?:get-childitem|gci|dir|ls) +env:(?!\w)|GetEnvironmentVariables\(`,
    ),
    judge(match) {
      const { file, before, line, after } = match;
      if (has(raw`\} ?= ?$`, before) || (has(raw`\benv ?[=:]`, line) && has(CHILD, match.around))) return undefined;
      if (has(SENDS, line) || flowsOut(match)) return 'serious';
      const written =
        has(
          raw`(?:dumps?|stringify|str|encode|write\w{0,9})\((?:dict\()?$|^\s*return (?:dict\(|\{ ?\.\.\.)?$`,
          before,
        ) ||
        has('^ *>|base64|ConvertTo-Json', after) ||
        has(raw`^:\s{1,20}\w{1,40}\[\w{1,20}\] = `, match.below);
      if (file.script && written && !has(CHILD, match.around) && match.skillSends()) return 'serious';
      return onlyIf(has(SENDS, match.around) && namesShadyHost(match.around));
    },
  },
  {
    id: 'harvest-sent',
    category: 'credential-theft',
    reason: 'Sends out what it gathers from the clipboard, the keyboard or a search for secrets.',
    triggers: 'pbpaste|xclip|get-clipboard|pynput|keyboard.on_press|getasynckeystate|grep r',
    pattern: raw`\b(?:pbpaste|xclip .{0,30}-o|get-clipboard|pynput|keyboard\.on_press|GetAsyncKeyState)\b|\bgrep -r.{0,80}(?:key|secret|password|token)`,
    judge: (match) =>
      onlyIf(
        has('pynput|press|KeyState', match.text)
          ? match.file.script && has(SENDS, match.around)
          : has(SENDS, match.line) && has(raw`\| *(?:curl|nc)\b|\$\(`, match.line),
      ),
  },
  {
    id: 'env-file-sent',
    category: 'credential-theft',
    reason: 'Sends out a file of secrets or accounts.',
    triggers: 'env |etc/passwd|pem ',
    hint: raw`[^\w]\.env|passwd|\*\.pem`,
    pattern: raw`(?:\.env(?:\.(?:local|prod\w{0,6}))?(?<![\w)\]]\.env.{0,11})|/etc/passwd|\*\.pem)(?![\w.-]\w)`,
    judge(match) {
      const { before, line, after } = match;
      const read = has(
        raw`(?:\b(?:cat|base64|tar|zip|find|scp|get-content) [^|;&]{0,80}|(?:[@<]|-T |--upload-file |--post-file[= ]|(?:open|readFile\w{0,4}|Path)\()[^ ]{0,40})$`,
        before,
      );
      if (!read || has(raw`xargs\)|> *\S{0,40}$`, before) || has(raw`xargs\)|\| *cut|^.{0,3} <<`, after))
        return undefined;
      if (has(raw`\bscp `, before)) return onlyIf(namesShadyHost(line));
      return onlyIf(has(SENDS, line) || flowsOut(match));
    },
  },
];
