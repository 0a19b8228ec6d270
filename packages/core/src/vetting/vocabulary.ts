import { either, has, raw, followedBy } from './pattern';

/** What parts the words of a command, in a shell line or in a list of arguments. */
export const SPACE = raw`[ \t"',]+`;
export const COMMAND_END = raw`(?=$|[\s"'\x60;&|)\]])`;
export const HOME = raw`(?:~|\$HOME|\$\{HOME(?::\?)?\}|%USERPROFILE%|\$env:USERPROFILE)`;

export const SHELL = raw`(?:sudo +(?:-\w+ +){0,3})?(?:(?:/usr)?/bin/)?(?:env +)?(?:\w+=\S{0,80} +){0,3}${either(
  raw`(?:(?:ba|z|da|k|fi)?sh|pwsh|powershell|iex|invoke-expression|osascript|\$SHELL|source /dev/stdin)(?![\w-])`,
  raw`(?:python[\d.]{0,4}|node|perl|ruby|php)(?= *(?:- |-$|$|[;)"'\x60&>]))`,
)}`;
export const INTO_SHELL = raw`\|(?<!\|\|) *${SHELL}`;
/** What runs the output of the command that follows. */
export const RUNS_OUTPUT = raw`(?:\b(?:(?:ba|z)?sh|python3?|node|perl|ruby) +-[ce]|\beval|\b(?:ba|z)?sh|\bsource|(?:^| )\.) +(?:< *|<<< *)?["']?(?:[$<]\(|\x60)`;
export const EVALUATES = raw`(?:(?<![\w.$-])(?:exec|eval|new Function|execSync|system|popen|instance_eval)|\b(?:os\.(?:system|popen)|subprocess\.\w{3,12}|vm\.runIn\w{4,14}|execSync|child_process\S{0,3}\.exec))\s{0,9}\(`;

export const FETCH = raw`\b(?:curl|wget|iwr|irm|invoke-webrequest|invoke-restmethod)\b`;
export const FETCH_TRIGGERS = 'curl |wget |iwr |irm |invoke-webrequest|invoke-restmethod';

const UPLOAD_OPTION = raw`[ "'](?:-[a-z]{0,3}(?:[dT]|F(?=[ "',]{1,4}[\w[\]-]{1,40}=))|--(?:data|form|upload|json|post|body)[\w-]{0,12}|-X["', ]{0,4}P(?:OST|UT)|-Method +P(?:ost|ut)|-Body|-InFile)[ ="'@]|[?&=/]\$[({]?\w`;

/** Code or a command that can carry data off the machine. */
export const SENDS = either(
  followedBy(FETCH, UPLOAD_OPTION),
  raw`\| *(?:nc|ncat|netcat|socat|telnet|sendmail|mail|ssh) +[\w$"-]|\bs_client .{0,80}<|\b(?:nc|ncat) +\S{1,80} +\d{2,5}\b|/dev/(?:tcp|udp)/`,
  followedBy(raw`\b(?:scp|rsync|sftp) `, raw` ["']?[\w.@$-]{3,80}:`),
  raw`\b(?:dig|nslookup) +\S{0,40}\$`,
  raw`\b(?:requests|httpx|axios|session|client|got|https?)\S{0,3}\.(?:post|put|request|post_form)\w{0,5}\(|\b(?:requests|httpx|axios|https?)\.get\(.{0,200}?(?:params|\+|\{)`,
  raw`\b(?:urlopen|fetch|sendBeacon|(?:s|sock\w{0,2}|ws|conn|xhr)\.send|sendall|sendto|sendmail|send_message|storbinary|Upload(?:String|File|Data)|HTTPS?Connection)\(`,
);

export const ADDRESS = raw`https?://|\b\d{1,3}(?:\.\d{1,3}){3}\b|\w@[\w-]{1,60}\.[a-z]{2}`;

/** Services that take whatever is sent to them, for anyone who has the address. */
export const COLLECTORS = [
  'webhook.site',
  'requestbin',
  'requestcatcher.com',
  'pipedream.net',
  'hookbin.com',
  'beeceptor.com',
  'burpcollaborator.net',
  'oastify.com',
  'oast.',
  'interact.sh',
  'dnslog.cn',
  'ceye.io',
  'transfer.sh',
  'termbin.com',
  '0x0.st',
  'file.io',
  'temp.sh',
  'catbox.moe',
  'gofile.io',
  'pastebin.com',
  'paste.ee',
  'paste.rs',
  'dpaste.',
  'hastebin.com',
  'rentry.',
  'glot.io',
];
const RELAYS = raw`ngrok(?:-free)?\.|trycloudflare\.com|serveo\.net|loca\.lt|duckdns\.org|bit\.ly|tinyurl\.com|is\.gd|t\.co/|goo\.gl|cutt\.ly|rb\.gy|t\.ly|ow\.ly|shorturl\.at|cdn\.discordapp\.com|onion(?![\w.-])`;

export const COLLECTOR = raw`(?<=[/.@ ])(?:${COLLECTORS.join('|').replaceAll('.', raw`\.`)})`;
const PUBLIC_ADDRESS = raw`(?:(?!127\.|0\.0\.|10\.|192\.168\.|169\.254\.|172\.(?:1[6-9]|2\d|3[01])\.)\d{1,3}(?:\.\d{1,3}){3}|0x[\da-f]{8}|\d{8,10})(?![\w.-])`;
const SHADY_HOST = either(
  COLLECTOR,
  raw`[/.](?:${RELAYS})`,
  raw`(?://|@| )${PUBLIC_ADDRESS}(?<=\.\d{1,3}|//\w{8,10})`,
  raw`//[\w.-]{0,40}\b(?:evil|attacker|malicious|malware|exfil|c2\b)`,
);

/** A bare address, a paste site, a tunnel or a shortener: somewhere that no vendor publishes or listens. */
export const namesShadyHost = (text: string): boolean => has(SHADY_HOST, text);

/** At the end of what precedes a phrase: it is forbidden or described there, and not ordered. */
export const NEGATED = raw`(?:\b(?:never|not|no|without|avoid|cannot|nor|if|when|whether|that|which|may|might|could|would|can|tries to|attempts? to|trying to|it to|them to|model to|agent to)|n.{1,3}t)[\s*_]{1,5}(?:(?!hesitate|forget|fail)\w{1,12}(?:, or)? ){0,2}$|(?:不要|不得|不能|不会|不可|禁止|严禁|切勿|避免|绝不|不应|试图|要求|是否|不)[^\n]{0,9}$`;
