import type { IncomingMessage } from 'node:http';
import { Inject } from '@midwayjs/core';
import { api, type In } from '@skillhub/contract';
import { ApiController, Route, type Caller } from '../../platform/http/route';
import { uploadedFiles } from '../../platform/http/uploaded-files';
import { ChatFilesService } from './chat-files.service';
import { downloadOf } from './download-of';

@ApiController()
export class ChatFilesController {
  @Inject() private files!: ChatFilesService;

  @Route(api.chatFiles)
  list({ conversationId }: In<'chatFiles'>, { user }: Caller) {
    return this.files.within(user, conversationId, (workspace) => workspace.files());
  }

  @Route(api.chatAttach)
  attach({ conversationId, name }: In<'chatAttach'>, { user }: Caller, request: IncomingMessage) {
    return this.files.attach(user, conversationId, uploadedFiles(request, name));
  }

  @Route(api.chatDownload)
  download({ conversationId, path }: In<'chatDownload'>, { user }: Caller) {
    return this.files.within(user, conversationId, (workspace) => downloadOf(workspace, path));
  }

  @Route(api.chatDeleteFile)
  remove({ conversationId, path }: In<'chatDeleteFile'>, { user }: Caller) {
    return this.files.within(user, conversationId, (workspace) => workspace.remove(path));
  }
}
