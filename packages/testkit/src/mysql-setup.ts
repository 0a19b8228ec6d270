import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { tmpdir, userInfo } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import mysql from 'mysql2/promise';
import type { TestProject } from 'vitest/node';
import { findProgram } from './find-program';

/** Vitest's global set-up: a throwaway MariaDB or MySQL server on loopback. */
export default async function startMysql(project: TestProject) {
  const folder = mkdtempSync(join(tmpdir(), 'hub-mysql-'));
  const server = findProgram('mariadbd', 'mysqld') ?? '';
  const options = ['--no-defaults', `--datadir=${join(folder, 'data')}`, `--user=${userInfo().username}`];
  if (server.endsWith('mariadbd'))
    execFileSync('mariadb-install-db', [...options, '--auth-root-authentication-method=normal'], { stdio: 'pipe' });
  else execFileSync(server, [...options, '--initialize-insecure'], { stdio: 'pipe' });

  const port = await freePort();
  const listening = [
    '--bind-address=127.0.0.1',
    `--port=${port}`,
    `--socket=${join(folder, 'socket')}`,
    '--loose-mysqlx=OFF',
  ];
  const child = spawn(server, [...options, ...listening], { stdio: 'ignore' });
  const url = `mysql://root@127.0.0.1:${port}`;
  for (let tries = 0; !(await answers(url)); tries++) {
    if (tries === 300 || child.exitCode !== null) throw new Error(`${server} did not start.`);
    await setTimeout(200);
  }
  project.config.env = { ...project.config.env, SKILLHUB_TEST_SERVER_URL: url };

  return async () => {
    await Promise.all([once(child, 'exit'), child.kill('SIGKILL')]);
    rmSync(folder, { recursive: true, force: true });
  };
}

const answers = (url: string) =>
  mysql.createConnection(url).then(
    (connection) => connection.end().then(() => true),
    () => false,
  );

async function freePort(): Promise<number> {
  const probe = createServer();
  await once(probe.listen(0, '127.0.0.1'), 'listening');
  const { port } = probe.address() as AddressInfo;
  await new Promise((resolve) => probe.close(resolve));
  return port;
}
