import { HubError } from '@skillhub/contract';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { assertAllowedOrigin, DEFAULT_GIT_ORIGINS, readOrigin, readSourceUrl } from './read-source-url';

const LOCAL = 'http://127.0.0.1:9000';
const CORP = 'https://git.corp.example';
const ALLOWED = [...DEFAULT_GIT_ORIGINS, LOCAL, CORP];
const REPO = 'https://github.com/o/r.git';
const SHA = '0123456789abcdef0123456789abcdef01234567';
const read = (text: string) => readSourceUrl(text, ALLOWED);

function failure(act: () => unknown): HubError {
  try {
    act();
  } catch (error) {
    if (error instanceof HubError && error.hint) return error;
    throw error;
  }
  throw new Error('It was accepted');
}

describe('what people paste', () => {
  const onMain = { refAndPath: ['main', 'x'] };
  test.each<[string, string, object?]>([
    ['o/r/a/b/', REPO, { path: 'a/b' }],
    ['o/r/src/b/skill.md', REPO, { path: 'src/b' }],
    ['o/r/tree/main/x', REPO, onMain],
    ['o/r@tea', REPO, { skill: 'tea' }],
    ['o/r@Tea Time', REPO, { skill: 'Tea Time' }],
    ['o/r/a@tea#v1', REPO, { path: 'a', skill: 'tea', ref: 'v1' }],
    ['o/r#v1@tea', REPO, { skill: 'tea', ref: 'v1' }],
    ['o/r#kit@1.2.0', REPO, { ref: 'kit@1.2.0' }],
    ['o/r#feature%2Fx', REPO, { ref: 'feature/x' }],
    ['o/r#refs/heads/dev', REPO, { ref: 'dev' }],
    ['o/r#readme', REPO, { ref: 'readme' }],
    ['$ npx -y skills@latest add -a codex o/r --skill "tea" -g', REPO, { skill: 'tea' }],
    ['npx skills add o/r \\\n  --skill=tea', REPO, { skill: 'tea' }],
    ['npx skills add o/r --skill a b', REPO],
    ["npx skills add o/r --skill '*'", REPO],
    ['o/r --skill tea', REPO, { skill: 'tea' }],
    [`git clone --depth 1 -b dev ${REPO} ~/skills && cd skills`, REPO, { ref: 'dev' }],
    ['https://github.com/o/r#readme', REPO],
    ['https://github.com/o/r?tab=readme-ov-file#install', REPO],
    ['https://github.com/o/r#dev', REPO, { ref: 'dev' }],
    ['https://github.com/o/r/issues/4#top', REPO],
    ['https://github.com/o/r/tree/main/x#usage', REPO, onMain],
    ['https://github.com/o/r/blob/main/x/SKILL.md?plain=1#L10', REPO, onMain],
    ['https://github.com/o/r/blob/main/Skill.MD', REPO, { refAndPath: ['main'] }],
    ['https://github.com/o/r/tree/a%2Fb/%E8%8C%B6%20x/100%', REPO, { refAndPath: ['a', 'b', '茶 x', '100%'] }],
    ['https://github.com/o/r/tree/kit@1/@scope/x', REPO, { refAndPath: ['kit@1', '@scope', 'x'] }],
    ['https://github.com/o/tree/tree/main/x', 'https://github.com/o/tree.git', onMain],
    ['https://github.com/o/r/raw/refs/tags/main/x/SKILL.md', REPO, onMain],
    ['https://raw.githubusercontent.com/o/r/refs/heads/main/x/SKILL.md?token=a', REPO, onMain],
    ['raw.githubusercontent.com/o/r/main/x/SKILL.md', REPO, onMain],
    [`https://github.com/o/r/commit/${SHA}#diff-1`, REPO, { ref: SHA }],
    ['https://github.com/o/r/releases/tag/kit%2Fv1', REPO, { ref: 'kit/v1' }],
    ['https://github.com/o/r/archive/refs/tags/v1.0.zip', REPO, { ref: 'v1.0' }],
    ['ssh://git@ssh.github.com:443/o/r.git', REPO],
    ['gitlab:g/sub/r#dev', 'https://gitlab.com/g/sub/r.git', { ref: 'dev' }],
    ['https://gitlab.com/g/src/r', 'https://gitlab.com/g/src/r.git'],
    ['https://gitlab.com/g/s/tree/r/-/tree/main/x?ref_type=heads', 'https://gitlab.com/g/s/tree/r.git', onMain],
    ['https://gitlab.com/g/r/blob/main/x/SKILL.md', 'https://gitlab.com/g/r.git', onMain],
    ['https://gitlab.com/g/r/-/tags/v1', 'https://gitlab.com/g/r.git', { ref: 'v1' }],
    [`https://gitlab.com/g/r/-/commit/${SHA}`, 'https://gitlab.com/g/r.git', { ref: SHA }],
    ['https://gitee.com/o/r/tree/main/x', 'https://gitee.com/o/r.git', onMain],
    ['https://bitbucket.org/o/r/src/main/x/', 'https://bitbucket.org/o/r.git', onMain],
    [`https://bitbucket.org/o/r/src/${SHA}/x/?at=a%2Fb`, 'https://bitbucket.org/o/r.git', { ref: 'a/b', path: 'x' }],
    [`https://bitbucket.org/o/r/commits/${SHA}`, 'https://bitbucket.org/o/r.git', { ref: SHA }],
    ['https://codeberg.org/o/r/src/branch/main/x', 'https://codeberg.org/o/r.git', onMain],
    ['https://codeberg.org/o/r/raw/tag/main/x/SKILL.md', 'https://codeberg.org/o/r.git', onMain],
    [`${CORP}/git/o/r/src/commit/${SHA}`, `${CORP}/git/o/r.git`, { refAndPath: [SHA] }],
    [`${CORP}/g/s/r/-/blob/main/x/SKILL.md`, `${CORP}/g/s/r.git`, onMain],
    [`${CORP}/o/r/`, `${CORP}/o/r`],
    [`${CORP}/o/r@tea#dev`, `${CORP}/o/r`, { skill: 'tea', ref: 'dev' }],
    [`${CORP}/a/b/src/r.git`, `${CORP}/a/b/src/r.git`],
    [`${CORP}/My%20Project/_git/r`, `${CORP}/My%20Project/_git/r`],
    [`${CORP}/o/tree/tree/main/x`, `${CORP}/o/tree.git`, onMain],
    ['ssh://git@git.corp.example:2222/o/r.git', `${CORP}/o/r.git`],
    [`${LOCAL}/demo.git`, `${LOCAL}/demo.git`],
    [`${LOCAL}/demo.git/tree/main/x`, `${LOCAL}/demo.git`, onMain],
    [`${LOCAL}/demo/tree/main/x`, `${LOCAL}/demo.git`, onMain],
    [`${LOCAL}/git/o/r.git/a/b`, `${LOCAL}/git/o/r.git`, { path: 'a/b' }],
    ['127.0.0.1:9000/demo.git', `${LOCAL}/demo.git`],
    ['git@127.0.0.1:demo.git', `${LOCAL}/demo.git`],
  ])('%j is understood', (text, repository, rest = {}) => {
    expect(read(text)).toStrictEqual({ repository, origin: new URL(repository).origin, ...rest });
  });
});

describe('refusals', () => {
  test.each([
    '',
    'tea',
    'two words/r',
    'https://github.com/o',
    LOCAL,
    'https://',
    'https://github.com:99999/o/r',
    'file:///srv/r.git',
    'ext::sh -c id',
    'git://github.com/o/r',
    'javascript:alert(1)',
    '/srv/r',
    './r',
    '~/r',
    'C:\\r',
    '--upload-pack=x/y',
    'git clone --bare',
    'git@-oProxyCommand:o/r',
    'ssh://-oProxyCommand/o/r',
    'o/r#--force',
    'o/r#a..b',
    'o/r/tree/-x',
    'o/r/../x',
    'o/..',
    'https://github.com/o/r/tree/main/%2e%2e/x',
    'https://github.com/o/r/tree/main/a%2F..%2Fb',
    'https://github.com/o/r/tree/main/%00',
    'https://github.com/o/r/tree/main/%FF',
    'https://github.com/o/r/pull/4',
    'https://github.com\\@other.example/o/r',
    'o/r\no/s',
    'o/r\u202E',
    `o/${'r'.repeat(5000)}`,
  ])('%j is a bad URL', (text) => {
    expect(failure(() => read(text)).code).toBe('BAD_URL');
  });

  test.each([
    'https://other.example/o/r',
    'other.example/o/r@tea',
    'git@other.example:o/r.git',
    'https://github.com.other.example/o/r',
    'https://github.com:8443/o/r',
    'http://git.corp.example/o/r',
    'http://127.0.0.1:9001/demo.git',
  ])('%s is on a host that is not allowed', (text) => {
    expect(failure(() => read(text)).code).toBe('HOST_NOT_ALLOWED');
  });

  test('a default forge is allowed only while it is on the list', () => {
    expect(failure(() => readSourceUrl('o/r', [CORP])).code).toBe('HOST_NOT_ALLOWED');
  });

  test.each([
    'https://me:s3cret@github.com/o/r',
    'https://s3cret@other.example/o/r',
    'https://s3cret/x@github.com/o/r',
    'https://s3cret#x@github.com/o/r',
    'https://me:s3cret?@github.com/o/r',
    's3cret@github.com/o/r',
    'me:s3cret@github.com:o/r',
    'ssh://git:s3cret@github.com/o/r',
    'ftp://me:s3cret@github.com/o/r',
    'git clone https://me:s3cret@github.com/o/r',
  ])('%s is refused without repeating the secret', (text) => {
    const error = failure(() => read(text));
    expect(error.code).toBe('BAD_URL');
    expect(`${error.message} ${error.hint} ${error.cause}`).not.toContain('s3cret');
  });
});

describe('origins', () => {
  test('a redirect must match in scheme, host and port, and carry no credentials', () => {
    expect(() => assertAllowedOrigin('https://GitHub.com:443/o/r.git/info/refs?a=b', ALLOWED)).not.toThrow();
    expect(failure(() => assertAllowedOrigin('http://github.com/o/r', ALLOWED)).code).toBe('HOST_NOT_ALLOWED');
    for (const url of ['https://a:b@github.com/o/r', 'blob:https://github.com/x', '/o/r']) {
      expect(failure(() => assertAllowedOrigin(url, ALLOWED)).code).toBe('BAD_URL');
    }
  });

  test.each([
    ['git.corp.example', CORP],
    [' HTTPS://Git.Corp.example:443/o/r ', CORP],
    ['git.corp.example:8443', `${CORP}:8443`],
    [`${LOCAL}/`, LOCAL],
    ['http://[::1]:3000', 'http://[::1]:3000'],
    ['www.github.com', 'https://github.com'],
  ])("an admin's %j becomes %s", (entry, origin) => {
    expect(readOrigin(entry)).toBe(origin);
  });

  test.each([
    '',
    '*.corp.example',
    'a b',
    'ssh://a.example',
    'file:///x',
    'me:pw@a.example',
    'https//a.example',
    'a,b',
  ])("an admin's %j is refused", (entry) => {
    expect(failure(() => readOrigin(entry)).code).toBe('BAD_URL');
  });
});

describe('properties', () => {
  test('every spelling of one repository gives one result', () => {
    const spellings = (path: string) => [
      path,
      `github:${path}`,
      `github.com/${path}`,
      `http://www.github.com/${path}`,
      `HTTPS://GitHub.com/${path}`,
      `git+https://github.com/${path}`,
      `git@github.com:${path}`,
      `git@github.com/${path}`,
      `ssh://git@github.com/${path}`,
      `git+ssh://git@github.com:${path}`,
    ];
    fc.assert(
      fc.property(
        fc.stringMatching(/^[A-Za-z][A-Za-z\d-]{0,8}$/),
        fc.oneof(fc.stringMatching(/^\w[\w-]{0,8}(\.js)?$/), fc.constantFrom('tree', 'src', '.github')),
        fc.constantFrom('', '/', '.git', '.git/', '?a=b'),
        fc.constantFrom('_', ' _\n', '"_"', '<_>', '`_`', 'git clone _', "npx skills add '_' -y"),
        (owner, name, end, wrapper) => {
          for (const spelling of spellings(`${owner}/${name}${end}`)) {
            expect(read(wrapper.replace('_', spelling))).toEqual({
              repository: `https://github.com/${owner}/${name}.git`,
              origin: 'https://github.com',
            });
          }
        },
      ),
      { seed: 2027, numRuns: 300 },
    );
  });

  test('any text is refused with a hint, or gives a clean URL on an allowed origin that reads back the same', () => {
    const start = fc.constantFrom(
      '',
      'o/r',
      'https://',
      'git@',
      'ssh://',
      'gitlab:',
      'git clone ',
      `${LOCAL}/`,
      `${CORP}/o/`,
    );
    const piece = fc.oneof(
      fc.constantFrom(
        ...'/ / / o r .git /tree/ /-/ /src/ github.com other.example @ : # ? .. . %2e %2F % \\ - 茶'.split(' '),
      ),
      fc.string({ unit: 'binary', maxLength: 2 }),
    );
    let accepted = 0;
    fc.assert(
      fc.property(start, fc.array(piece, { maxLength: 8 }), (first, pieces) => {
        let source;
        try {
          source = read(first + pieces.join(''));
        } catch (error) {
          expect(error).toBeInstanceOf(HubError);
          expect(error).toMatchObject({
            code: expect.stringMatching(/^(BAD_URL|HOST_NOT_ALLOWED)$/),
            hint: expect.any(String),
          });
          return;
        }
        accepted++;
        const url = new URL(source.repository);
        expect(ALLOWED).toContain(url.origin);
        expect(source.origin).toBe(url.origin);
        expect(source.repository).toBe(url.origin + url.pathname.replace(/\/$/, ''));
        expect([...(source.refAndPath ?? []), ...(source.path?.split('/') ?? [])]).not.toContain('..');
        expect(source.ref ?? '').not.toMatch(/^-/);
        expect(read(source.repository).repository).toBe(source.repository);
      }),
      { seed: 2027, numRuns: 5000 },
    );
    expect(accepted).toBeGreaterThan(500);
  });
});
