export { Client, type Reply } from './client';
export { GitServer } from './git-server';
export { freshDatabase, Hub, startHub, type HubOptions } from './hub';
export { ModelServer, type ModelCall, type ModelScript } from './model-server';
export { type RepoFiles } from './repository';
export { scratchFolder, skillMd, writeFiles } from './scratch';
