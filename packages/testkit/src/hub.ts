import { spawn, type ChildProcess } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import mysql from 'mysql2/promise';
import type { Role } from '@skillhub/contract';
import { Client } from './client';
import { scratchFolder } from './scratch';

export interface HubOptions {
  /** Laid over the defaults; an empty value unsets one. `SKILLHUB_SKILLS_DIR: ''` brings the bundled skills. */
  env?: Record<string, string>;
  /** What runs `skillhub`, if not this checkout's build. */
  command?: string[];
}

/** The built server as a process of its own, on a free port, with a fresh home and database. */
export class Hub {
  static readonly PASSWORD = 'correct horse battery';
  readonly folder = scratchFolder();
  readonly home = join(this.folder, 'home');
  readonly skillsDir = join(this.folder, 'watched');
  url = '';
  /** All that it has printed. */
  output = '';
  admin = new Client(this);
  readonly anonymous = new Client(this);
  readonly env: Record<string, string>;
  private readonly command: string[];
  private child: ChildProcess | undefined;

  constructor({ env, command }: HubOptions) {
    mkdirSync(this.skillsDir);
    const paths = { SKILLHUB_HOME: this.home, SKILLHUB_SKILLS_DIR: this.skillsDir };
    this.env = { ...paths, SKILLHUB_PORT: '0', SKILLHUB_ADMIN_PASSWORD: Hub.PASSWORD, ...env };
    this.command = command ?? [process.execPath, fileURLToPath(new URL('../../../dist/skillhub.js', import.meta.url))];
  }

  get pid(): number | undefined {
    return this.child?.pid;
  }

  async start(): Promise<void> {
    const [program = '', ...args] = this.command;
    const child = (this.child = spawn(program, [...args, 'serve'], {
      cwd: this.folder,
      env: { PATH: process.env.PATH, ...this.env },
    }));
    const from = this.output.length;
    this.url = await new Promise((resolve, reject) => {
      const hear = (chunk: Buffer) => {
        this.output += chunk.toString();
        const url = /ready at (\S+)\n/.exec(this.output.slice(from))?.[1];
        if (url) resolve(url);
      };
      child.stdout.on('data', hear);
      child.stderr.on('data', hear);
      child.once('error', reject).once('close', () => reject(new Error(`The hub ended: ${this.output.slice(from)}`)));
    });
  }

  /** Runs another `skillhub` command with this hub's settings. */
  async run(args: string[], input = '') {
    const [program = '', ...rest] = this.command;
    const child = spawn(program, [...rest, ...args], {
      cwd: this.folder,
      env: { PATH: process.env.PATH, ...this.env },
    });
    child.stdin.end(input);
    const [stdout, stderr] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'exit')]);
    return { code: child.exitCode, stdout, stderr };
  }

  /** By default as a crash would, with no chance to tidy up. Gives the exit code. */
  async stop(signal: NodeJS.Signals = 'SIGKILL'): Promise<number | null> {
    const { child } = this;
    if (child && child.exitCode === null && child.signalCode === null)
      await Promise.all([once(child, 'exit'), child.kill(signal)]);
    return child?.exitCode ?? null;
  }

  /** On the same port, so that an open console finds it again. */
  async restart(): Promise<void> {
    await this.stop();
    this.env.SKILLHUB_PORT = new URL(this.url).port;
    await this.start();
  }

  async logIn(username: string, password = Hub.PASSWORD): Promise<Client> {
    return new Client(this, (await this.anonymous.call('login', { username, password })).token);
  }

  async addUser(role: Role, username: string = role): Promise<Client> {
    await this.admin.call('userAdd', { username, password: Hub.PASSWORD, role });
    return this.logIn(username);
  }
}

/** Starts a hub and logs its admin in. It is on MySQL if the test project names a server. */
export async function startHub(options: HubOptions = {}): Promise<Hub> {
  const hub = new Hub({ ...options, env: { SKILLHUB_DATABASE_URL: await freshDatabase(), ...options.env } });
  await hub.start();
  if (hub.env.SKILLHUB_ADMIN_PASSWORD) hub.admin = await hub.logIn('admin', hub.env.SKILLHUB_ADMIN_PASSWORD);
  return hub;
}

/** The URL of a new, empty MySQL database; or nothing, for SQLite. */
export async function freshDatabase(): Promise<string> {
  const server = process.env.SKILLHUB_TEST_SERVER_URL;
  if (!server) return '';
  const name = `skillhub_test_${randomUUID().replaceAll('-', '')}`;
  const connection = await mysql.createConnection(server);
  // The worst default that a team might have; the tables must not depend on it.
  await connection.query(`CREATE DATABASE ${name} CHARACTER SET latin1`);
  await connection.end();
  return new URL(`/${name}`, server).href;
}
