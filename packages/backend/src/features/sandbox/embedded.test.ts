import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { hasProgram, scratchFolder, skillMd, writeFiles } from '@skillhub/testkit';
import { SANDBOXES, useSandbox } from '@skillhub/testkit/use-sandbox';

const skills = scratchFolder();
writeFiles(skills, {
  'a/SKILL.md': skillMd('a'),
  'a/scripts/x.sh': `#!/usr/bin/env bash
set -euo pipefail
trap 'echo "left with $?"' EXIT
. "$(dirname "$(realpath "\${BASH_SOURCE[0]}")")/lib.sh"
echo "$# $* $LIB \${PRIVATE:-}"
exit 3`,
  'a/scripts/lib.sh': 'LIB=${BASH_SOURCE[0]}',
  'a/scripts/x.py': `#!/usr/bin/env python3
from __future__ import annotations
import sibling, sys
print("""a
b""", __file__, sibling.NAME, sys.argv[1:], sys.stdin.read(), end="")`,
  'a/scripts/sibling.py': 'NAME = "你好"',
});

// Where bubblewrap runs, real bash and Python vouch for what is expected.
describe.each(SANDBOXES.filter((kind) => kind === 'embedded' || hasProgram('python3')))(
  'scripts in the %s sandbox',
  (kind) => {
    const kit = useSandbox(kind, { SKILLHUB_SKILLS_DIR: skills });

    it.each([
      ['echo a; echo b >&2; echo c && echo é >&2', 'a\nb\nc\né'],
      [
        'f() { echo in; }; g() { echo z; } >o; g; x=$(f); for i in $(f); do echo $x$i; done | tac; cat <(f) o',
        'inin\nin\nz',
      ],
      [
        `exec 3>&1 >log; echo a; bash -c 'echo b'; python3 -c 'print(1)'; exec >&3; echo first; cat log`,
        'first\na\nb\n1',
      ],
      [
        'PRIVATE=1; /skills/a/scripts/x.sh "1 2" --help; echo $?',
        '2 1 2 --help /skills/a/scripts/lib.sh \nleft with 3\n3',
      ],
      [`bash -euo pipefail -c 'echo $1; false; echo no' - yes; echo $?`, 'yes\n1'],
      ['echo -n in | /skills/a/scripts/x.py 1', "a\nb /skills/a/scripts/x.py 你好 ['1'] in"],
      [
        `export A=1; B=2 timeout 30 bash -c 'env C=3 python3 -uc "import os; print(*map(os.getenv, \\"ABC\\"))"'`,
        '1 2 3',
      ],
      [`echo /wA= | base64 -d > b; bash -c 'cat b' > c; { cat c; } > d; for i in 1; do cat d; done | base64`, '/wA='],
      [
        '(echo x > /skills/a/new) 2>/dev/null; echo $?; grep -qs x none; echo a b | xargs -n1 echo | cat /dev/stdin',
        '1\na\nb',
      ],
      [
        'mkdir -p d/e; echo 1 > d/e/f; cp -r d /tmp/g; tar czf t.tgz d; rm -r d; tar xzf t.tgz; cat d/e/f /tmp/g/e/f',
        '1\n1',
      ],
      ['ln -s /skills/a s; cat s/scripts/lib.sh | wc -c; readlink -f s/scripts', '21\n/skills/a/scripts'],
      ['mkdir d; touch d/a.txt d/b; find d -name "*.txt" -delete; ls d', 'b'],
      [
        'mkdir k; ln -s k l; ln -s none m; rm l; rm -f m none; ls; rm -f /skills/a/SKILL.md 2>/dev/null; echo $?',
        'k\n1',
      ],
      [
        String.raw`printf 'a b\n$& c\n' | xargs -I{} echo "[{}]"; echo '"c d" e' | xargs -n1 echo`,
        '[a b]\n[$& c]\nc d\ne',
      ],
      [`seq 2 > f; seq 3 > g; awk 'NR == FNR { seen[$1]; next } !($1 in seen)' f g`, '3'],
      [`awk 'function f(a, k) { for (k in a) print k } BEGIN { b["x"] = 1; f(b) }'`, 'x'],
      ['echo a > f; sed -i.bak s/a/b/ f; cat f f.bak', 'b\na'],
      [String.raw`printf 'a\nB\n' | sort > f; echo a | comm -12 f -; jq -nc '["a", "B"] | sort'`, 'a\n["B","a"]'],
      [
        String.raw`printf '  9 a\n 10 b\n' | sort -k1,1nr; printf 'a x 2\nb x 1\n' | sort -k2`,
        ' 10 b\n  9 a\nb x 1\na x 2',
      ],
      [String.raw`printf 'a,10\nb,9\n' | sort -t, -k2n,2`, 'b,9\na,10'],
      ['n=1; echo $((n <<= 32)) $((1 << 40)) $((0xFFFFFFFF & 0xFFFFFFFF))', '4294967296 1099511627776 4294967295'],
      [
        `trap 'echo last' EXIT; (v=own; trap 'echo $v' EXIT; exit 2); echo $? $(trap 'echo é' EXIT; echo 你); (trap 'echo no' EXIT; trap EXIT)`,
        'own\n2 你 é\nlast',
      ],
      [`unset USER; bash -c 'set -- "a b"; printf "[%s]" "$USER" $1'`, '[][a][b]'],
      [`cd /usr/bin; python3 -c 'import sysconfig, zoneinfo; print("stdlib" in sysconfig.get_paths())'`, 'True'],
      [
        `awk 'BEGIN { a["s"] = ""; print (a["x"] == 0), (n == 0), (a["s"] == 0), length(a), length("abc") }'`,
        '1 1 0 2 3',
      ],
      [String.raw`printf '\xef\xbb\xbfa' > f; base64 f`, '77u/YQ=='],
      [`unset USER; timeout 30 bash -c 'echo "[$USER]"'`, '[]'],
      [`seq 150000 | awk '{ sum += $1 } END { print sum }'`, '11250075000'],
      [
        `python3 - <<'END'
import os, pathlib, shutil, tempfile, zipfile
folder = tempfile.mkdtemp()
pathlib.Path(folder, "big").write_bytes(b"x" * 9_000_000)
shutil.move(folder, "moved")
with open("moved/big", "ab") as file: file.write(b"y")
print(zipfile.ZipFile(shutil.make_archive("z", "zip", "moved")).getinfo("big").file_size, os.path.abspath("z.zip"))
END`,
        '9000001 /workspace/z.zip',
      ],
    ])('runs `%s`', async (command, output) => {
      expect(await (await kit.shell()).output(command)).toBe(output);
    });
  },
);

describe('the embedded sandbox', () => {
  const limits = { SKILLHUB_SANDBOX_MEMORY_MIB: '256', SKILLHUB_SANDBOX_DISK_MIB: '4' };
  const kit = useSandbox('embedded', { SKILLHUB_SKILLS_DIR: skills, ...limits });
  const workspaceOf = ({ id }) => join(kit.hub.home, 'workspaces', `scratch-${id}`);

  it('has every program that it lists, and says why another is missing', async () => {
    const { programs } = await kit.hub.admin.call('sandboxStatus');
    const agent = await kit.shell();
    const tryAll = `for name in ${programs.join(' ')}; do [ $name = yes ] || $name --help </dev/null 2>&1; done > all`;
    expect(
      await agent.output(`${tryAll}; grep -E 'not found\\.|Cannot find|is not (defined|a function)' all || true`),
    ).toBe('');
    expect(await agent.output(`sqlite3 db 'create table t as select 7'; sqlite3 db 'select * from t'`)).toBe('7');
    expect((await agent.run('git status')).text).toMatch(/git: command not found.*embedded shell.*bubblewrap/);
    expect((await agent.run('python3 -c "import requests"')).text).toContain('no packages');
  });

  it('passes nothing from one command to the next', async () => {
    const agent = await kit.shell();
    await agent.output(`f() { :; }; alias ls=no; trap 'echo trap' EXIT; set -u; export A=1; echo in | cat /dev/stdin`);
    expect(await agent.output('type -t f; alias; cat /dev/stdin; echo "[$A]"')).toBe('[]');
  });

  it('keeps what was printed before a kill, and answers meanwhile', async () => {
    const agent = await kit.shell();
    const code = `import os
print(3)
open("up", "w")
while os.listdir("."): pass
kept = [b"x" * 10**7 for _ in range(40)]
while 1: pass`;
    await agent.output(`echo '${code}' > /tmp/hog.py`);
    const running = agent.run(`echo 1; bash -c 'echo 2; python3 /tmp/hog.py'`);
    await expect.poll(() => existsSync(join(workspaceOf(agent), 'up'))).toBe(true);
    expect(await (await kit.shell()).output('echo other')).toBe('other');
    rmSync(join(workspaceOf(agent), 'up'));
    expect((await running).text).toMatch(/^1\n2\n3\n.*memory limit/);
  });

  it("holds Python to the disk limit, and to `timeout`'s", async () => {
    const agent = await kit.shell();
    const python = async (code) => (await agent.run(`python3 -c '${code}'`)).text;
    expect(
      await python(
        'import tempfile; kept = [tempfile.TemporaryFile() for _ in range(9)]\nfor f in kept: f.write(b"x" * 10**6)',
      ),
    ).toContain('disk limit');
    expect(await agent.output(`timeout 1 python3 -c 'while 1: pass'; echo $?`)).toBe('124');
  });

  it.runIf(hasProgram('mkfifo'))('follows no link that it finds to the host, and waits on no pipe', async () => {
    const [agent, outside] = [await kit.shell(), scratchFolder()];
    writeFiles(outside, { 'host.txt': 'private' });
    await agent.output('true');
    const links = {
      whole: outside,
      climbing: `../../../../../../../../..${outside}`,
      skill: '/skills/a',
      loop: 'loop',
    };
    for (const [name, target] of Object.entries(links)) symlinkSync(target, join(workspaceOf(agent), name));
    execFileSync('mkfifo', [join(workspaceOf(agent), 'pipe')]);

    const paths = 'whole/host.txt climbing/host.txt whole/new skill/SKILL.md loop pipe';
    const { text } =
      await agent.run(`for path in ${paths}; do cat $path; echo x > $path; ln $path hard && echo x > hard; done
      python3 -c 'import sys
for path in sys.argv[1:]:
  for mode in "rw":
    try: print(open(path, mode).read())
    except OSError as error: print(error)' ${paths}`);
    expect(text).toMatch(/Body of a[^]*Body of a[^]*Exit code: 0/);
    expect(text).not.toMatch(new RegExp(`private|${kit.hub.home}`));
    expect([readdirSync(outside), readFileSync(join(outside, 'host.txt'), 'utf8')]).toEqual([['host.txt'], 'private']);
    expect(await agent.output('cat /skills/a/SKILL.md')).toContain('Body of a');
  });

  it.runIf(process.platform === 'linux' && hasProgram('ps'))(
    'leaves no process behind when the server crashes',
    async () => {
      const agent = await kit.shell();
      const cut = agent.run('touch up; while :; do :; done').catch(() => 'cut');
      await expect.poll(() => existsSync(join(workspaceOf(agent), 'up'))).toBe(true);
      const children = execFileSync('ps', ['-o', 'pid=', '--ppid', String(kit.hub.pid)], { encoding: 'utf8' }).match(
        /\d+/g,
      );
      await kit.hub.restart();
      expect(await cut).toBe('cut');
      const isAlive = (id) => existsSync(`/proc/${id}/exe`);
      await expect.poll(() => children.filter(isAlive)).toEqual([]);
    },
  );
});
