export const CHAT_COMPONENTS = [];
