import { createWriteStream } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { makeOnce } from './make-once';
import { CONFIGS, noTokenizer, noWeights, readPlan, TOKENIZER, WEIGHTS } from './model-files';
import { openModelHub, type ModelHub } from './model-hub';
import { networkFault } from './network-fault';

interface Download {
  variables: NodeJS.ProcessEnv;
  signal: AbortSignal;
  onProgress(done: number, total: number): void;
}

/** Fetches what running a Hugging Face model takes into a folder under `parent`, unless it is there. Gives that folder. */
export async function downloadModel(model: string, parent: string, download: Download): Promise<string> {
  const folder = join(parent, model.replace('/', '--'));
  await makeOnce(folder, async (partial) => {
    download.onProgress(0, 0);
    const hub = await openModelHub(model, download.variables, download.signal);
    const sizes = await chooseFiles(hub, model);
    const total = [...sizes.values()].reduce((sum, size) => sum + size, 0);
    let done = 0;
    async function* counted(chunks: AsyncIterable<Uint8Array>) {
      for await (const chunk of chunks) {
        download.onProgress((done += chunk.length), Math.max(done, total));
        yield chunk;
      }
    }
    for (const file of sizes.keys()) {
      const path = join(partial, file);
      await mkdir(dirname(path), { recursive: true });
      await pipeline(counted(await hub.read(file)), createWriteStream(path)).catch((cause: unknown) => {
        throw new Error(`The download of ${model} broke off (${networkFault(cause)}).`, { cause });
      });
    }
    // A proxy's log-in page comes as a success too, and must not be kept as the model.
    readPlan(partial, model);
  });
  return folder;
}

/** Asks file by file, which every mirror answers. */
async function chooseFiles(hub: ModelHub, model: string): Promise<Map<string, number>> {
  const sizes = new Map<string, number>();
  const take = async (file: string) => {
    const size = await hub.sizeOf(file);
    return size !== undefined && sizes.set(file, size);
  };
  for (const file of [TOKENIZER, ...Object.values(CONFIGS)]) await take(file);
  if (sizes.size === 0) throw new Error(`${hub.host} has no model named ${model}.`);
  for (const file of WEIGHTS) {
    if (!(await take(file))) continue;
    if (!sizes.has(TOKENIZER)) throw noTokenizer(model);
    // Large models keep their tensors beside the graph.
    await take(`${file}_data`);
    return sizes;
  }
  throw noWeights(model);
}
