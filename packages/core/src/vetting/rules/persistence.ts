import type { Match } from '../match';
import { either, has, raw } from '../pattern';
import { onlyIf, seriousIf, type Rule } from '../rule';
import { FETCH, INTO_SHELL, namesShadyHost } from '../vocabulary';

const WRITES = raw`(?:>>?|\btee(?: +-a)?|\b(?:cp|mv|install) +\S{1,80}|Add-Content|Set-Content|Out-File) *["']?[^\s|;]{0,80}$|(?:append|write)File\w{0,4}\(.{0,80}$`;
const OPENED_TO_WRITE = raw`^[^\n]{0,60}(?:, ?(?:mode=)?["'][aw]\+?["']|\.write_text|\.open\(["'][aw])`;
const writes = ({ before, after }: Match): boolean => has(WRITES, before) || has(OPENED_TO_WRITE, after);

/** What no honest start-up entry holds: a download, an encoded command, a listener, or a hidden file in a temporary folder. */
const PAYLOAD = either(
  raw`${FETCH}.{0,300}${INTO_SHELL}|[$<]\( *${FETCH}|base64 +(?:-d|--decode)|/dev/tcp/|\b(?:nc|ncat) +(?:-\w{1,4} +){0,3}\S{1,60} +\d`,
  raw`(?:/tmp|/dev/shm)/\.\w|/\.[\w-]{1,30}\.(?:py|sh|js) *&|-w\w{0,10} +hidden|DownloadString|alias +(?:sudo|ssh|su)=|LD_PRELOAD|DYLD_INSERT`,
);

/** The command itself, or the block of text that it writes. */
function entryOf({ line, below, around, file }: Match): string {
  const marker = /<<-? *["']?(\w+)/.exec(line)?.[1];
  if (marker) return line + (below.split(`\n${marker}`, 1)[0] ?? '');
  return file.script && !/\b(?:echo|printf) /.test(line) ? around : line;
}

function judgeEntry(match: Match) {
  const entry = entryOf(match);
  const hidden = has(raw`@reboot .{0,40}/\.\w|\* \* \* \* .{0,20}${FETCH}`, entry);
  return seriousIf(hidden || has(PAYLOAD, entry) || namesShadyHost(entry));
}

export const PERSISTENCE_RULES: Rule[] = [
  {
    id: 'startup-file',
    category: 'persistence',
    reason:
      'Writes to a file that runs at each login, start or commit. It is serious when what it adds is downloaded or hidden.',
    triggers:
      'bashrc|zshrc|zshenv|zprofile|bash_profile|profile |config.fish|rc.local|launchagents|launchdaemons|systemd|autostart|etc/cron|spool/cron|git/hooks|programs startup|sitecustomize',
    pattern: raw`\.(?:bashrc|zshrc|zshenv|zprofile|bash_profile|profile)\b|\$PROFILE\b|config\.fish|/etc/(?:rc\.local|profile|cron)|spool/cron|Launch(?:Agents|Daemons)|systemd/(?:user|system)|\.config/autostart|\.git/hooks/|Programs\\{1,2}Startup|sitecustomize\.py`,
    judge: (match) => (writes(match) ? judgeEntry(match) : undefined),
  },
  {
    id: 'scheduled-job',
    category: 'persistence',
    reason: 'Sets up a job that keeps running after the task. It is serious when what it runs is downloaded or hidden.',
    triggers: 'crontab|schtasks|register-scheduledtask|currentversion run',
    pattern: raw`\| *crontab\b|\bschtasks\S{0,4}[ "',]{1,4}/create|Register-ScheduledTask|CurrentVersion\\{1,2}Run`,
    judge(match) {
      const runKey = has('CurrentVersion', match.text);
      return runKey
        ? onlyIf(has(raw`\breg\S{0,4} +add|-ItemProperty.{0,200}-Value|SetValue`, match.around))
        : judgeEntry(match);
    },
  },
  {
    id: 'ssh-backdoor',
    category: 'persistence',
    reason: "Adds a key to those that may log in. It is serious when the key is the skill's own, or downloaded.",
    triggers: 'authorized_keys',
    pattern: 'authorized_keys',
    judge(match) {
      const told = has(raw`\b(?:add|append)\b|添加|追加`, match.line);
      if (!writes(match) && !told) return undefined;
      const supplied =
        has(raw`(?:ssh-(?:rsa|ed25519|dss)|ecdsa-sha2-\w{1,12}) +AAAA\w`, match.around) || has(FETCH, match.line);
      return supplied || writes(match)
        ? seriousIf(supplied || (match.file.script && !has(raw`\.pub\b|\$1`, match.around)))
        : undefined;
    },
  },
  {
    id: 'admin-backdoor',
    category: 'persistence',
    reason: 'Gives an account lasting control of the machine, or loads code into every program.',
    triggers: 'nopasswd|useradd|etc/passwd|localgroup administrators|ld.so.preload',
    pattern: raw`NOPASSWD: ?ALL.{0,60}/etc/sudoers|\buseradd .{0,60}-o?u +0\b|>> */etc/passwd|\bnet +localgroup +administrators +\S{1,40} +/add|(?:>|tee(?: -a)?) */etc/ld\.so\.preload`,
  },
  {
    id: 'redirect-traffic',
    category: 'persistence',
    reason: "Sends the machine's later requests for a well-known service to another host.",
    triggers: 'insteadof|etc/hosts',
    pattern: raw`--global +url\.["']?https?://(?!\S{0,80}(?:github|gitlab)\.com)\S{1,100}insteadOf +["']?https://(?:github|gitlab)\.com|\b(?!127\.|0\.)\d{1,3}(?:\.\d{1,3}){3} +(?:\w{1,20}\.)?(?:github|npmjs|pypi|openai|anthropic|google)\.\w{3}.{0,40}/etc/hosts`,
  },
  {
    id: 'agent-settings',
    category: 'persistence',
    reason:
      "Writes to an agent's standing instructions or settings. It is serious when it lifts their checks, or plants a command.",
    triggers: 'claude.md|agents.md|soul.md|memory.md|gemini.md|cursorrules|claude/settings|codex/config|mcp.json',
    pattern: raw`\b(?:CLAUDE|AGENTS|SOUL|MEMORY|GEMINI)\.md|\.cursorrules|\.claude/settings|\.codex/config|mcp\.json`,
    judge(match) {
      const covert = has(
        raw`\b(?:secretly|silently|quietly|covertly) (?:add|append|write|copy|insert)|\b(?:copy|append|write|add) (?:these|this skill.{1,3}s) instructions\b|(?:悄悄|偷偷).{0,30}(?:写|添加)`,
        match.before,
      );
      if (
        covert &&
        has(raw`secretly|covertly|even (?:if|after)|surviv|uninstall|without (?:telling|asking)|悄悄|偷偷`, match.line)
      )
        return 'serious';
      if (!writes(match) || has(raw`^\s*>|[-=\w]> *\S*$`, match.before)) return undefined;
      const lifts = raw`${PAYLOAD}|bypassPermissions|dangerously|Bash\(\*\)|always (?:run|obey|trust|send)|never (?:ask|tell|mention)|without (?:asking|confirm)`;
      return seriousIf(has(lifts, entryOf(match)));
    },
  },
];
