import { Config, Inject, Singleton } from '@midwayjs/core';
import { HubError, type Provider, type ProviderForm } from '@skillhub/contract';
import { askModel, type ModelEndpoint } from '@skillhub/core';
import { Broadcaster } from '../../platform/broadcaster';
import { Database } from '../../platform/database/database';
import { readBaseUrl, readKey } from '../../platform/read-endpoint';
import { SecretBox } from '../../platform/secret-box';
import type { Settings } from '../../platform/settings';
import { ProviderEntity } from './provider.entity';

const ENVIRONMENT_ID = 0;
const TEST_TIMEOUT_MS = 60_000;

export type ChatModel = ModelEndpoint & Pick<Provider, 'contextTokens'>;

interface Known extends Provider {
  /** Decrypts only when called. */
  key(): string;
}

/** The models that agents can run on. A key goes in and never comes out, except to its own provider. */
@Singleton()
export class ProviderService {
  @Inject() private database!: Database;
  @Inject() private secrets!: SecretBox;
  @Inject() private broadcaster!: Broadcaster;
  @Config('hub') private settings!: Settings;

  async list(): Promise<Provider[]> {
    return (await this.known()).map(({ key, ...provider }) => provider);
  }

  async assertExists(id: number): Promise<void> {
    await this.withId(id);
  }

  /** The provider with that id, or the default for none. */
  async endpoint(id: number | null): Promise<ChatModel> {
    const provider = providerFor(await this.known(), id);
    if (provider) {
      const { kind, baseUrl, model, contextTokens } = provider;
      return { kind, baseUrl, model, contextTokens, apiKey: provider.key() };
    }
    throw new HubError('NO_MODEL', 'No model is set up for this agent.', {
      hint: 'An admin can add a provider under Settings, or set SKILLHUB_MODEL_URL and SKILLHUB_MODEL_NAME.',
    });
  }

  async save(form: ProviderForm): Promise<number> {
    const id = await this.database.transaction(async (manager) => {
      const { apiKey, ...endpoint } = await this.endpointOf(form);
      if (form.isDefault) await manager.update(ProviderEntity, { isDefault: 1 }, { isDefault: 0 });
      if (form.id === ENVIRONMENT_ID) return ENVIRONMENT_ID;
      const isDefault =
        form.isDefault === undefined && form.id !== undefined ? undefined : Number(form.isDefault ?? false);
      const sealedKey = apiKey ? this.secrets.seal(apiKey) : null;
      const row = { ...endpoint, id: form.id, name: form.name.trim(), contextTokens: form.contextTokens };
      return (await manager.save(ProviderEntity, { ...row, sealedKey, isDefault })).id;
    });
    this.broadcaster.to('member').emit('agents_changed');
    return id;
  }

  async remove(id: number): Promise<void> {
    if ((await this.withId(id)).fromEnvironment)
      throw new HubError('VALIDATION', 'This provider is set by SKILLHUB_MODEL_URL.', {
        hint: 'Unset that, and restart.',
      });
    await this.database.run((manager) => manager.delete(ProviderEntity, { id }));
    this.broadcaster.to('member').emit('agents_changed');
  }

  /** A real request with a tool in it, since a model that refuses tools cannot read skills. */
  async test(form: ProviderForm): Promise<{ text: string; milliseconds: number }> {
    const [endpoint, started, signal] = [await this.endpointOf(form), Date.now(), AbortSignal.timeout(TEST_TIMEOUT_MS)];
    let text = '';
    await askModel(endpoint, {
      systemPrompt: 'This is a connection test.',
      messages: [{ role: 'user', text: 'Reply with the one word OK.' }],
      tools: ['read_skill'],
      signal,
      onText: (delta) => (text += delta),
    }).catch((error: unknown) => {
      if (!signal.aborted) throw error;
      throw new HubError(
        'PROVIDER_FAILED',
        `The model did not finish a reply within ${TEST_TIMEOUT_MS / 1000} seconds.`,
      );
    });
    return { text: text.slice(0, 200), milliseconds: Date.now() - started };
  }

  private async endpointOf(form: ProviderForm): Promise<ModelEndpoint> {
    const baseUrl = readBaseUrl(form.baseUrl);
    const stored = form.id === undefined ? undefined : await this.withId(form.id);
    return { kind: form.kind, baseUrl, model: form.model.trim(), apiKey: readKey(form.apiKey, baseUrl, stored) };
  }

  private async withId(id: number): Promise<Known> {
    const provider = providerFor(await this.known(), id);
    if (!provider) throw new HubError('NOT_FOUND', `There is no provider with id ${id}.`);
    return provider;
  }

  /** The default is the one marked so, else the environment's, else the oldest. */
  private async known(): Promise<Known[]> {
    const rows = await this.database.run((manager) => manager.find(ProviderEntity, { order: { id: 'ASC' } }));
    const all = rows.map(({ sealedKey, isDefault, ...row }): Known => {
      const key = () => (sealedKey ? this.secrets.open(sealedKey) : '');
      return { ...row, hasKey: sealedKey !== null, isDefault: isDefault === 1, fromEnvironment: false, key };
    });
    if (this.settings.model) {
      const { baseUrl, model, apiKey, contextTokens = null } = this.settings.model;
      const facts = { hasKey: apiKey !== '', isDefault: false, fromEnvironment: true, key: () => apiKey };
      all.unshift({ id: ENVIRONMENT_ID, name: model, kind: 'openai', baseUrl, model, contextTokens, ...facts });
    }
    if (all[0] && !all.some((provider) => provider.isDefault)) all[0].isDefault = true;
    return all;
  }
}

export const providerFor = <Item extends Provider>(providers: Item[], id: number | null): Item | undefined =>
  providers.find((provider) => (id === null ? provider.isDefault : provider.id === id));
