import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import type { AgentPatch, In } from '@skillhub/contract';
import { GitServer } from './git-server';
import { startHub, type Hub } from './hub';
import { ModelServer } from './model-server';
import type { RepoFiles } from './repository';

/** One hub, git host and model for a test file. Its library is emptied after each test. */
export function useHub(env: Record<string, string> = {}) {
  let serial = 0;
  const kit = {
    hub: undefined as unknown as Hub,
    git: undefined as unknown as GitServer,
    model: undefined as unknown as ModelServer,

    /** A new repository with these files. */
    repo(files: RepoFiles) {
      const name = `acme/repo-${++serial}`;
      return { name, ...kit.git.commit(name, files) };
    },
    async install(url: string, more: Partial<In<'skillInstall'>> = {}) {
      return (await kit.hub.admin.call('skillInstall', { url, skills: '*', ...more })).results ?? [];
    },
    names: async () => (await kit.hub.admin.call('skillMetas')).map(({ name }) => name).sort(),
    meta: async (name: string) => (await kit.hub.admin.call('skillMetas')).find((meta) => meta.name === name),
    info: async (name: string) => kit.hub.admin.call('skillInfo', { id: (await kit.meta(name))?.id ?? 0 }),
    text: async (name: string, path = '') => (await kit.hub.admin.call('skillContent', { name, path })).content,
    async agent(settings: AgentPatch = {}) {
      const { id } = await kit.hub.admin.call('agentAdd', { name: `agent-${++serial}`, skills: '*', ...settings });
      return {
        id,
        context: () => kit.hub.admin.call('agentContext', { id }),
        tool: (name: string, args: Record<string, unknown>) => kit.hub.admin.call('agentTool', { id, name, args }),
      };
    },
  };

  beforeAll(async () => {
    [kit.git, kit.model] = await Promise.all([GitServer.start(), ModelServer.start()]);
    const model = { SKILLHUB_MODEL_URL: kit.model.url, SKILLHUB_MODEL_NAME: 'scripted' };
    kit.hub = await startHub({ env: { SKILLHUB_GIT_HOSTS: kit.git.origin, ...model, ...env } });
  });
  afterEach(async () => {
    kit.git.intercept = undefined;
    kit.model.reset();
    const { admin } = kit.hub;
    const fetched = await admin.call('skillList', { source: ['git', 'authored', 'upload'] });
    await admin.call('skillUninstall', { names: fetched.map(({ name }) => name) });
    // The server logs only what it did not foresee.
    expect(kit.hub.output).not.toMatch(/failed:|Error/);
  });
  afterAll(() => Promise.all([kit.hub.stop(), kit.git.stop(), kit.model.stop()]));
  return kit;
}
