import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, expect } from 'vitest';
import { startHub, type Hub } from './hub';
import { RegistryServer } from './registry-server';
import { addSamplePackages, skillWith } from './sample-packages';

/** A registry with the sample packages for each test, and hubs that install from it. */
export function usePackages() {
  const hubs: Hub[] = [];
  const kit = {
    registry: undefined as unknown as RegistryServer,

    async hub(env: Record<string, string> = {}) {
      const hub = await startHub({ env: { ...kit.registry.env, ...env } });
      hubs.push(hub);
      const { admin } = hub;
      const { id } = await admin.call('agentAdd', { name: 'runner', skills: '*', tools: ['bash'] });
      const status = (name: string) => admin.call('skillDepsStatus', { name });
      return {
        hub,
        admin,
        status,
        create: (name: string, ...packages: string[]) =>
          admin.call('skillCreate', { name, content: skillWith(name, ...packages) }),
        edit: (name: string, ...packages: string[]) =>
          admin.call('skillEdit', { name, content: skillWith(name, ...packages) }),
        async install(name: string) {
          const { success, logs } = await admin.call('skillInstallDeps', { name });
          return { success, log: logs.join('\n') };
        },
        bash: async (command: string) => (await admin.call('agentTool', { id, name: 'bash', args: { command } })).text,
        state: async (name: string) => (await admin.call('skillMetas')).find((meta) => meta.name === name)?.state,
        versions: async (name: string) => (await status(name)).packages.map(({ version }) => version),
        folders: () => readdirSync(join(hub.home, 'environments')),
      };
    },
  };

  beforeEach(async () => addSamplePackages((kit.registry = await RegistryServer.start())));
  afterEach(async () => {
    kit.registry.stop();
    for (const hub of hubs.splice(0)) {
      await hub.stop();
      expect(hub.output).not.toMatch(/failed:|Error/);
    }
  });
  return kit;
}
