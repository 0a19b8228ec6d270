import { defineConfig } from 'vitest/config';
import { findProgram } from './packages/testkit/src/find-program.ts';

const chromium = process.env.SKILLHUB_TEST_CHROMIUM ?? findProgram('chromium', 'chromium-browser', 'google-chrome');
const BACKEND = ['packages/backend/src/**/*.test.ts'];
const SSH = 'packages/backend/src/**/ssh.test.ts';
const SLOW = { testTimeout: 60_000, hookTimeout: 60_000, expect: { poll: { timeout: 15_000 } } };

const suites = [
  { test: { name: 'unit', include: ['packages/{contract,core,frontend}/src/**/*.test.ts'], ...SLOW } },
  { test: { name: 'sqlite', include: BACKEND, exclude: [SSH], ...SLOW } },
  {
    lacks: !findProgram('mariadbd', 'mysqld') && 'neither mariadbd nor mysqld is installed',
    test: {
      name: 'mysql',
      include: BACKEND,
      exclude: [SSH],
      globalSetup: 'packages/testkit/src/mysql-setup.ts',
      ...SLOW,
    },
  },
  {
    lacks: !(findProgram('sshd') && findProgram('ssh')) && "OpenSSH's server and client are not both installed",
    test: { name: 'ssh', include: [SSH], ...SLOW },
  },
  {
    lacks: !chromium && 'Chromium is not installed (SKILLHUB_TEST_CHROMIUM can name it)',
    test: { name: 'browser', include: ['e2e/*.test.ts'], provide: { chromium }, ...SLOW, testTimeout: 180_000 },
  },
  {
    lacks: !process.env.SKILLHUB_TEST_ALL && 'it installs from scratch, so only SKILLHUB_TEST_ALL=1 runs it',
    test: { name: 'package', include: ['packages/cli/src/**/*.test.ts'], ...SLOW, testTimeout: 900_000 },
  },
];

for (const { lacks, test } of suites.filter((suite) => suite.lacks)) {
  if (process.env.SKILLHUB_TEST_ALL) throw new Error(`The ${test.name} suite cannot run: ${lacks}.`);
  console.warn(`SKIPPED the ${test.name} suite: ${lacks}.`);
}

export default defineConfig({
  test: {
    globalSetup: 'packages/testkit/src/scratch-setup.ts',
    projects: suites.filter((suite) => !suite.lacks).map(({ test }) => ({ test })),
  },
});
