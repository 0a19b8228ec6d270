import { Inject, Singleton } from '@midwayjs/core';
import { HubError, LIMITS, type FileChanges, type User, type WorkspaceFile } from '@skillhub/contract';
import { compareFiles, KeyedLock, type UploadedFile, type Workspace } from '@skillhub/core';
import { Workspaces } from '../sandbox/workspaces';
import { ConversationService } from './conversation.service';

/** A conversation's files, for its owner. */
@Singleton()
export class ChatFilesService {
  @Inject() private conversations!: ConversationService;
  @Inject() private workspaces!: Workspaces;
  /** Keeps an attachment from landing between the two listings of `watch`, where it would pass for the agent's work. */
  private readonly gates = new KeyedLock();

  async within<Result>(user: User, conversationId: string, act: (workspace: Workspace) => Promise<Result>) {
    const { id } = await this.conversations.owned(user, conversationId);
    const workspace = this.workspaces.of(id);
    try {
      return await act(workspace);
    } catch (error) {
      // That code speaks of a skill's files.
      throw error instanceof HubError && error.code === 'FILE_NOT_FOUND'
        ? new HubError('NOT_FOUND', error.message)
        : error;
    } finally {
      // It may have been deleted during the wait, and using a workspace makes it anew.
      if (!(await this.conversations.exists(id))) await workspace.destroy();
    }
  }

  /** All of the files, or none. */
  attach(user: User, conversationId: string, uploads: AsyncIterable<UploadedFile>): Promise<WorkspaceFile[]> {
    return this.within(user, conversationId, async (workspace) => {
      const files: WorkspaceFile[] = [];
      try {
        for await (const upload of uploads) {
          if (files.length === LIMITS.messageFiles)
            throw new HubError('TOO_LARGE', `At most ${LIMITS.messageFiles} files can be attached at once.`, {
              hint: 'Put them in one archive.',
            });
          files.push(await this.land(workspace, upload));
        }
      } catch (error) {
        await Promise.allSettled(files.map(({ path }) => workspace.remove(path)));
        throw error;
      }
      return files;
    });
  }

  /** The files that a message names, as they are now. */
  async pick(user: User, conversationId: string | undefined, paths: string[]): Promise<WorkspaceFile[]> {
    const present = conversationId ? await this.within(user, conversationId, (workspace) => workspace.files()) : [];
    return [...new Set(paths)].map((path) => {
      const file = present.find((each) => each.path === path);
      if (file) return file;
      throw new HubError('NOT_FOUND', `This conversation has no file "${path}".`, { hint: 'Attach it again.' });
    });
  }

  async watch<Result>(conversationId: string, work: () => Promise<Result>): Promise<Result & { files?: FileChanges }> {
    const workspace = this.workspaces.of(conversationId);
    const leave = await this.gates.acquire(workspace.place.folder);
    try {
      const before = await workspace.files();
      const result = await work();
      return { ...result, files: compareFiles(before, await workspace.files()) };
    } finally {
      leave();
    }
  }

  /** The gate is entered only once all has arrived, so that a slow upload does not hold up the agent. */
  private async land(workspace: Workspace, { name, content }: UploadedFile): Promise<WorkspaceFile> {
    let leave = () => {};
    const enter = () => this.gates.acquire(workspace.place.folder);
    async function* thenEnter() {
      yield* content;
      leave = await enter();
    }
    return workspace.attach(name, thenEnter()).finally(() => leave());
  }
}
