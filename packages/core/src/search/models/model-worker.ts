import type { ModelReply, ModelRequest } from './model-process';
import { openModel } from './open-model';

let embed: Awaited<ReturnType<typeof openModel>>;

/** Loading ends with a trial, since only a failure that has seen nobody's text can be told in its own words. */
async function answer(request: ModelRequest): Promise<ModelReply> {
  try {
    if ('text' in request) return { vector: await embed(request.text, request.role) };
    embed = await openModel(request);
    return { vector: await embed('test', 'query') };
  } catch (error) {
    if ('text' in request) return { fault: 'The model failed on a text.' };
    return { fault: `The model could not be loaded. ${(error as Error).message.slice(0, 400)}` };
  }
}

// The channel is all that keeps this process alive, so it ends with the server, however that ends.
process.on('message', (request: ModelRequest) => void answer(request).then((reply) => process.send?.(reply)));
