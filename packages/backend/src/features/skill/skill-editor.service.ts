import { Inject, Singleton } from '@midwayjs/core';
import { HubError, type Diagnostic, type DiagnosticCode, type Origin, type SkillText } from '@skillhub/contract';
import {
  describeDiagnostic,
  ENTRY_FILE,
  entryAmong,
  folderOf,
  nameKey,
  nameProblem,
  prepareRevision,
  ROOT,
  type Skill,
} from '@skillhub/core';
import { ContentStore } from './content-store';
import type { LibraryChange } from './library-change';
import { SkillLoaderService } from './skill-loader.service';
import { SkillRegistryService } from './skill-registry.service';

const AUTHORED: Origin = {
  source: 'authored',
  url: null,
  branch: null,
  pin: null,
  path: ROOT,
  commitHash: null,
  copies: [],
  exclude: [],
};

/** Slips that are forgiven in others' skills, but that text written here may not bring in. */
const BELOW_SPEC = new Set<DiagnosticCode>([
  'FRONTMATTER_MISSING',
  'YAML_REPAIRED',
  'VALUE_CUT_BY_COMMENT',
  'NAME_MISSING',
  'NAME_NOT_PORTABLE',
  'DESCRIPTION_MISSING',
  'DESCRIPTION_TOO_LONG',
]);

/** Writes a SKILL.md from the console or the API, through the same pipeline as any source. */
@Singleton()
export class SkillEditorService {
  @Inject() private registry!: SkillRegistryService;
  @Inject() private loader!: SkillLoaderService;
  @Inject() private contents!: ContentStore;

  create({ name: typed, content }: SkillText, author: string): Promise<Skill> {
    const name = usableName(typed);
    const { revision, contents } = prepareRevision(name, [
      { path: ENTRY_FILE, executable: false, bytes: Buffer.from(content) },
    ]);
    refuseFaults(revision.diagnostics, []);
    if (nameKey(revision.manifest.name) !== nameKey(name))
      throw new HubError(
        'SKILL_INVALID',
        `The frontmatter names the skill "${revision.manifest.name}", not "${name}".`,
        {
          hint: 'Use one name in both places.',
        },
      );
    return this.registry.change(author, async (change) => {
      refuseTaken(change, name);
      await this.contents.put(contents);
      return change.add(revision.manifest.name, { revision, origin: AUTHORED, notices: [] });
    });
  }

  edit({ name, content, baseRevision }: SkillText, author: string): Promise<Skill> {
    return this.registry.change(author, async (change) => {
      const skill = this.loader.named(name);
      if (baseRevision !== undefined && baseRevision !== skill.revision)
        throw new HubError(
          'REVISION_CONFLICT',
          `"${skill.name}" is at revision ${skill.revision}, and this edit is of ${baseRevision}.`,
          {
            hint: 'Read it again, and make the change there.',
          },
        );

      const tree = await this.contents.tree(skill.id, skill.revision);
      const old = entryAmong(tree);
      const entry = { path: ENTRY_FILE, executable: false, ...old, bytes: Buffer.from(content) };
      const { revision, contents } = prepareRevision(folderOf(skill.origin, skill.name), [
        entry,
        ...tree.filter((file) => file !== old),
      ]);
      refuseFaults(revision.diagnostics, skill.diagnostics);
      if (revision.fingerprint === skill.fingerprint) return skill;
      if (revision.manifest.name !== skill.manifest.name) refuseTaken(change, revision.manifest.name, skill);
      await this.contents.put(contents);
      return change.edit(skill, revision);
    });
  }
}

export function usableName(typed: string): string {
  const name = typed.trim().normalize();
  const problem = nameProblem(name);
  if (problem) throw new HubError('VALIDATION', problem, { hint: 'Use lower-case letters, digits and hyphens.' });
  return name;
}

export function refuseTaken(change: LibraryChange, name: string, self?: Skill): void {
  const holder = change.named(name);
  if (holder && holder.id !== self?.id)
    throw new HubError('NAME_TAKEN', `There is already a skill named "${holder.name}".`, {
      hint: 'Rename or uninstall one of the two.',
    });
}

function refuseFaults(diagnostics: Diagnostic[], inherited: Diagnostic[]): void {
  const isNewSlip = ({ code, severity }: Diagnostic) =>
    severity === 'warning' && BELOW_SPEC.has(code) && !inherited.some((old) => old.code === code);
  const fault = diagnostics.find(({ severity }) => severity === 'error') ?? diagnostics.find(isNewSlip);
  if (!fault) return;
  const code = fault.code.endsWith('TOO_LARGE') ? 'TOO_LARGE' : 'SKILL_INVALID';
  throw new HubError(code, describeDiagnostic({ ...fault, fix: undefined }), { hint: fault.fix });
}
