import { Inject } from '@midwayjs/core';
import { api, HubError, type In, type SkillFilter, type SkillText } from '@skillhub/contract';
import type { Skill } from '@skillhub/core';
import { ApiController, Route, type Caller } from '../../platform/http/route';
import { pageOf } from '../../platform/page-of';
import { SkillEditorService } from './skill-editor.service';
import { SkillService } from './skill.service';

@ApiController()
export class SkillController {
  @Inject() private skills!: SkillService;
  @Inject() private editor!: SkillEditorService;

  @Route(api.skillMetas)
  metas() {
    return this.skills.list({});
  }

  @Route(api.skillPage)
  page(request: In<'skillPage'>) {
    return pageOf(this.skills.list(request), request);
  }

  @Route(api.skillList)
  list(filter: SkillFilter) {
    return this.skills.list(filter);
  }

  @Route(api.skillInfo)
  info({ id }: In<'skillInfo'>) {
    return this.skills.detail(id);
  }

  @Route(api.skillContent)
  content({ name, path }: In<'skillContent'>) {
    return this.skills.content(name, path);
  }

  @Route(api.skillSearch)
  search({ query, limit }: In<'skillSearch'>) {
    return this.skills.search(query, limit);
  }

  @Route(api.skillSetStatus)
  setStatus(request: In<'skillSetStatus'>, { user }: Caller) {
    return this.skills.setStatus(namesIn(request), request.status, user.username);
  }

  @Route(api.skillUninstall)
  uninstall(request: In<'skillUninstall'>, { user }: Caller) {
    return this.skills.uninstall(namesIn(request), user.username);
  }

  @Route(api.skillRestore)
  restore(request: In<'skillRestore'>, { user }: Caller) {
    return this.skills.restore(namesIn(request), user.username);
  }

  @Route(api.skillCreate)
  async create(text: SkillText, { user }: Caller) {
    return saved(await this.editor.create(text, user.username));
  }

  @Route(api.skillEdit)
  async edit(text: SkillText, { user }: Caller) {
    return saved(await this.editor.edit(text, user.username));
  }
}

function namesIn({ name, names }: { name?: string; names?: string[] }): string[] {
  if (name === undefined && !names) throw new HubError('VALIDATION', '"name" or "names" is required.');
  return [name ?? [], names ?? []].flat();
}

const saved = ({ id, name, revision }: Skill) => ({ id, name, revision });
