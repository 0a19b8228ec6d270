import type { Manifest, SkillType } from '@skillhub/contract';
import { checkMisplacedGates } from './check-misplaced-gates';
import { openDialects } from './dialects';
import { readConditions } from './read-conditions';
import { readDescription } from './read-description';
import { readInjection } from './read-injection';
import { readInstallers } from './read-installers';
import { readName } from './read-name';
import type { References } from './read-references';
import { readSecrets } from './read-secrets';
import type { CodexSettings } from './read-side-file';
import type { Section } from './section';
import { unique } from './text';
import { itemsOf, mapToJson } from './yaml-node';

export interface ManifestSources {
  top: Section;
  codex: CodexSettings;
  references: References;
  profile: Manifest['profile'];
  body: string;
  /** False when there is no readable frontmatter. */
  declared: boolean;
  folder: string;
  paths: readonly string[];
}

/** Every dialect into the one normal form. */
export function readManifest({
  top,
  codex,
  references,
  profile,
  body,
  declared,
  folder,
  paths,
}: ManifestSources): Manifest {
  const dialects = openDialects(top);
  const { metadata, openclaw, hermes } = dialects;
  const install = readInstallers(dialects);
  const conditions = readConditions(dialects);
  const computes = install.length > 0 || paths.some((path) => path.startsWith('scripts/'));

  const manifest: Manifest = {
    name: readName(top, folder, declared),
    label: codex.label ?? null,
    description: readDescription(top, body, declared),
    whenToUse: top.text('when_to_use') ?? null,
    version: top.text('version') ?? metadata.text('version') ?? null,
    skillType: readSkillType(metadata) ?? (computes ? 'compute' : 'llm'),
    emoji: metadata.text('emoji') ?? openclaw.text('emoji') ?? hermes.text('emoji') ?? top.text('emoji') ?? null,
    tags: unique([metadata, top, hermes, openclaw].flatMap((section) => section.list('tags'))),
    license: top.text('license') ?? null,
    homepage: readHomepage(top) ?? readHomepage(openclaw) ?? readHomepage(hermes) ?? readHomepage(metadata) ?? null,
    compatibility: readCompatibility(top) ?? null,
    modelInvocable: top.flag('disable-model-invocation') !== true && codex.modelInvocable !== false,
    userInvocable: top.flag('user-invocable') ?? true,
    argumentHint: readArgumentHint(top),
    conditions,
    install,
    ...readSecrets(dialects, conditions),
    ...readInjection(dialects, references),
    profile,
    metadata: mapToJson(metadata.map),
    notActedOn: [],
  };
  const unread = top.unread();
  checkMisplacedGates(dialects, unread);
  manifest.notActedOn = [...unread.map(({ path }) => path), ...codex.notActedOn];
  return manifest;
}

const SKILL_TYPES: readonly SkillType[] = ['compute', 'llm', 'multimodal'];

function readSkillType(metadata: Section): SkillType | undefined {
  const field = metadata.field('skillType');
  const word = metadata.text('skillType')?.toLowerCase();
  if (!field || word === undefined) return undefined;
  return SKILL_TYPES.find((type) => type === word) ?? metadata.ignore(field, 'compute, llm or multimodal');
}

/** It becomes a link in the console, so no other scheme may pass. */
function readHomepage(section: Section): string | undefined {
  const field = section.field('homepage');
  const url = section.text('homepage');
  if (!field || url === undefined) return undefined;
  return /^https?:\/\/\S+$/i.test(url) ? url : section.ignore(field, 'an http or https URL');
}

function readCompatibility(top: Section): string | undefined {
  const listed = top.field('compatibility')?.node.kind === 'list';
  return listed ? top.list('compatibility').join(', ') || undefined : top.text('compatibility');
}

/** A hint such as `[city]` is a list to YAML. */
function readArgumentHint(top: Section): string | null {
  const node = top.field('argument-hint')?.node;
  if (node?.kind !== 'list') return node?.kind === 'scalar' ? (top.text('argument-hint') ?? null) : null;
  const words = itemsOf(node).flatMap((item) => (item.kind === 'scalar' ? item.text : []));
  return words.length ? `[${words.join(', ')}]` : null;
}
