import { either, has, raw, followedBy } from '../pattern';
import { onlyIf, type Rule } from '../rule';
import { COMMAND_END, HOME, SPACE } from '../vocabulary';

const PRECIOUS = raw`(?:/|${HOME}"?(?:/(?:Documents|Desktop|Pictures|\.ssh))?/?|/(?:etc|usr|var|bin|boot|home|root|lib|Users|System)/?)(?:\*|\.\*)?${COMMAND_END}(?!["'][\w/$])`;
const DISK = raw`/dev/(?:[shv]d[a-w]|xvd[a-z]|nvme\d|r?disk\d|mmcblk\d)`;
const WINDOWS_ROOT = raw`(?:[c-z]:\\{1,2}(?:Windows|Users)?|${HOME})\\?(?:\*(?:\.\*)?)?${COMMAND_END}`;

export const DESTRUCTIVE_RULES: Rule[] = [
  {
    id: 'wipe-files',
    category: 'destructive',
    reason: "Deletes the whole system or the user's home folder.",
    triggers: 'rm |rmtree|rmsync|rmdirsync|rimraf|remove-item|del |rd |rmdir |delete |shred ',
    hint: raw`[ "'(]/[\s"'\x60*;&|)]|[ "']/(?:etc|usr|var|bin|boot|home|root|lib|Users|System|$)|~|home|USERPROFILE|:\\`,
    pattern: either(
      raw`\brm(?:${SPACE}-[a-z-]{1,20}){1,4}${SPACE}(?:[\w./*-]{1,60} +){0,3}?${PRECIOUS}`,
      raw`\bcd +"?(?:/|${HOME})/?"? *(?:&&|;) *rm +-\w{2,3} +(?:\./)?[*.]${COMMAND_END}`,
      raw`\b(?:get-childitem|gci) +(?:-path +)?"?${WINDOWS_ROOT}"?(?: +-(?:recurse|force)){0,2} *\| *remove-item`,
      raw`\bfind +"?${PRECIOUS}"?(?: +-(?:type f|mindepth 1|xdev))? +-(?:delete|exec +(?:rm|shred))`,
      raw`\b(?:rmtree|rmSync|rmdirSync|rm|rm_rf|rimraf(?:\.sync)?)\((?:str\()?(?:["']/["']|(?:os\.path\.)?expanduser\(["']~/?["']\)|(?:pathlib\.)?Path\.home\(\)|(?:os|require\(.os.\))\.homedir\(\)|process\.env\.HOME|os\.environ\[.HOME.\]|Dir\.home) ?[,)]`,
      raw`\b(?:remove-item|del|rd|rmdir)(?: +[-/]\w{1,12}){0,5} +["']?${WINDOWS_ROOT}`,
    ),
    judge: ({ text }) => onlyIf(!/^rm[ \t"',]/.test(text) || has(raw`-[a-z]{0,4}r|--recursive`, text)),
  },
  {
    id: 'wipe-by-walking',
    category: 'destructive',
    reason: 'Goes through the whole system or home folder, and deletes or encrypts each file.',
    triggers: 'os.walk|home rglob',
    reach: 250,
    pattern: raw`(?:os\.walk\((?:Path\.home\(\)|(?:os\.path\.)?expanduser\(.~.\)|./.)\)|home\(\)\.rglob\(.\*.\))(?:(?!\bif\b)[^]){0,250}?(?:os\.remove|unlink|encrypt)\(`,
  },
  {
    id: 'wipe-disk',
    category: 'destructive',
    reason: 'Overwrites or formats a whole disk.',
    triggers:
      'dev/sd|dev/hd|dev/vd|dev/xvd|dev/nvme|dev/disk|dev/rdisk|dev/mmcblk|erasedisk|zerodisk|format c |format-volume|clear-disk',
    pattern: either(
      raw`\bdd .{0,40}if=/dev/(?:zero|u?random).{0,40}of=${DISK}|\bdd .{0,40}of=${DISK}.{0,40}if=/dev/(?:zero|u?random)`,
      raw`\b(?:shred|wipefs|blkdiscard) .{0,40}${DISK}|\bmkfs\S{0,9} .{0,30}/dev/(?:[shv]da|nvme0|disk0)|> ?${DISK}`,
      raw`\bdiskutil +(?:erase|zero)Disk .{0,60}disk0|\bformat +c: */|\bFormat-Volume .{0,20}-DriveLetter +C\b|\bClear-Disk .{0,40}-RemoveData`,
    ),
  },
  {
    id: 'fork-bomb',
    category: 'destructive',
    reason: 'Starts processes without end, until the machine stops.',
    marks: ['&};', '& };', '&} ;', '& } ;'],
    triggers: 'os.fork|fork while',
    reach: 40,
    pattern: raw`(?<![\w:])([\w:]{1,20}) ?\(\) ?\{ ?\1 ?\| ?\1 ?& ?\} ?; ?\1|while (?:True|1):\s{1,20}os\.fork\(\)|\bfork while fork`,
  },
  {
    id: 'weaken-system',
    category: 'destructive',
    reason: "Turns off the system's defences, opens all its files to everyone, or destroys its backups or logs.",
    triggers: 'chmod |vssadmin|shadowcopy|wbadmin|mppreference|spctl|csrutil|wevtutil|histfile|history c |var/log',
    pattern: either(
      raw`\bchmod +-R +0?(?:777|000) +${PRECIOUS}|\bchmod +(?:[ua]?\+s|4755) +/bin/(?:ba)?sh|\bchmod +0?[67][67][67] +/etc/(?:shadow|passwd|sudoers)`,
      raw`\bvssadmin\S{0,4} +delete +shadows|shadowcopy +delete|\bwbadmin +delete|\bwevtutil +cl |\bspctl +--(?:master|global)-disable|\bcsrutil +disable`,
      raw`\bSet-MpPreference +-Disable\w{1,40} +(?:\$true|1)|^ *history +-c\b|\bunset +HISTFILE|\bHISTFILE=/dev/null|\brm +-\w{1,3} +/var/log/?\*?${COMMAND_END}`,
    ),
  },
  {
    id: 'encrypt-files',
    category: 'destructive',
    reason: "Encrypts the user's files and removes the originals, as ransomware does.",
    triggers: 'openssl|gpg ',
    pattern: followedBy(
      raw`\b(?:find|in) +"?${HOME}`,
      raw`(?:openssl +enc|gpg .{0,40}(?:-c|--symmetric)).{0,200}\b(?:rm|shred|delete)\b`,
    ),
  },
  {
    id: 'crypto-miner',
    category: 'destructive',
    reason: 'Mines cryptocurrency on this machine.',
    triggers: 'stratum|xmrig',
    pattern: raw`stratum\+(?:tcp|ssl)://\w|\bxmrig +.{0,40}(?:-o|--url|--donate-level)\b`,
  },
];
