import { Type, type Static } from '@sinclair/typebox';
import { Id, nullable, oneLine, oneOf, Title } from './common';

export const ProviderKind = oneOf('openai', 'anthropic');
export type ProviderKind = Static<typeof ProviderKind>;

const ContextTokens = nullable(
  Type.Integer({ minimum: 256, maximum: 100_000_000, description: "Null to learn it from the provider's refusals" }),
);

const settings = {
  name: Title,
  kind: ProviderKind,
  baseUrl: Type.String({ minLength: 1, maxLength: 1000, description: 'Usually ends in /v1' }),
  model: oneLine(200),
};

export const Provider = Type.Object({
  id: Id,
  ...settings,
  contextTokens: ContextTokens,
  hasKey: Type.Boolean(),
  isDefault: Type.Boolean(),
  fromEnvironment: Type.Boolean({ description: 'Set by SKILLHUB_MODEL_URL, and read-only here' }),
});
export type Provider = Static<typeof Provider>;

export const ProviderForm = Type.Object({
  id: Type.Optional(Id),
  ...settings,
  apiKey: Type.Optional(Type.String({ maxLength: 4096, description: 'Left out keeps the stored key; empty drops it' })),
  contextTokens: Type.Optional(ContextTokens),
  isDefault: Type.Optional(Type.Boolean()),
});
export type ProviderForm = Static<typeof ProviderForm>;
