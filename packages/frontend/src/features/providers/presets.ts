import type { ProviderForm } from '@skillhub/contract';

export type Preset = Pick<ProviderForm, 'name' | 'kind' | 'baseUrl'>;

/** They name no model: services retire theirs too often. */
export const PRESETS: Preset[] = [
  { name: 'OpenAI', kind: 'openai', baseUrl: 'https://api.openai.com/v1' },
  { name: 'Anthropic', kind: 'anthropic', baseUrl: 'https://api.anthropic.com/v1' },
  { name: 'DeepSeek', kind: 'openai', baseUrl: 'https://api.deepseek.com' },
  { name: 'Qwen', kind: 'openai', baseUrl: 'https://dashscope-intl.aliyuncs.com/compatible-mode/v1' },
  { name: 'Qwen 中国站', kind: 'openai', baseUrl: 'https://dashscope.aliyuncs.com/compatible-mode/v1' },
  { name: 'OpenRouter', kind: 'openai', baseUrl: 'https://openrouter.ai/api/v1' },
  { name: 'Ollama', kind: 'openai', baseUrl: 'http://127.0.0.1:11434/v1' },
  { name: 'llama.cpp', kind: 'openai', baseUrl: 'http://127.0.0.1:8080/v1' },
];

export const CUSTOM: Preset = { name: '', kind: 'openai', baseUrl: '' };
