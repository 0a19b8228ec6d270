import { Inject } from '@midwayjs/core';
import { api, type In, type SkillDraft, type SkillFilter, type SkillText } from '@skillhub/contract';
import { ApiController, Route, type Caller } from '../../platform/http/route';
import { pageOf } from '../../platform/page-of';
import { namesIn } from './names-in';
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

  @Route(api.skillSetStatus)
  setStatus(request: In<'skillSetStatus'>, { user }: Caller) {
    return this.skills.setStatus(namesIn(request), request.status, user.username);
  }

  @Route(api.skillCreate)
  create(text: SkillText, { user }: Caller) {
    return this.editor.create(text, user.username);
  }

  @Route(api.skillEdit)
  edit(text: SkillText, { user }: Caller) {
    return this.editor.edit(text, user.username);
  }

  @Route(api.skillSave)
  save(draft: SkillDraft, { user }: Caller) {
    return this.editor.save(draft, user.username);
  }

  @Route(api.skillCheckDraft)
  checkDraft(draft: SkillDraft) {
    return this.editor.check(draft);
  }
}
