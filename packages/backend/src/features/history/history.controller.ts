import { Inject } from '@midwayjs/core';
import { api, type In } from '@skillhub/contract';
import { ApiController, Route, type Caller } from '../../platform/http/route';
import { namesIn } from '../skill/names-in';
import { HistoryService } from './history.service';
import { TrashService } from './trash.service';

@ApiController()
export class HistoryController {
  @Inject() private history!: HistoryService;
  @Inject() private trash!: TrashService;

  @Route(api.skillRevisions)
  revisions({ name }: In<'skillRevisions'>) {
    return this.history.revisions(name);
  }

  @Route(api.skillCompare)
  compare({ name, from, to }: In<'skillCompare'>) {
    return this.history.compare(name, from, to);
  }

  @Route(api.skillBlob)
  async blob({ sha256 }: In<'skillBlob'>) {
    return { content: await this.history.blobText(sha256) };
  }

  @Route(api.skillRollback)
  rollback({ name, revision }: In<'skillRollback'>, { user }: Caller) {
    return this.history.rollback(name, revision, user.username);
  }

  @Route(api.skillTrash)
  listTrash() {
    return this.trash.list();
  }

  @Route(api.skillUsage)
  usage({ names }: In<'skillUsage'>) {
    return this.trash.usage(names);
  }

  @Route(api.skillUninstall)
  uninstall(request: In<'skillUninstall'>, { user }: Caller) {
    return this.trash.uninstall(namesIn(request), user.username);
  }

  @Route(api.skillRestore)
  restore({ id, alias, ...names }: In<'skillRestore'>, { user }: Caller) {
    return this.trash.restore(id === undefined ? namesIn(names) : [id], alias, user.username);
  }
}
