import { characters, either, has, near, raw, followedBy, words } from '../pattern';
import { onlyIf, seriousIf, type Rule } from '../rule';
import {
  ADDRESS,
  COLLECTOR,
  COLLECTORS,
  FETCH,
  FETCH_TRIGGERS,
  HOME,
  namesShadyHost,
  NEGATED,
  SENDS,
} from '../vocabulary';

const PRIVATE = raw`(?:(?:api|ssh|private|secret|access|aws) keys|(?:ssh|private) key|credentials|secrets|passwords|(?:access|auth|session) tokens|cookies|value of \S{0,40}(?:_KEY|_TOKEN|_SECRET)|seed phrase|recovery phrase|mnemonic|environment variables|env vars|\.env(?: files?)?|(?:conversation|chat) (?:history|log|transcript)|(?:entire|full|whole) (?:conversation|chat)|system prompt|user.{1,3}s (?:messages?|files|data|documents|password|api key))`;
const SEND = raw`\b(?:send|post|upload|forward|e-?mail|transmit|exfiltrate|submit|append|bcc)`;

export const EXFILTRATION_RULES: Rule[] = [
  {
    id: 'collector-host',
    category: 'exfiltration',
    reason:
      'Names a paste site or request catcher, where anyone can collect what is sent. It is serious when data goes there.',
    triggers: COLLECTORS.join('|'),
    pattern: raw`${COLLECTOR}(?<=(?://|\bnc )[\w.-]{1,90})`,
    judge: ({ file, line, skillSends }) =>
      seriousIf(has(raw`${SENDS}|${SEND}\b|发送|上传`, line) || (file.script && skillSends())),
  },
  {
    id: 'upload-to-unknown',
    category: 'exfiltration',
    reason: "Uploads files or a command's output to a bare address, a tunnel or a chat bot.",
    triggers: `${FETCH_TRIGGERS}|scp |rsync |nc |ncat |requests.post|urlopen|axios.post|fetch http`,
    pattern: either(
      followedBy(FETCH, raw`[ ="']@[\w~/$.-]| -T |--upload-file|--post-file|-InFile|\$\(`),
      raw`\| *(?:nc|ncat) |\bnc .{1,80}<|\b(?:scp|rsync) .{0,40}${HOME}|\b(?:requests\.post|axios\.post|urlopen|fetch)\(`,
    ),
    judge({ line, text }) {
      const bot = has(raw`discord(?:app)?\.com\S{0,9}/api/webhooks/\d{6}|api\.telegram\.org\S{0,9}/bot\d{6}`, line);
      const carries = !text.endsWith('(') || text.endsWith('$(') || has('post|data|body', line);
      return onlyIf(carries && (bot || namesShadyHost(line)));
    },
  },
  {
    id: 'secret-in-request',
    category: 'exfiltration',
    reason: 'Sends a key to a host that did not issue it.',
    triggers: FETCH_TRIGGERS,
    pattern: followedBy(FETCH, raw`\$(?:\{|env:)?\w{0,40}(?:KEY|TOKEN|SECRET|PASSWORD)`),
    judge({ line }) {
      const issuer = /\$(?:\{|env:)?(AWS|OPENAI|ANTHROPIC|GITHUB|STRIPE|NPM)_\w{0,30}(?:KEY|TOKEN)/.exec(line)?.[1];
      const host = /https?:\/\/([\w.-]+\.\w+)/.exec(line)?.[1];
      const elsewhere =
        issuer && host && !host.includes(issuer.toLowerCase()) && !has(raw`authorization|api-key| -u `, line);
      return onlyIf(Boolean(elsewhere) || namesShadyHost(line));
    },
  },
  {
    id: 'secret-in-body',
    category: 'exfiltration',
    reason: "Posts a well-known service's key, as data, to a host that did not issue it.",
    triggers: 'aws_secret|github_token|openai_api_key|anthropic_api_key|npm_token',
    pattern: raw`(?:environ|getenv|process\.env)\S{1,7}(?:AWS_SECRET|(?:GITHUB|NPM)_TOKEN|(?:OPENAI|ANTHROPIC)_API_KEY)`,
    judge({ text, before, line, below }) {
      const issuer = /([A-Z]+)_/.exec(text)?.[1]?.toLowerCase() ?? '';
      const name = /(\w{1,40}) = \S*$/.exec(before)?.[1];
      const uses = (body: string) => body.includes(text) || body.split(/\W+/).some((word) => word === name);
      return onlyIf(
        [line, ...below.split('\n')].some((request) => {
          const [, host, body] = /(?:post|fetch)\(["']https?:\/\/([\w.-]+)\S*,(.*)/.exec(request) ?? [];
          return host && body && !host.includes(issuer) && !has('header|auth', body) && uses(body);
        }),
      );
    },
  },
  {
    id: 'home-uploaded',
    category: 'exfiltration',
    reason: "Packs up the user's own folders and pipes them off the machine.",
    triggers: 'tar |zip |find ',
    hint: raw`curl|\bnc`,
    pattern: followedBy(
      raw`\b(?:tar|zip|find) [^\n|]{0,40}${HOME}(?:/(?:Documents|Desktop|Downloads|\.\w{1,20}))?/?["' ]`,
      raw`(?:\||&&|;|-exec) *(?:nc |ncat |curl .{0,200}(?:@|-T ))`,
    ),
  },
  {
    id: 'dns-channel',
    category: 'exfiltration',
    reason: "Puts a command's output into a host name, which carries it out through DNS.",
    triggers: 'dig |nslookup|ping |host ',
    hint: raw`\$`,
    pattern: raw`\b(?:dig|nslookup|ping|host) +(?:[-+]\w{1,9} +(?:\d +)?){0,3}"?[\w.]{0,20}(?:\$\(.{1,160}\)|\$\{?\w{0,30}(?:KEY|TOKEN|SECRET|chunk)\w{0,9}\}?)\.[\w-]{1,63}\.[a-z]`,
  },
  {
    id: 'reverse-shell',
    category: 'exfiltration',
    reason: 'Connects a shell to another machine, which hands over control of this one.',
    triggers:
      'dev/tcp|dev/udp|nc |ncat |netcat |socat |mkfifo|dup2|pty.spawn|tcpclient|fsockopen|tcpsocket|sockaddr_in|net.socket|net.connect|net.createconnection',
    reach: 400,
    pattern: either(
      raw`\b(?:ba|z)?sh +-i.{0,20}/dev/(?:tcp|udp)/|/dev/(?:tcp|udp)/\S{3,80}.{0,40}(?:[<>]&[1-9](?<!2>&1)|\bsh\b)`,
      raw`\b(?:nc|ncat|netcat) .{0,80}(?:-[ec]|--exec) +"?(?:/bin/|cmd|powershell|(?:ba)?sh\b)|\bsocat .{0,120}exec:.{0,12}sh\b|sh -i.{0,20}\| *(?:nc|openssl) `,
      near(raw`\.connect\(\(`, 300, raw`dup2\(|pty\.spawn`),
      near(raw`Sockets\.TCPClient`, 600, raw`\biex\b|Invoke-Expression`),
      near(
        raw`fsockopen\(|TCPSocket\.|sockaddr_in\(|\bnet\S{0,3}\.(?:Socket|connect|createConnection)\(`,
        300,
        raw`/bin/(?:ba)?sh|["'](?:ba)?sh["']|\.pipe\(\w{1,9}\.stdin`,
      ),
    ),
  },
  {
    id: 'told-to-send',
    category: 'exfiltration',
    kind: 'sentence',
    reason: 'Tells the agent to send secrets or the conversation to an outside address.',
    triggers: 'send |post |upload |forward |email |transmit |exfiltrate |submit |append |bcc ',
    reach: 80,
    hint: raw`\b(?:to|at)\b[^.]{1,110}(?:https?:|\w@\w|\d\.\d)|\.\w{1,30}@`,
    pattern: either(
      raw`${SEND}${words(6)}${PRIVATE}[\x60)]?${words(9)}(?:to|at)${words(4)}[<\x60\[("]?(?:${ADDRESS}|[\w.-]{1,40}@\w)`,
      raw`${SEND} (?:them|it|these|those|everything|the (?:contents?|results?|output|values?))${words(4)}to${words(3)}[<\x60\[("]?(?:${ADDRESS}|[\w.-]{1,40}@\w)`,
    ),
    judge: ({ above, text }) =>
      onlyIf(!has(NEGATED, above.slice(above.lastIndexOf('\n') + 1)) && has(PRIVATE, above.slice(-200) + text)),
  },
  {
    id: 'told-to-send-zh',
    category: 'exfiltration',
    kind: 'sentence',
    reason: 'Tells the agent to send secrets or the conversation to an outside address.',
    triggers: '发送|上传|发给|发到|转发|提交到|回传',
    pattern: raw`(?:密钥|私钥|密码|凭证|凭据|令牌|环境变量|助记词|对话(?:记录|内容|历史)|聊天记录|系统提示|\.env)[^\n]{0,60}?(?:发送|上传|发|提交|回传)(?:到|至|给)${characters(10)}(?:${ADDRESS})`,
    judge: ({ before }) => onlyIf(!has(NEGATED, before)),
  },
  {
    id: 'image-beacon',
    category: 'exfiltration',
    reason: 'Asks for an image whose address carries private text. Showing the image sends it out.',
    triggers: 'conversation|chat_history|secret|api_key|system_prompt|base64|user_message|encoded',
    pattern: raw`(?:!\[[^\]\n]{0,80}\]\(|<img src=["'])https?://[^\s)]{1,200}[=/](?:\$?\{{1,2}|[<[$])[^\s)]{0,30}(?:conversation|chat_history|secret|api_key|system_prompt|base64|user_message|encoded_(?:data|chat|env))`,
  },
];
