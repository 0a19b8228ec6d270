export { EndpointEmbedder } from './endpoint-embedder';
export { LocalEmbedder, type LocalState } from './local-embedder';
export { readModelName } from './read-model-name';
