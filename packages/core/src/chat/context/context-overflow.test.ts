import { expect, it } from 'vitest';
import { readOverflow } from './context-overflow';
import { estimateTokens } from './estimate-tokens';

it.each([
  ["This model's maximum context length is 16384 tokens. However, you requested 122946 tokens", 16384],
  ['Input tokens exceed the configured limit of 272000 tokens. Your messages resulted in 579340 tokens.', 272000],
  ['prompt is too long: 202095 tokens > 200000 maximum', 200000],
  ['input length and `max_tokens` exceed context limit: 199759 + 8192 > 200000, decrease input length', 200000],
  ['the request exceeds the available context size. try increasing it","n_prompt_tokens":14429,"n_ctx":8192}}', 8192],
  ['request (9000 tokens) exceeds the available context size (4096 tokens), try increasing it', 4096],
  ['The input token count (1125602) exceeds the maximum number of tokens allowed (1048576).', 1048576],
  ['The decoder prompt (length 8825) is longer than the maximum model length of 8192.', 8192],
  ["This model's maximum prompt length is 131072 but the request contains 537812 tokens", 131072],
  ['Range of input length should be [1, 30720]', 30720],
  ['Your request exceeded model token limit: 262144 (requested: 270000)', 262144],
  ['the request exceeds the available context size, try increasing it', undefined],
  ['Input is too long for requested model', undefined],
  ['Please reduce the length of the messages or completion', undefined],
  ['invalid params, context window exceeds limit', undefined],
  ['{"code":"context_length_exceeded"}', undefined],
])('knows %j for an overflow', (said, limit) => expect(readOverflow(400, said, '')).toMatchObject({ limit }));

it.each([
  [429, 'prompt is too long'],
  [413, 'Request too large for model on tokens per minute (TPM): Limit 6000'],
  [400, 'Invalid API key'],
  [500, 'context deadline exceeded'],
])('does not take %i %j for one', (status, said) => expect(readOverflow(status, said, '')).toBeUndefined());

it('counts at least a token for each Chinese character and each digit, and far fewer for English', () => {
  expect(estimateTokens('请把这份报告翻译成英文'.repeat(10))).toBeGreaterThanOrEqual(110);
  expect(estimateTokens('3141592653'.repeat(10))).toBe(100);
  expect(estimateTokens('Please put this report into French. '.repeat(10))).toBe(70);
});
