import { existsSync } from 'node:fs';
import { mkdir, rename, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { installNode } from '../../packages/install-node';
import { makeOnce } from './make-once';

const VERSION = '1.30.0';
const BINARIES = join('bin', 'napi-v6');
const SYSTEM = join(process.platform, process.arch);

/** Installs ONNX Runtime under `parent` unless it is there, and gives its package's folder. */
export async function installRuntime(
  parent: string,
  { variables, signal, onStart }: { variables: NodeJS.ProcessEnv; signal: AbortSignal; onStart(): void },
): Promise<string> {
  const folder = join(parent, `onnxruntime-${VERSION}-${process.platform}-${process.arch}`);
  await makeOnce(folder, async (partial) => {
    onStart();
    const scratch = join(partial, 'scratch');
    await mkdir(scratch);
    let code = '';
    // The rest of npm's log names the server's registries and folders.
    const log = (line: string) => (code = /^npm (?:error|ERR!) code (\w+)/.exec(line)?.[1] ?? code);
    const site = { folder: partial, scratch, variables, signal, log };
    await installNode([{ name: 'onnxruntime-node', range: VERSION }], site).catch((cause: Error) => {
      const why = code ? `npm failed with ${code}. Check its registry and proxy settings.` : cause.message;
      throw new Error(`The model's runtime could not be installed: ${why}`, { cause });
    });

    const modules = join(partial, 'node', 'node_modules');
    const [all, own] = [join(modules, 'onnxruntime-node', BINARIES), join(scratch, 'binaries')];
    if (!existsSync(join(all, SYSTEM)))
      throw new Error(`ONNX Runtime has no build for ${process.platform} on ${process.arch}. Use an endpoint.`);
    // Other systems' binaries are most of it, and the other packages serve only its install script.
    await rename(all, own);
    await move(join(own, SYSTEM), join(all, SYSTEM));
    for (const name of ['onnxruntime-node', 'onnxruntime-common'])
      await move(join(modules, name), join(partial, 'node_modules', name));
    for (const spare of [scratch, dirname(modules)]) await rm(spare, { recursive: true });
  });
  return join(folder, 'node_modules', 'onnxruntime-node');
}

async function move(from: string, to: string): Promise<void> {
  await mkdir(dirname(to), { recursive: true });
  await rename(from, to);
}
