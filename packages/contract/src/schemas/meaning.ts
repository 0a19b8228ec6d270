import { Type, type Static } from '@sinclair/typebox';
import { oneLine, oneOf } from './common';

export const MeaningState = oneOf('off', 'installing', 'downloading', 'loading', 'indexing', 'on', 'failed');
export type MeaningState = Static<typeof MeaningState>;

export const MeaningStatus = Type.Object({
  state: MeaningState,
  model: Type.Optional(Type.String()),
  url: Type.Optional(Type.String({ description: 'Left out for a model that runs on the server' })),
  hasKey: Type.Boolean(),
  fromEnvironment: Type.Boolean({ description: 'Set by SKILLHUB_EMBEDDING_MODEL, and read-only here' }),
  done: Type.Optional(Type.Integer({ description: 'Bytes while downloading, else skills that have their vectors' })),
  total: Type.Optional(Type.Integer()),
  fault: Type.Optional(Type.String()),
});
export type MeaningStatus = Static<typeof MeaningStatus>;

export const MeaningForm = Type.Object({
  model: oneLine(1000),
  url: Type.Optional(Type.String({ maxLength: 1000, description: 'An OpenAI-compatible endpoint that has the model' })),
  apiKey: Type.Optional(Type.String({ maxLength: 4096, description: 'Left out keeps the stored key; empty drops it' })),
});
export type MeaningForm = Static<typeof MeaningForm>;
