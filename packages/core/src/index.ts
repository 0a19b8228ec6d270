export { isAssigned, isByStack, type AgentProfile } from './access/agent-profile';
export { refusalFor } from './access/decide-access';
export { explainAccess } from './access/explain-access';
export { switchedOff, toolsMeant } from './access/obstacle-for';
export { reachOf } from './access/reach-of';
export { addToGroup } from './add-to-group';
export * from './apps';
export * from './chat';
export { dependenciesFirst } from './dependencies/dependencies-first';
export { graphOf } from './dependencies/dependency-graph';
export { dependencyNotes, namesOthers } from './dependencies/dependency-notes';
export { cycleThrough } from './dependencies/find-cycles';
export { KeyedLock } from './keyed-lock';
export { Catalogue } from './library/catalogue';
export { describeSkill } from './library/describe-skill';
export { folderOf, sourceKey, type Skill } from './library/skill';
export * from './packages';
export { buildSkillContext } from './prompt/build-skill-context';
export { shorten } from './prompt/render-catalogue';
export * from './reach';
export { chooseInstallers, isInstallable } from './readiness/choose-installers';
export { listNeeds } from './readiness/list-needs';
export { type Environment, type Setup } from './readiness/setup';
export { setupNotes } from './readiness/setup-notes';
export { openBubblewrap } from './sandbox/bubblewrap/open-bubblewrap';
export { openEmbedded } from './sandbox/embedded/embedded-sandbox';
export { skillFolder } from './sandbox/layout';
export { secretMasker } from './sandbox/mask-secrets';
export { runBash } from './sandbox/run-bash';
export { type Sandbox } from './sandbox/sandbox';
export { isReservedVariable } from './sandbox/secret-names';
export { FilePool } from './sandbox/view/file-pool';
export { SkillView } from './sandbox/view/skill-view';
export { readGrant } from './sandbox/network/grant';
export * from './search';
export * from './search/models';
export { decodeText } from './skill/decode-text';
export { SIDE_FILES } from './skill/parse-skill';
export { PROFILE_FILE, profileSkillName } from './skill/read-profile';
export { nameKey, nameProblem } from './skill/skill-name';
export { skillBody } from './skill/split-frontmatter';
export { FolderScanner, isWorkingLitter, type DigestCache } from './sources/folder-scanner';
export { findLicences, licenceOf } from './sources/find-licences';
export { fetchSnapshot, probeRemote, type GitSource } from './sources/git/fetch-snapshot';
export { type FetchContext } from './sources/git/git-remote';
export { type GitSnapshot } from './sources/git/git-snapshot';
export { inScope, type GitRoute } from './sources/git/git-route';
export * from './sources/git/read-connection';
export { keyFingerprint, makeKeyPair, readHostKey } from './sources/git/ssh-keys';
export { type Upload } from './sources/upload/arrange-upload';
export { readUpload, type UploadedFile } from './sources/upload/read-upload';
export { writeZip, type ZipEntry } from './sources/upload/write-zip';
export { readSourceUrl } from './sources/read-source-url';
export {
  assertAllowedOrigin,
  DEFAULT_GIT_ORIGINS,
  GITHUB,
  readOrigin,
  sourceOfOrigin,
} from './sources/source-url-origin';
export { WebClient, type WebContext, type WebReply } from './sources/web/web-client';
export { readJson } from './sources/web/read-json';
export { type IndexEntry, type SiteIndex } from './sources/well-known/read-index';
export { kindOfUrl, readSiteUrl } from './sources/well-known/read-site-url';
export { Site, type Artifact } from './sources/well-known/site';
export * from './stack/card';
export * from './stack/gate';
export * from './stack/profile';
export { TimeSlicer } from './time-slicer';
export { editsFor } from './tools/manage-edits';
export { findSkill } from './tools/read-skill';
export { isToolName, runTool } from './tools/run-tool';
export {
  type LoadedSkills,
  type SkillStore,
  type StackBuilder,
  type ToolOutput,
  type ToolScope,
} from './tools/tool-scope';
export { locateSkills, pickFolders } from './tree/pick-folders';
export { findSkillFolders, type SkillFolder } from './tree/find-skill-folders';
export { fileSafeName } from './tree/file-safe-name';
export { fingerprint, sha256 } from './tree/fingerprint';
export { applyEdits } from './tree/apply-edits';
export { bodyAmong } from './tree/body-among';
export { compareRevisions } from './tree/compare-revisions';
export { resolveConflicts, type Clashed } from './tree/resolve-conflicts';
export { mergeTrees } from './tree/merge-trees';
export { ENTRY_FILE, entryAmong, isWithin, ROOT, tidyPath } from './tree/paths';
export {
  describeDiagnostic,
  firstError,
  parseTree,
  prepareRevision,
  type FileContent,
  type Prepared,
  type Revision,
} from './tree/prepare-revision';
export { readSkills, withoutExcluded, type ReadSkill } from './tree/read-skills';
export { type SourceTree } from './tree/source-tree';
export { startVetThread } from './vetting/vet-thread';
export { removeFolder } from './workspace/remove-folder';
export { Workspace } from './workspace/workspace';
export * from './stack/build';
