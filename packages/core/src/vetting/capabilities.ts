import type { Capabilities, Manifest } from '@skillhub/contract';
import { isLicenceName } from '../tree/paths';
import { shorten } from '../skill/text';
import type { TextFile } from './read-file';
import type { Spans, Watcher } from './spans';

const MOST = 100;

const HOST = /:\/\/(?:[^\s/@"']{1,200}@)?((?:[a-z\d][a-z\d-]{0,62}\.){1,8}[a-z\d]{1,24})(?![\w-])/gi;
const NOT_CONTACTED =
  /(?:^|\.)(?:example\.(?:com|org|net)|w3\.org|openxmlformats\.org|purl\.org)$|^(?:127\.|0\.0\.0\.0|schemas\.)/;
const VARIABLE =
  /(?:\$\{?|\$env:|%|\benv\.|(?:environ|env|ENV|environ\.get|getenv|Getenv|env\.get)[[(]["'])([A-Z][A-Z\d_]{2,60})$/;
const SECRET_ENDING = /_(?:(?:API)?KEY|TOKEN|SECRET|PASSWORD|CREDENTIALS|PAT)(?:_ID)?\b/g;
const MANAGERS = 'pip|pip3|pipx|uv|uv tool|npm|pnpm|yarn|bun|brew|apt|apt-get|cargo|gem|go|conda';
const INSTALL = new RegExp(String.raw`\b(?:${MANAGERS}) (?:install|add|i) ([^\n\x60;&|#)]{1,300})`, 'g');
const PACKAGE = /^["']?(@?[a-z][\w./-]{0,100}(?:\[[\w,-]+\])?(?:(?:@|[=~<>]=)[\w.^*-]+)?)["']?$/i;
const TAKES_VALUE =
  /^(?:-[rceif]|--(?:requirement|(?:extra-)?index-url|registry|prefix|target|python|filter|git|path|group))$/;
/** In a document, only commands count: a link in prose is not a host that the skill calls. */
export const COMMANDS: Watcher = {
  triggers: `curl |wget |git clone|npm i |${MANAGERS.split('|')
    .map((name) => `${name} install |${name} add `)
    .join('|')}`,
};
const REQUEST = /\b(?:curl|wget|git clone) [^\n`]{1,600}/g;

/** Gathers what a skill can do and needs, file by file. */
export class CapabilityList {
  private readonly scripts = new Set<string>();
  private readonly hosts = new Set<string>();
  private readonly secrets: Set<string>;
  private readonly packages: Set<string>;
  private licence: string | null;

  constructor(manifest: Manifest) {
    this.secrets = new Set([...manifest.secrets, ...manifest.conditions.variables]);
    this.packages = new Set(manifest.install.map((installer) => installer.package));
    this.licence = manifest.license;
  }

  addProgram(path: string): void {
    this.scripts.add(path);
  }

  addText({ path, script, text }: TextFile, spans: Spans): void {
    if (isLicenceName(path)) this.licence ??= `See ${path}`;
    if (/(?:^|\/)requirements[\w-]*\.txt$/.test(path)) this.addPackages(text.slice(0, 20_000).replace(/#.*/g, ''));
    if (/(?:^|\/)package\.json$/.test(path)) {
      const listed = /"dependencies": ?\{([^}]{0,20000})/.exec(text)?.[1] ?? '';
      for (const [, name = ''] of listed.matchAll(/"([^"]{1,100})" ?:/g)) this.addPackages(name);
    }
    if (script) this.scripts.add(path);
    const commands = (spans.get(COMMANDS) ?? []).map(({ start, end }) => text.slice(start, end)).join('\n');
    const requests = script ? text : (commands.match(REQUEST) ?? []).join('\n');
    for (const name of secretsIn(text)) add(this.secrets, name);
    for (const [, list = ''] of commands.matchAll(INSTALL)) this.addPackages(list);
    for (const [, host = ''] of requests.matchAll(HOST))
      if (!NOT_CONTACTED.test(host)) add(this.hosts, host.toLowerCase());
  }

  result(): Capabilities {
    const { scripts, hosts, secrets, packages, licence } = this;
    return {
      scripts: listed(scripts),
      hosts: listed(hosts),
      secrets: listed(secrets),
      packages: listed(packages),
      licence,
    };
  }

  private addPackages(list: string): void {
    const parts = list.trim().split(/\s+/);
    for (const [at, part] of parts.entries()) {
      if (part.startsWith('-') || TAKES_VALUE.test(parts[at - 1] ?? '')) continue;
      const name = PACKAGE.exec(part)?.[1];
      if (!name || /^(?:and|or|to|in|for|the|then|if|with|first)$|\.$/.test(name)) return;
      add(this.packages, name);
    }
  }
}

function add(items: Set<string>, item: string): void {
  if (items.size <= MOST) items.add(item);
}

function listed(items: Set<string>): string[] {
  const kept = [...items].slice(0, MOST).map((item) => shorten(item, 300));
  return items.size > MOST ? [...kept.sort(), '…'] : kept.sort();
}

/** The variables that the text reads, and whose names say that they hold a secret. */
function secretsIn(text: string): string[] {
  const names = new Set<string>();
  for (const { 0: ending, index } of text.matchAll(SECRET_ENDING)) {
    const name = VARIABLE.exec(text.slice(Math.max(0, index - 70), index + ending.length))?.[1];
    if (name) add(names, name);
    if (names.size > MOST) break;
  }
  return [...names];
}
