import { ChatFilesController } from './chat-files.controller';
import { ChatFilesService } from './chat-files.service';

export const CHAT_COMPONENTS = [ChatFilesController, ChatFilesService];
