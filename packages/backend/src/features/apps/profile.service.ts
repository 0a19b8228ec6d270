import { Inject, Singleton } from '@midwayjs/core';
import { HubError, type AppMatrix, type ProfileChanges, type ProfileDraft, type Saved } from '@skillhub/contract';
import {
  buildMatrix,
  describeDiagnostic,
  editProfile,
  EMPTY_PROFILE,
  firstError,
  nameKey,
  PROFILE_FILE,
  profileFaultOf,
  profileSkillName,
  withProfile,
  type Skill,
} from '@skillhub/core';
import { authored, refuseFault, refuseTaken, usableName } from '../skill/authoring';
import { ContentStore } from '../skill/content-store';
import { refuseStale, saved, SkillEditorService } from '../skill/skill-editor.service';
import { SkillLoaderService } from '../skill/skill-loader.service';
import { SkillRegistryService } from '../skill/skill-registry.service';
import { AppService, type App } from './app.service';
import { prepareProfileSkill, unsavedSkill } from './new-profile-skill';

const remarksOn = ({ diagnostics }: Skill) => diagnostics.filter(({ file }) => file === PROFILE_FILE);

/** Shows and edits an app's injection profile. A preview and a save make the same bytes. */
@Singleton()
export class ProfileService {
  @Inject() private apps!: AppService;
  @Inject() private loader!: SkillLoaderService;
  @Inject() private editor!: SkillEditorService;
  @Inject() private registry!: SkillRegistryService;
  @Inject() private contents!: ContentStore;

  /** As it would be with the changes saved. They are left out while the profile has a fault. */
  async matrix(name: string, changes: ProfileChanges): Promise<AppMatrix> {
    const { catalogue: stored } = this.loader;
    const app = this.apps.named(name);
    const { profile } = app;
    const edit =
      profile && profileFaultOf(profile) ? { holder: profile, changed: false } : await this.edit(app, changes);
    const holder = profile && !edit.changed ? profile : edit.holder;
    const catalogue = holder === profile ? stored : stored.with(stored.generation, [holder]);
    const { members, more } = this.apps.members(app, holder);
    return {
      app: app.name,
      profile: profile
        ? {
            id: profile.id,
            name: profile.name,
            revision: profile.revision,
            fault: profileFaultOf(profile) ?? null,
            diagnostics: remarksOn(profile),
          }
        : null,
      changed: edit.changed,
      moreAgents: more,
      ...(await buildMatrix(members, holder, catalogue, this.loader)),
    };
  }

  async save({ app: name, profileId, baseRevision, changes }: ProfileDraft, author: string): Promise<Saved> {
    const app = this.apps.named(name);
    const { profile } = app;
    if (profileId !== (profile?.id ?? null))
      throw new HubError(
        'REVISION_CONFLICT',
        `The profile of "${app.name}" was created, replaced or removed meanwhile.`,
        {
          hint: 'Read it again, and make the change there.',
        },
      );
    if (profile) {
      refuseStale(profile, baseRevision ?? 0);
      refuseFaulty(profile);
    }
    const { bytes } = await this.edit(app, changes);
    if (!profile) return this.create(app.name, bytes, author);
    const edits = [{ path: PROFILE_FILE, base64: bytes.toString('base64') }];
    return this.editor.save({ name: profile.name, baseRevision: profile.revision, edits }, author);
  }

  private async edit(app: App, changes: ProfileChanges) {
    const { catalogue } = this.loader;
    const { name, profile } = app;
    const file = profile && (await this.loader.files(profile)).find(({ path }) => path === PROFILE_FILE);
    const before = file ? Buffer.from(await this.contents.bytes(file)) : EMPTY_PROFILE;
    const holder = profile ?? unsavedSkill(profileSkillName(name), await prepareProfileSkill(name, before));
    const agents = new Set(this.apps.members(app, holder).members.map(({ agent }) => nameKey(agent.name)));
    const bytes = editProfile(before, changes, { catalogue, holder, agents });
    return { bytes, changed: !bytes.equals(before), holder: withProfile(holder, bytes) };
  }

  private async create(app: string, bytes: Buffer, author: string): Promise<Saved> {
    const name = usableName(profileSkillName(app));
    const { revision, contents } = await prepareProfileSkill(app, bytes);
    refuseFault(firstError(revision.diagnostics));
    const result = await this.registry.change(author, async (change) => {
      refuseTaken(change, name);
      await this.contents.put(contents);
      return saved(change.add(name, authored(revision)));
    });
    await this.apps.bind(app, author);
    return result;
  }
}

function refuseFaulty(profile: Skill): void {
  const fault = profileFaultOf(profile);
  if (!fault) return;
  const [remark] = fault === 'unreadable' ? remarksOn(profile) : [];
  throw new HubError(
    remark ? 'SKILL_INVALID' : 'SKILL_UNAVAILABLE',
    remark ? describeDiagnostic({ ...remark, fix: undefined }) : `The skill "${profile.name}" is ${fault}.`,
    { hint: "Mend that on the skill's own page first. Nothing was saved." },
  );
}
