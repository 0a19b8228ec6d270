import { readFileSync } from 'node:fs';
import ts from 'typescript';
import { beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { api } from '@skillhub/contract';
import { Client, skillMd } from '@skillhub/testkit';
import { useHub } from '@skillhub/testkit/use-hub';

// These lists are written out and not read from the contract, so that a new route or event is placed on purpose.
const names = (text) => text.trim().split(/\s+/);

const OPEN = names('health authStatus setup login');
const CHAT = names(`
  person passwordChange apiTokenAdd apiTokenList apiTokenRevoke logout
  chatAgents chatSend chatStop chatList chatInfo chatDelete
  chatSkills chatCreate chatAttach chatFiles chatDownload chatDeleteFile`);
const LOOK_AND_SWITCH = names(`
  userList apiTokenListAll auditPage auditChoices gitHosts providerList meaningStatus
  skillMetas skillPage skillList skillInfo skillContent skillSearch skillSetStatus skillExport
  skillRevisions skillCompare skillBlob skillTrash skillUsage skillUpdates proposalList proposalInfo
  outsideSources outsidePage outsidePreview outsideFile githubSettings
  stackList stackInfo stackGate stackCheck stackExport stackCard
  skillFind skillMatches skillTrigger skillRivals skillOverlaps
  agentList agentPage agentInfo agentUsing agentTools agentContext
  sandboxStatus sandboxProbe skillReadiness whySkill whyAgent readsByDay readsTop readsUnused skillDepsStatus
  appList appMatrix skillGraph`);
const CHANGE = names(`
  userAdd userUpdate userSetPassword userDelete gitHostsSave providerSave providerDelete providerTest
  skillUninstall skillRestore skillCreate skillEdit skillSave skillCheckDraft skillRollback skillReview
  skillCheckUpdates skillUpdatePreview skillUpdateReach skillUpdate skillUpdateAll proposalApprove proposalReject proposalResolve
  skillDiscover skillPreview skillInstall skillJob skillCancel skillUpload skillRestoreLock
  outsideSubscribe outsideRefresh outsideUnsubscribe outsideInstall githubSave githubSearch
  gitConnections gitConnectionSave gitConnectionDelete gitConnectionTest meaningOn meaningOff meaningRetry
  stackAdd stackUpdate stackConfirm stackDelete stackImport
  builderSteps builderRecommend builderPreview builderInstall builderDrafts builderDraft builderDraftDelete builderCard
  agentAdd agentUpdate agentDelete agentAssign agentTool
  skillSetSecret skillInstallDeps skillCancelDeps appSave appBind`);
const NOT_BY_API_TOKEN = names(
  'logout passwordChange apiTokenAdd apiTokenRevoke userAdd userSetPassword builderInstall',
);

const MAY_CALL = {
  member: [...OPEN, ...CHAT],
  operator: [...OPEN, ...CHAT, ...LOOK_AND_SWITCH],
  admin: [...OPEN, ...CHAT, ...LOOK_AND_SWITCH, ...CHANGE],
};

/** Every role may send these, about its own conversations. */
const SENT = names('chat_send chat_retry chat_stop');
const HEARD_BY_SUBJECT = names('chat_event role_changed');
const HEARS = {
  member: names('agents_changed'),
  operator: names(
    'agents_changed stacks_changed skills_changed proposals_changed updates_changed subscriptions_changed reads_changed meaning_changed',
  ),
  admin: names(`
    agents_changed stacks_changed skills_changed proposals_changed updates_changed subscriptions_changed reads_changed meaning_changed
    skill_install_progress skill_install_done skill_install_error skill_deps_progress`),
};

const ROLES = ['member', 'operator', 'admin'];
const kit = useHub();
const sorted = (items) => [...items].sort();

beforeAll(() => Promise.all([kit.hub.addUser('member'), kit.hub.addUser('operator')]));

const adminsToken = async (role, name) =>
  new Client(kit.hub, (await kit.hub.admin.call('apiTokenAdd', { name, role })).token);

/** The routes that let the client in. Given no input, each must then succeed or ask for some. */
async function reachable({ token }) {
  const open = [];
  for (const name of [...Object.keys(api).filter((each) => each !== 'logout'), 'logout']) {
    const { method, path } = api[name];
    const response = await fetch(kit.hub.url + path, {
      method,
      headers: { authorization: token },
      body: method === 'POST' ? '{}' : undefined,
    });
    const text = await response.text();
    if (/"error":"(UNAUTHENTICATED|FORBIDDEN|LOGIN_REQUIRED)"/.test(text)) continue;
    expect(response.status, `${name}: ${text}`).toSatisfy((status) => status < 500 && status !== 404);
    open.push(name);
  }
  return sorted(open);
}

async function listen(client) {
  const listener = await client.socket();
  onTestFinished(() => listener.socket.close());
  return listener;
}

/** Events are only types, so their names come from the source. */
function eventsOf(name) {
  const text = readFileSync(new URL('../../../../contract/src/events.ts', import.meta.url), 'utf8');
  const { statements } = ts.createSourceFile('events.ts', text, ts.ScriptTarget.Latest);
  return sorted(statements.find((node) => node.name?.text === name).members.map((member) => member.name.text));
}

it('places every route and socket event', () => {
  expect(sorted(MAY_CALL.admin)).toEqual(sorted(Object.keys(api)));
  expect(sorted(SENT)).toEqual(eventsOf('ClientEvents'));
  expect(sorted([...HEARS.admin, ...HEARD_BY_SUBJECT])).toEqual(eventsOf('ServerEvents'));
});

it.each(['', 'shs_wrong'])('gives the token "%s" only the open routes, and no socket', async (token) => {
  const client = new Client(kit.hub, token);
  expect(await reachable(client)).toEqual(sorted(OPEN));
  await expect(client.socket()).rejects.toThrow('UNAUTHENTICATED');
});

describe.each(ROLES)('the %s role', (role) => {
  it('reaches its routes and no others', async () => {
    expect(await reachable(await kit.hub.logIn(role))).toEqual(sorted(MAY_CALL[role]));
  });

  it("reaches the same by an admin's API token of that role, but for those that manage credentials", async () => {
    const expected = MAY_CALL[role].filter((name) => !NOT_BY_API_TOKEN.includes(name));
    expect(await reachable(await adminsToken(role, `calls as ${role}`))).toEqual(sorted(expected));
  });

  it("sends each event about its own conversation, and none about another's", async () => {
    const { id: agentId } = await kit.agent();
    const [client, other] = [await kit.hub.logIn(role), await kit.hub.logIn(role === 'admin' ? 'member' : 'admin')];
    const { socket, heard } = await listen(client);
    kit.model.script = () => ({ status: 400, error: 'Not now' });
    // A turn that failed is one that can be tried again.
    const startedBy = async (user) => (await user.fail('chatSend', { agentId, message: 'Hello' })).data.conversationId;

    for (const event of SENT) {
      const ask = async (user) =>
        socket.emitWithAck(event, { agentId, message: 'More', conversationId: await startedBy(user) });
      expect(await ask(other), event).toMatchObject({ error: 'NOT_FOUND' });
      expect(await ask(client), event).toMatchObject({ code: 1000 });
    }
    const own = (await client.call('chatList')).map(({ id }) => id);
    expect(own).toEqual(expect.arrayContaining(heard('chat_event').map(({ conversationId }) => conversationId)));
  });
});

it('tells each role its own events and no others, by log-in or API token', async () => {
  const { admin } = kit.hub;
  const subject = await kit.hub.addUser('operator', 'subject');
  const expected = [[await listen(subject), [...HEARS.operator, ...HEARD_BY_SUBJECT]]];
  for (const role of ROLES)
    for (const client of [await kit.hub.logIn(role), await adminsToken(role, `hears as ${role}`)])
      expected.push([await listen(client), HEARS[role]]);

  await kit.install(kit.repo({ 'SKILL.md': skillMd('a') }).url);
  await admin.fail('skillInstall', { url: `${kit.git.origin}/acme/missing` });
  await admin.call('skillCheckUpdates');
  await admin.call('stackAdd', { name: 'heard', skills: ['a'] });
  await admin.call('githubSave', { enabled: false });
  await admin.call('meaningOn', { model: kit.hub.skillsDir });
  await admin.call('meaningOff');
  const agent = await kit.agent({ tools: ['skill_manage'] });
  await agent.tool('skill_manage', { action: 'create', name: 'b', content: skillMd('b') });
  await admin.call('skillInstallDeps', { name: 'a' });
  await subject.call('chatSend', { agentId: agent.id, message: 'use a' });
  await expect.poll(() => expected[0][0].heard('reads_changed')).not.toEqual([]);
  await admin.call('userUpdate', { id: (await subject.call('person')).id, role: 'member' });

  for (const [{ socket, heard }, events] of expected) {
    // An acknowledgement arrives after everything that was sent before it.
    await socket.emitWithAck('chat_stop', {});
    expect(eventsOf('ServerEvents').filter((event) => heard(event).length > 0)).toEqual(sorted(events));
  }
});
