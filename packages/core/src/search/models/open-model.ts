import { createRequire } from 'node:module';
import { availableParallelism } from 'node:os';
import { Tokenizer } from '@huggingface/tokenizers';
import type * as Onnx from 'onnxruntime-common';
import type { TextRole } from './known-prompts';
import { CONFIGS, readJson, readPlan, TOKENIZER } from './model-files';
import { pool } from './pool';
import { isUsable } from './read-vectors';

export interface ModelPlace {
  /** The folder of the package `onnxruntime-node`. */
  runtime: string;
  folder: string;
  model: string;
}

/** More than any token holds on average, so that cutting by it only spares the tokenizer. */
const CHARS_A_TOKEN = 16;

/** A small model gains little from more than four threads. */
const THREADS = Math.max(1, Math.min(4, availableParallelism() - 1));

/** Each input's number for a token. */
const INPUTS: Partial<Record<string, (id: number, at: number) => number>> = {
  input_ids: (id) => id,
  attention_mask: () => 1,
  token_type_ids: () => 0,
  position_ids: (_, at) => at,
};
const OUTPUTS = ['sentence_embedding', 'last_hidden_state', 'token_embeddings'];

/** Gives a function that embeds one text. Never several at once: 8-bit models scale by the whole batch. */
export async function openModel({ runtime, folder, model }: ModelPlace) {
  const { weights, pooling, prompts, tokens } = readPlan(folder, model);
  const tokenizer = new Tokenizer(readJson(folder, TOKENIZER), readJson(folder, CONFIGS.tokenizer));
  const { InferenceSession, Tensor } = createRequire(import.meta.url)(runtime) as typeof Onnx;
  const session = await InferenceSession.create(weights, {
    intraOpNumThreads: THREADS,
    extra: { session: { intra_op: { allow_spinning: '0' } } },
  });
  const output = OUTPUTS.find((name) => session.outputNames.includes(name)) ?? session.outputNames[0] ?? '';
  const { hidden_size: width } = readJson(folder, CONFIGS.model);
  const closing = tokenizer.encode('').ids.at(-1);

  return async (text: string, role: TextRole): Promise<Float32Array> => {
    const { ids } = tokenizer.encode(prompts[role] + text.slice(0, tokens * CHARS_A_TOKEN));
    // A text that is cut keeps its closing token.
    if (ids.length > tokens) ids.splice(tokens - Number(ids.at(-1) === closing), ids.length - tokens);
    const feeds = session.inputNames.map((name) => {
      const valueOf = INPUTS[name];
      if (!valueOf) throw new Error(`It needs the input ${name}, as a decoder does. Serve it from an endpoint.`);
      const values = BigInt64Array.from(ids, (id, at) => BigInt(valueOf(id, at)));
      return [name, new Tensor('int64', values, [1, ids.length])] as const;
    });
    const { data, dims = [] } = (await session.run(Object.fromEntries(feeds), [output]))[output] ?? {};
    // Some exports name the tokens' vectors `logits`, as a classifier names its scores.
    if (!OUTPUTS.includes(output) && dims.at(-1) !== width) throw new Error('It is not a model for embeddings.');
    const vector = data instanceof Float32Array && pool(data, dims.at(-1) ?? 0, pooling);
    if (!vector || !isUsable(vector)) throw new Error('It does not give vectors of 32-bit numbers.');
    return vector;
  };
}
