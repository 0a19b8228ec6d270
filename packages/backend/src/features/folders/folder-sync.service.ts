import { Inject, Singleton } from '@midwayjs/core';
import type { Diagnostic, Origin } from '@skillhub/contract';
import {
  describeDiagnostic,
  findSkillFolders,
  firstError,
  isWithin,
  readSkills,
  type Skill,
  type SkillFolder,
  type SourceTree,
} from '@skillhub/core';
import { ACTORS } from '../../platform/audit-log';
import { ContentStore } from '../skill/content-store';
import type { Arrival, LibraryChange } from '../skill/library-change';
import { SkillLoaderService } from '../skill/skill-loader.service';
import { SkillRegistryService } from '../skill/skill-registry.service';
import { UpstreamMerger } from '../skill/upstream-merger';
import { matchFolders } from './match-folders';

/** Brings the library in line with one watched root. The root is a source like any other, and is never written to. */
@Singleton()
export class FolderSyncService {
  @Inject() private loader!: SkillLoaderService;
  @Inject() private registry!: SkillRegistryService;
  @Inject() private contents!: ContentStore;
  @Inject() private merger!: UpstreamMerger;
  private readonly logged = new Map<string, Set<string>>();

  /** `liveRoots` are the keys of the watched roots that exist. Skills from any other root are never removed. */
  async sync(root: string, tree: SourceTree, liveRoots: ReadonlySet<string>): Promise<void> {
    const { folders, diagnostics } = await findSkillFolders(tree);
    this.logOnce(root, diagnostics);
    const arrivals = await this.stageChanged(root, tree, folders);
    const unreadable = tree.entries.filter((entry) => entry.kind === 'unreadable');

    await this.registry.change(ACTORS.folder, async (change) => {
      const local = [...change.before.byId.values()].filter(({ origin }) => origin.source === 'local');
      const own = local.filter(({ origin }) => origin.url === root);
      const strays = local.filter(({ origin }) => !liveRoots.has(origin.url ?? ''));
      const matches = matchFolders(folders, own, strays, (folder) => arrivals.get(folder)?.revision);

      const matched = new Set(matches.values());
      for (const skill of own.filter((skill) => !matched.has(skill) && !skill.trashed)) {
        const hidden = unreadable.find(
          ({ path }) => isWithin(path, skill.origin.path) || isWithin(skill.origin.path, path),
        );
        change.patch(
          skill,
          hidden ? { notices: [broken(`"${hidden.path}" could not be read.`)] } : { trashed: 'vanished' },
        );
      }
      for (const skill of own.filter((skill) => !matched.has(skill) && skill.trashed === 'uninstalled'))
        change.patch(skill, { notices: [GONE] });
      for (const [folder, skill] of matches)
        await this.follow(change, skill, folder, originOf(root, folder, skill.origin.path), arrivals.get(folder));
      for (const [folder, arrival] of arrivals)
        if (!matches.has(folder)) change.add(change.freeName(arrival.revision.manifest.name), arrival);
    });
  }

  /** What lies outside every skill has no card to be shown on. */
  private logOnce(root: string, diagnostics: Diagnostic[]): void {
    const lines = diagnostics.map((diagnostic) => `In the watched folder ${root}: ${describeDiagnostic(diagnostic)}`);
    for (const line of lines) if (!this.logged.get(root)?.has(line)) console.warn(line);
    this.logged.set(root, new Set(lines));
  }

  /** Reads only the folders whose bytes the library does not already have at that place. */
  private async stageChanged(
    root: string,
    tree: SourceTree,
    folders: SkillFolder[],
  ): Promise<Map<SkillFolder, Arrival>> {
    const isKnown = (folder: SkillFolder) =>
      !firstError(folder.diagnostics) &&
      this.loader.catalogue
        .installedFrom(originOf(root, folder))
        .some((skill) => skill.upstreamFingerprint === folder.signature && !firstError(skill.diagnostics));
    const staging = this.contents.staging();
    const arrivals = new Map<SkillFolder, Arrival>();
    for await (const { folder, revision, contents } of readSkills(
      tree,
      folders.filter((folder) => !isKnown(folder)),
    )) {
      await staging.add(contents);
      arrivals.set(folder, { revision, origin: originOf(root, folder), notices: warningsOf(folder) });
    }
    await staging.finish();
    return arrivals;
  }

  private async follow(
    change: LibraryChange,
    known: Skill,
    folder: SkillFolder,
    origin: Origin,
    arrival?: Arrival,
  ): Promise<void> {
    const back = known.trashed === 'vanished' && { trashed: null, name: change.freeName(known.name) };
    const skill = change.patch(known, { origin, ...back });
    // An uninstall outlasts rescans.
    if (skill.trashed) return void change.patch(skill, { notices: [] });
    const notice = arrival && (await this.update(change, skill, arrival));
    const current = change.skills.get(skill.id) ?? skill;
    // The folder no longer offers what was waiting.
    if (current.notices.some(isWaiting) && !(notice && isWaiting(notice)))
      change.inbox.withdraw(current, ['update', 'conflict']);
    change.patch(current, { notices: [...warningsOf(folder), ...(notice ? [notice] : [])] });
  }

  /** Gives the reason if the folder's state cannot go live. */
  private async update(change: LibraryChange, skill: Skill, arrival: Arrival): Promise<Diagnostic | undefined> {
    const [error, liveError] = [firstError(arrival.revision.diagnostics), firstError(skill.diagnostics)];
    if (error && !liveError) return broken(describeDiagnostic(error));
    if (arrival.revision.fingerprint === skill.upstreamFingerprint && error?.message === liveError?.message)
      return undefined;
    const taken = await this.merger.take(change, skill, { ...arrival, origin: skill.origin });
    if (taken.outcome === 'held' && !taken.skill.held)
      return {
        code: 'UPDATE_HELD',
        severity: 'warning',
        message: "The folder's changes have serious findings, so the earlier revision stays live.",
        fix: 'Review them in the inbox. If they were rejected there, change the folder.',
      };
    if (taken.outcome !== 'conflict') return undefined;
    return {
      code: 'MERGE_CONFLICT',
      severity: 'warning',
      message: `The folder's changes clash with edits made here, in ${taken.paths.join(', ')}. The edited revision stays live.`,
      fix: 'Resolve it in the inbox. If it was rejected there, change the folder.',
    };
  }
}

/** A skill stays with the folder that it came from for as long as that is one of the identical copies. */
function originOf(root: string, folder: SkillFolder, formerPath?: string): Origin {
  const places = [folder.path, ...folder.copies];
  const path = places.find((place) => place === formerPath) ?? folder.path;
  const copies = places.filter((place) => place !== path);
  return { source: 'local', url: root, branch: null, pin: null, path, commitHash: null, copies, exclude: [] };
}

const GONE: Diagnostic = { code: 'FOLDER_GONE', severity: 'info', message: 'Its folder is gone.' };

const isWaiting = ({ code }: Diagnostic) => code === 'UPDATE_HELD' || code === 'MERGE_CONFLICT';

const warningsOf = (folder: SkillFolder) => folder.diagnostics.filter(({ severity }) => severity !== 'error');

const broken = (cause: string): Diagnostic => ({
  code: 'FOLDER_BROKEN',
  severity: 'warning',
  message: `The folder cannot be loaded as it is now, so its last good revision stays live. ${cause}`,
});
