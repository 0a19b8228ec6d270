import { execFile } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { scratchFolder } from '@skillhub/testkit';
import { milliseconds } from './measure';

const run = promisify(execFile);

const PACKAGES = ['skills@1.7.4', '@earendil-works/pi-coding-agent@1.11.0', 'autocannon@8.0.0'];

/** Times pi's loader alone, without its start-up. */
const PI_SCRIPT = `
  import { loadSkillsFromDir } from './node_modules/@earendil-works/pi-coding-agent/dist/core/skills.js';
  const start = performance.now();
  for (const dir of process.argv.slice(1)) loadSkillsFromDir({ dir, source: 'path' });
  console.log(performance.now() - start);`;

/** The other tools, installed into a scratch folder and run with telemetry off. */
export class Peers {
  private constructor(
    private readonly folder: string,
    private readonly node: string,
  ) {}

  static async install(node: string | undefined): Promise<Peers> {
    const folder = scratchFolder();
    await run('npm', ['install', '--prefix', folder, '--ignore-scripts', ...PACKAGES], { cwd: folder });
    return new Peers(folder, node ?? (await newerNode(folder)));
  }

  /** `skills add` into an empty project, for one agent, which is its quickest way. */
  async skillsAdd(url: string, skill: string): Promise<{ time: number; count: number }> {
    const cwd = scratchFolder();
    const args = [
      join(this.folder, 'node_modules/skills/bin/cli.mjs'),
      'add',
      url,
      '--skill',
      skill,
      '--agent',
      'claude-code',
      '--yes',
    ];
    const time = await milliseconds(() => this.run(args, cwd));
    return { time, count: readdirSync(join(cwd, '.claude', 'skills')).length };
  }

  async piLoad(folders: string[]): Promise<number> {
    return Number(await this.run(['--input-type=module', '--eval', PI_SCRIPT, ...folders]));
  }

  /** Successful requests a second, from 16 connections. */
  async throughput(url: string, post?: { token: string; body: object }): Promise<number> {
    const request = post ? ['-m', 'POST', '-H', `authorization=${post.token}`, '-b', JSON.stringify(post.body)] : [];
    const output = await this.run([
      'node_modules/autocannon/autocannon.js',
      '--json',
      '-c',
      '16',
      '-d',
      '3',
      ...request,
      url,
    ]);
    const result: { '2xx': number; duration: number } = JSON.parse(output);
    return result['2xx'] / result.duration;
  }

  private async run(args: string[], cwd = this.folder): Promise<string> {
    const env = { PATH: process.env.PATH, HOME: scratchFolder(), DISABLE_TELEMETRY: '1', DO_NOT_TRACK: '1', CI: '1' };
    return (await run(this.node, args, { cwd, env, maxBuffer: 2 ** 26 })).stdout;
  }
}

/** The peers need Node 22.20, which the hub does not. */
async function newerNode(folder: string): Promise<string> {
  const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
  if (major > 22 || (major === 22 && minor >= 20)) return process.execPath;
  await run('micromamba', ['create', '-y', '-p', join(folder, 'node'), '-c', 'conda-forge', 'nodejs=22']).catch(
    (cause) => {
      throw new Error('The peers need Node 22.20 or later. Name one with --peer-node, or install micromamba.', {
        cause,
      });
    },
  );
  return join(folder, 'node', 'bin', 'node');
}
