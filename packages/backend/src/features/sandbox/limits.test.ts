import { execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, it } from 'vitest';
import { SANDBOXES, useSandbox } from '@skillhub/testkit/use-sandbox';

const killed = (cause) => ({
  isError: true,
  text: expect.stringMatching(new RegExp(`\\[The command was killed: [^\\n]*${cause}`)),
});

describe.each(SANDBOXES)('the %s sandbox', (kind) => {
  describe('with two seconds for a command', () => {
    const kit = useSandbox(kind, { SKILLHUB_SANDBOX_SECONDS: '2' });

    it.each(['sleep 600', 'while true; do sleep 0.01; done'])('ends `%s`, and runs the next', async (command) => {
      const agent = await kit.shell();
      expect(await agent.run(command)).toEqual(killed('time limit of 2 seconds'));
      await expect.poll(async () => (await agent.run('echo next')).text).toContain('next');
    });
  });

  describe('with little room', () => {
    const kit = useSandbox(kind, { SKILLHUB_SANDBOX_MEMORY_MIB: '384', SKILLHUB_SANDBOX_DISK_MIB: '4' });
    const workspaceOf = ({ id }) => join(kit.hub.home, 'workspaces', `scratch-${id}`);
    const MEGABYTE = 'printf "%1000000s" x';

    it('shows the start and end of long output, and ends a flood', async () => {
      const agent = await kit.shell();
      const text = await agent.output('seq 1 50000');
      expect(text).toMatch(/^1\n2\n[^]*characters are left out[^]*\n50000$/);
      expect(text.length).toBeLessThan(25_000);
      const flood = await agent.run(`${MEGABYTE} > one; while true; do cat one; done`);
      expect(flood).toEqual(killed('output passed the limit'));
      expect(flood.text.length).toBeLessThan(25_000);
    });

    it('ends a command that takes too much memory', async () => {
      const agent = await kit.shell();
      const { text, isError } = await agent.run(
        `one=$(${MEGABYTE}); for i in $(seq 1 2000); do all[i]=$(echo "$i$one" | tr ' ' y); done; echo survived`,
      );
      expect([isError, text]).toEqual([true, expect.stringMatching(/memory limit of 384 MiB/)]);
      expect(await agent.output('echo next')).toBe('next');
    });

    it.each([
      ['one file', `for i in $(seq 1 500); do ${MEGABYTE}; done > big`],
      ['many files', `for i in $(seq 1 5000); do ${MEGABYTE} > f$i; done`],
      ['/tmp', `for i in $(seq 1 5000); do ${MEGABYTE} > /tmp/f$i; done`],
    ])('stops %s from filling the disk, and still lets a command make room', async (_, command) => {
      const agent = await kit.shell();
      expect(await agent.run(command)).toMatchObject({ isError: true, text: expect.stringContaining('disk limit') });
      const size = () =>
        Number(
          execFileSync('du', ['-sk', workspaceOf(agent)])
            .toString()
            .split('\t')[0],
        );
      // The total is checked at intervals, so it can be passed; but only once.
      const more = (prefix) => agent.run(`for name in a b c d e; do ${MEGABYTE} > ${prefix}$name; done`);
      await more('first');
      const full = size();
      await more('second');
      expect(size()).toBeLessThanOrEqual(Math.max(full + 100, 4 * 1024 + 1100));
      expect((await agent.tool('write_file', { path: 'more', content: 'x'.repeat(4_500_000) })).text).toContain(
        'workspace is full',
      );
      await agent.output('rm -f /workspace/* /tmp/f*');
      expect(await agent.output(`${MEGABYTE} > again; wc -c < again`)).toBe('1000000');
    });

    it('lets a file that takes most of the room be written again', async () => {
      const agent = await kit.shell();
      const fill = `{ ${MEGABYTE}; ${MEGABYTE}; ${MEGABYTE}; } > big`;
      await agent.output(fill);
      expect(await agent.output(`${fill}; echo >> big; wc -c < big`)).toBe('3000001');
    });

    it('is ended by Stop', async () => {
      const { admin } = kit.hub;
      const agent = await kit.shell();
      const { conversationId } = await admin.call('chatSend', { agentId: agent.id, message: 'Hello' });
      kit.model.script = ({ last }) =>
        last.role === 'tool'
          ? { text: 'Done' }
          : { tool: 'bash', args: { command: 'while true; do echo x >> beat; sleep 0.02; done' } };
      const turn = admin.call('chatSend', { agentId: agent.id, conversationId, message: 'Go' });
      const beat = join(kit.hub.home, 'workspaces', conversationId, 'beat');
      await expect.poll(() => existsSync(beat)).toBe(true);
      await Promise.all([admin.call('chatStop', { conversationId }), turn]);
      const last = readFileSync(beat, 'utf8');
      await sleep(300);
      expect(readFileSync(beat, 'utf8')).toBe(last);
      const { messages } = await admin.call('chatInfo', { conversationId });
      expect(messages.findLast(({ role }) => role === 'tool')).toMatchObject(killed('it was stopped'));
    });

    describe.runIf(kind === 'bubblewrap')('and real processes', () => {
      const running = (mark) =>
        readdirSync('/proc').filter((id) => {
          try {
            return readFileSync(`/proc/${id}/cmdline`, 'latin1').includes(mark);
          } catch {
            return false;
          }
        });

      it('leaves nothing running after a command, nor after a crash of the server', async () => {
        const [agent, mark] = [await kit.shell(), randomUUID()];
        const linger = `setsid bash -c 'trap "" TERM HUP; sleep 600; : ${mark}'`;
        expect(await agent.output(`${linger} & sleep 0.2; echo done`)).toBe('done');
        expect(running(mark)).toEqual([]);
        const cut = agent.run(linger).catch(() => 'cut');
        await expect.poll(() => running(mark)).not.toEqual([]);
        await kit.hub.restart();
        expect(await cut).toBe('cut');
        await expect.poll(() => running(mark)).toEqual([]);
      });

      it('counts the memory of all processes together, and their number', async () => {
        const agent = await kit.shell();
        const hog = `node -e 'globalThis.kept = Buffer.alloc(150e6, 1); setTimeout(() => {}, 6e5)'`;
        expect(await agent.run(`for i in 1 2 3 4; do ${hog} & done; wait`)).toEqual(killed('memory limit'));
        expect(await agent.run('for i in $(seq 1 400); do sleep 600 & done; wait')).toEqual(killed('256 processes'));
      });

      it('counts memory that processes share only once', async () => {
        const agent = await kit.shell();
        const forks =
          'kept=$(head -c 40000000 /dev/zero | tr "\\0" x); for i in $(seq 1 12); do (sleep 1; :) & done; wait; echo survived';
        expect(await agent.output(forks)).toBe('survived');
      });

      it('counts files that are deleted and still open, and has nowhere else to write', async () => {
        const agent = await kit.shell();
        const hide = 'for i in 1 2 3 4 5 6; do exec {open}>f; rm f; head -c 3000000 /dev/zero >&$open; done; sleep 600';
        expect(await agent.run(hide)).toEqual(killed('disk limit'));
        const places = '/ /dev /run /etc /usr /skills /run/hub';
        expect(
          await agent.output(`for place in ${places}; do touch $place/x 2>/dev/null && echo $place; done; true`),
        ).toBe('');
      });

      it('does not wait on a pipe that a command left, and can delete what a command locked', async () => {
        const { admin } = kit.hub;
        const agent = await kit.shell();
        const { conversationId } = await admin.call('chatSend', { agentId: agent.id, message: 'Hello' });
        const tool = (name, args) => admin.call('agentTool', { id: agent.id, conversationId, name, args });
        await tool('bash', { command: "mkfifo pipe; mkdir -p a/b; touch a/b/c $'bad\\xff'; chmod 0 a/b a" });
        expect((await tool('read_file', { path: 'pipe' })).text).toContain('not a plain file');
        expect((await tool('write_file', { path: 'pipe', content: 'x' })).text).toContain('not a plain file');
        await tool('bash', {
          command: 'name=$(printf %200s | tr " " d); for i in $(seq 1 25); do mkdir $name; cd $name; done',
        });
        await admin.call('chatDelete', { conversationId });
        expect(existsSync(join(kit.hub.home, 'workspaces', conversationId))).toBe(false);
      });
    });
  });
});
