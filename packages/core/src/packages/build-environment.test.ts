import { expect, it } from 'vitest';
import { scratchFolder } from '@skillhub/testkit';
import type { Sandbox } from '../sandbox/sandbox';
import { buildEnvironment } from './build-environment';

/** For failures that come before any program is run. */
const build = (kind: string, ...packages: string[]) =>
  buildEnvironment(
    packages.map((text) => ({ kind, package: text, alternative: false })),
    { folder: scratchFolder(), sandbox: {} as Sandbox, variables: {}, signal: new AbortController().signal, log() {} },
  );

it('says how to get Python when the sandbox has none', () =>
  expect(build('uv', 'quill')).rejects.toThrow(/no python3.*apt install python3/));

it('does not choose between two ranges of one Node package', () =>
  expect(build('node', 'ink@1', 'ink@2')).rejects.toThrow('asks for ink twice, as 1 and as 2'));
