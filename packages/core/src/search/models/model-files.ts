import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { knownPrompts, type Prompts } from './known-prompts';

/** Best first: 8-bit weights, under the names that Transformers.js and Sentence Transformers give them. */
export const WEIGHTS = [
  'onnx/model_quantized.onnx',
  ...(process.arch === 'arm64' ? ['onnx/model_qint8_arm64.onnx'] : []),
  'onnx/model_quint8_avx2.onnx',
  'onnx/model_int8.onnx',
  'onnx/model.onnx',
  'model_quantized.onnx',
  'model.onnx',
];
export const TOKENIZER = 'tokenizer.json';
export const CONFIGS = {
  model: 'config.json',
  tokenizer: 'tokenizer_config.json',
  pooling: '1_Pooling/config.json',
  prompts: 'config_sentence_transformers.json',
  length: 'sentence_bert_config.json',
};

/** Time grows with the square of this, and a passage is shorter. */
const MOST_TOKENS = 512;

export type Pooling = 'mean' | 'cls' | 'lasttoken';

/** How a model's folder says that it is to be run. */
export interface ModelPlan {
  weights: string;
  pooling: Pooling;
  prompts: Prompts;
  tokens: number;
}

export const weightsIn = (folder: string): string | undefined =>
  WEIGHTS.map((file) => join(folder, file)).find((path) => existsSync(path));

export const noWeights = (model: string) =>
  new Error(`${model} has no ONNX file, such as onnx/model.onnx. Choose an ONNX export of it, or use an endpoint.`);
export const noTokenizer = (model: string) => new Error(`${model} has no ${TOKENIZER}.`);

export function readPlan(folder: string, model: string): ModelPlan {
  const weights = weightsIn(folder);
  if (!weights) throw noWeights(model);
  if (!existsSync(join(folder, TOKENIZER))) throw noTokenizer(model);

  const modes = readJson(folder, CONFIGS.pooling);
  const has = (mode: string, flag: string) => modes.pooling_mode === mode || modes[`pooling_mode_${flag}`] === true;
  const given = (readJson(folder, CONFIGS.prompts).prompts ?? {}) as Partial<Record<string, string>>;
  const known = knownPrompts(model);
  const limits = [
    readJson(folder, CONFIGS.length).max_seq_length,
    readJson(folder, CONFIGS.tokenizer).model_max_length,
    readJson(folder, CONFIGS.model).max_position_embeddings,
  ];
  return {
    weights,
    pooling: has('cls', 'cls_token') ? 'cls' : has('lasttoken', 'lasttoken') ? 'lasttoken' : 'mean',
    prompts: { query: given.query || known.query, passage: given.document || given.passage || known.passage },
    tokens: Math.min(MOST_TOKENS, ...limits.filter((limit) => typeof limit === 'number').filter((limit) => limit > 2)),
  };
}

/** Empty if there is no such file. */
export function readJson(folder: string, file: string): Record<string, unknown> {
  const path = join(folder, file);
  try {
    return existsSync(path) ? { ...(JSON.parse(readFileSync(path, 'utf8').trim()) as object) } : {};
  } catch (cause) {
    throw new Error(`The model's ${file} cannot be read as JSON.`, { cause });
  }
}
