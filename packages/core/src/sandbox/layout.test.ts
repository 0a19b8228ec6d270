import fc from 'fast-check';
import { expect, it } from 'vitest';
import { folderName } from './layout';
import { resolvePlaceholders } from './resolve-placeholders';

it('gives every skill a folder of its own that needs no quoting', () => {
  const name = fc.oneof(fc.string({ unit: 'binary' }), fc.stringMatching(/^[a.@ 12-]{1,4}$/));
  fc.assert(
    fc.property(fc.uniqueArray(name, { maxLength: 30 }), (names) => {
      const folders = names.map((name, id) => folderName({ id, name }));
      expect(new Set(folders).size).toBe(names.length);
      for (const folder of folders) expect(folder).toMatch(/^[A-Za-z\d][\w.@-]{0,99}$/);
    }),
    { seed: 4, numRuns: 500 },
  );
});

it.each([
  ['{baseDir}/x ${baseDir} $CLAUDE_SKILL_DIR/x ${SKILL_DIR}', '/skills/a/x ${baseDir} /skills/a/x /skills/a'],
  ['${CLAUDE_PLUGIN_ROOT}/scripts/x', '/skills/a/scripts/x'],
  ['${CLAUDE_PLUGIN_ROOT:-${HOME}/.claude}/x $SKILL_DIR', '/skills/a/x /skills/a'],
  ['SKILL_DIR=/opt/x; ls ${SKILL_DIR}', 'SKILL_DIR=/opt/x; ls ${SKILL_DIR}'],
  ['$CLAUDE_SKILL_DIRECTORY {basedir} !`date` $ARGUMENTS', '$CLAUDE_SKILL_DIRECTORY {basedir} !`date` $ARGUMENTS'],
])('resolves %s', (text, expected) => {
  const skill = {
    id: 1,
    name: 'a',
    manifest: { modelInvocable: true },
    origin: { url: 'https://git.example/r', path: '.' },
  };
  expect(resolvePlaceholders(text, skill, [])).toBe(expected);
});

it("finds a plugin's file in the skill, where the skill has it", () => {
  const skill = {
    id: 1,
    name: 'a',
    manifest: { modelInvocable: true },
    origin: { url: 'https://git.example/r', path: 'skills/a' },
  };
  const text = '${CLAUDE_PLUGIN_ROOT}/templates/t.md ${CLAUDE_PLUGIN_ROOT}/skills/b';
  expect(resolvePlaceholders(text, skill, [{ path: 'templates/t.md' }])).toMatch(
    /^\/skills\/a\/templates\/t.md \/plugins\/\w+\/skills\/b$/,
  );
});
