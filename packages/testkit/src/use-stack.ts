import { afterEach } from 'vitest';
import type { In, StackForm } from '@skillhub/contract';
import { skillMd } from './scratch';
import { useHub } from './use-hub';

/** No two share a word, so the tests do not lean on how close a match must be. */
export const STACK_SKILLS = {
  reporter: { description: 'Write a weekly sales report.', extra: 'depends_on: [charts]' },
  charts: { description: 'Draw bar charts.' },
  proofreader: { description: 'Fix grammar and spelling.' },
  translator: { description: 'Translate a contract into French.' },
  glossary: { description: 'Look up legal terms.' },
};
export const REPORT = 'Write the weekly sales report';
export const TRANSLATE = 'Translate a contract into French';
export const UNRELATED = 'How tall is Mount Kilimanjaro?';

export const OFFICE: StackForm = {
  name: 'Office',
  skills: ['reporter', 'proofreader', 'translator'],
  routes: [
    { intent: REPORT, examples: ['I need the sales report, weekly'], primary: 'reporter', supporting: ['proofreader'] },
    { intent: TRANSLATE, primary: 'translator', supporting: [] },
  ],
};

/** Two routes that fit `REPORT` alike. */
export const RIVALS: Partial<StackForm> = {
  routes: [
    { intent: `${REPORT} for investors`, primary: 'reporter', supporting: ['proofreader'] },
    { intent: `${REPORT} for engineers`, primary: 'reporter', supporting: ['translator'] },
  ],
};

export const stackFiles = () =>
  Object.fromEntries(Object.entries(STACK_SKILLS).map(([name, skill]) => [`${name}/SKILL.md`, skillMd(name, skill)]));

/** `useHub`, with a stack for each test. */
export function useStack(env: Record<string, string> = {}) {
  const kit = useHub(env);
  afterEach(async () => {
    const { admin } = kit.hub;
    for (const { id } of await admin.call('stackList')) await admin.call('stackDelete', { id, detach: true });
  });
  return Object.assign(kit, {
    create: (name: string, skill: Parameters<typeof skillMd>[1] = {}) =>
      kit.hub.admin.call('skillCreate', { name, content: skillMd(name, skill) }),
    switch: (name: string, status: 0 | 1) => kit.hub.admin.call('skillSetStatus', { name, status }),
    /** Installs the skills, and adds `OFFICE` with these changes. */
    async office(changes: Partial<StackForm> = {}) {
      const { admin } = kit.hub;
      const { url } = kit.repo(stackFiles());
      await kit.install(url);
      const { id } = await admin.call('stackAdd', { ...OFFICE, ...changes });
      return {
        id,
        url,
        info: () => admin.call('stackInfo', { id }),
        gate: (intent: string, more: Partial<In<'stackGate'>> = {}) => admin.call('stackGate', { id, intent, ...more }),
      };
    },
  });
}
