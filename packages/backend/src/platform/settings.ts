import { realpathSync, existsSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';
import { HubError, type SandboxKind, type SandboxLimits } from '@skillhub/contract';
import { readOrigin } from '@skillhub/core';
import { readBaseUrl } from './read-endpoint';

export interface WatchedRoot {
  /** Names the root in origins. The bundled one keeps its name when the package moves. */
  key: string;
  path: string;
}

export interface Settings {
  home: string;
  roots: WatchedRoot[];
  consoleFolder: string;
  host: string;
  port: number;
  publicUrl?: string;
  adminPassword?: string;
  gitHosts: string[];
  gitStallMs: number;
  /** 0 for never. */
  updateCheckMs: number;
  sandbox: { kind?: SandboxKind; paths: string[]; limits: SandboxLimits };
  /** What no sandbox may show, beside the home and the watched folders. */
  packageRoot: string;
  model?: { baseUrl: string; model: string; apiKey: string; contextTokens?: number };
  /** Without a URL, the model runs here. */
  embedding?: { model: string; url?: string; apiKey: string };
  databaseUrl?: string;
  secret?: string;
}

/** `packageRoot` holds the bundled `skills/` and `dist/`. A blank variable counts as unset. */
export function readSettings(env: NodeJS.ProcessEnv, packageRoot: string): Settings {
  const text = (name: string) => env[`SKILLHUB_${name}`]?.trim() || undefined;
  const list = (name: string, separator: string) =>
    text(name)
      ?.split(separator)
      .flatMap((item) => item.trim() || []);
  const integer = (name: string, fallback: number, least: number, most = 65535) => {
    const value = Number(text(name) ?? fallback);
    if (Number.isInteger(value) && value >= least && value <= most) return value;
    throw badSetting(name, `a whole number from ${least} to ${most}`);
  };
  const url = (name: string, ...schemes: string[]) => {
    const value = text(name);
    if (!value || (URL.canParse(value) && schemes.some((scheme) => value.startsWith(scheme))))
      return value?.replace(/\/+$/, '');
    throw badSetting(name, `a URL that starts with ${schemes.join(' or ')}`);
  };

  const [baseUrl, model] = [url('MODEL_URL', 'http://', 'https://'), text('MODEL_NAME')];
  if (baseUrl && !model) throw badSetting('MODEL_NAME', 'set along with SKILLHUB_MODEL_URL');
  const contextTokens = text('MODEL_CONTEXT') ? integer('MODEL_CONTEXT', 0, 256, 10 ** 8) : undefined;
  const embedding = { model: text('EMBEDDING_MODEL'), url: url('EMBEDDING_URL', 'http://', 'https://') };
  if (embedding.url && !embedding.model) throw badSetting('EMBEDDING_MODEL', 'set along with SKILLHUB_EMBEDDING_URL');
  if (embedding.url && /\?|\/\/[^/]*@/.test(embedding.url))
    throw badSetting('EMBEDDING_URL', 'free of credentials and a query. The key goes in SKILLHUB_EMBEDDING_KEY');
  const kind = text('SANDBOX');
  if (kind !== undefined && kind !== 'bubblewrap' && kind !== 'embedded')
    throw badSetting('SANDBOX', 'bubblewrap or embedded');
  const bundled = real(join(packageRoot, 'skills'));
  const folders = new Set((list('SKILLS_DIR', delimiter) ?? [bundled, 'skills']).map(real));

  return {
    home: resolve(text('HOME') ?? '.skillhub'),
    roots: [...folders].map((path) => ({ path, key: path === bundled ? 'bundled' : path })),
    consoleFolder: join(packageRoot, 'dist', 'console'),
    host: text('HOST') ?? '127.0.0.1',
    port: integer('PORT', 8003, 0),
    publicUrl: url('PUBLIC_URL', 'http://', 'https://'),
    adminPassword: env.SKILLHUB_ADMIN_PASSWORD || undefined,
    gitHosts: (list('GIT_HOSTS', ',') ?? []).map(readOrigin),
    gitStallMs: integer('GIT_STALL_SECONDS', 20, 1) * 1000,
    updateCheckMs: integer('UPDATE_CHECK_SECONDS', 86_400, 0, 10 ** 8) * 1000,
    sandbox: {
      kind,
      paths: (list('SANDBOX_PATHS', delimiter) ?? []).map((path) => resolve(path)),
      limits: {
        seconds: integer('SANDBOX_SECONDS', 60, 1),
        memoryBytes: integer('SANDBOX_MEMORY_MIB', 1024, 128, 2 ** 20) * 2 ** 20,
        diskBytes: integer('SANDBOX_DISK_MIB', 512, 1, 2 ** 20) * 2 ** 20,
      },
    },
    packageRoot,
    model: baseUrl && model ? { baseUrl, model, apiKey: text('MODEL_KEY') ?? '', contextTokens } : undefined,
    embedding: embedding.model
      ? {
          model: embedding.model,
          url: embedding.url && readBaseUrl(embedding.url),
          apiKey: text('EMBEDDING_KEY') ?? '',
        }
      : undefined,
    databaseUrl: url('DATABASE_URL', 'mysql://'),
    secret: text('SECRET'),
  };
}

const real = (path: string) => (existsSync(path) ? realpathSync(path) : resolve(path));

const badSetting = (name: string, wanted: string) => new HubError('BAD_SETTING', `SKILLHUB_${name} must be ${wanted}.`);

/** The base of printed links. */
export function publicUrlOf({ publicUrl, host }: Settings, port: number): string {
  const name = ['0.0.0.0', '::'].includes(host) ? 'localhost' : host;
  return publicUrl ?? `http://${name.includes(':') ? `[${name}]` : name}:${port}`;
}
