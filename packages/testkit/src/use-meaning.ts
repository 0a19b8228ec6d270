import { expect, onTestFinished } from 'vitest';
import type { MeaningState } from '@skillhub/contract';
import { startHub, type Hub } from './hub';
import { skillMd } from './scratch';

/** No request in the tests shares a word with the skill that it is to find. */
export const MEANING_SKILLS = {
  garage: 'Repair a car whose engine will not start.',
  bakery: 'Bake sourdough bread in an oven at home.',
  accounts: 'Send an invoice to a customer and record the payment.',
};

/** Starts a server for one test. */
export async function forTest<Server extends { stop(): unknown }>(starting: Promise<Server>): Promise<Server> {
  const server = await starting;
  onTestFinished(async () => void (await server.stop()));
  return server;
}

export async function addMeaningSkills(hub: Hub): Promise<void> {
  for (const [name, description] of Object.entries(MEANING_SKILLS))
    await hub.admin.call('skillCreate', { name, content: skillMd(name, { description, body: description }) });
}

/** A hub with those skills, for one test. */
export async function meaningHub(env: Record<string, string> = {}) {
  const hub = await forTest(startHub({ env }));
  await addMeaningSkills(hub);
  const status = () => hub.admin.call('meaningStatus');
  return {
    hub,
    status,
    indexing: async () => (await hub.anonymous.call('health')).indexing,
    best: async (query: string) => (await hub.admin.call('skillSearch', { query }))[0]?.name,
    async until(state: MeaningState, timeout?: number) {
      await expect.poll(status, timeout ? { timeout } : {}).toMatchObject({ state });
      return status();
    },
  };
}
