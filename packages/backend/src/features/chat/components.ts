import { ChatFilesController } from './chat-files.controller';
import { ChatFilesService } from './chat-files.service';
import { ContextSizes } from './context-sizes';

export const CHAT_COMPONENTS = [ChatFilesController, ChatFilesService, ContextSizes];
