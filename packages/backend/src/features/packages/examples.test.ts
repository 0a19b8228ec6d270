import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { canInstallPublicPackages, OWN_REGISTRIES, startHub, type Hub } from '@skillhub/testkit';

let hub: Hub;
let id: number;
beforeAll(async () => {
  hub = await startHub({ env: { ...OWN_REGISTRIES, SKILLHUB_SKILLS_DIR: '' } });
  ({ id } = await hub.admin.call('agentAdd', { name: 'clerk', skills: '*', tools: ['bash'] }));
});
afterAll(() => hub.stop());

async function run(input: string | Buffer, command: string) {
  const start = `cd "$(mktemp -d)"; base64 -d <<< '${Buffer.from(input).toString('base64')}' > in`;
  return (await hub.admin.call('agentTool', { id, name: 'bash', args: { command: `${start}; ${command}` } })).text;
}
const utf16 = (text: string) => Buffer.from(`\uFEFF${text}`, 'utf16le');

it('the bundled skills have no findings', async () => {
  for (const { id, name } of await hub.admin.call('skillMetas'))
    expect((await hub.admin.call('skillInfo', { id })).vetting.findings, name).toEqual([]);
});

describe.runIf(canInstallPublicPackages())('the bundled example', () => {
  beforeAll(async () => {
    for (const name of ['csv-to-xlsx', 'markdown-to-html'])
      expect(await hub.admin.call('skillInstallDeps', { name })).toMatchObject({ success: true });
  }, 180_000);

  describe('csv-to-xlsx', () => {
    const SHEET = `python3 -m zipfile -e out x && cat x/xl/worksheets/sheet1.xml`;
    /** Text is quoted; numbers and dates are not. */
    async function convert(input: string | Buffer, options = '') {
      const text = await run(input, `python3 /skills/csv-to-xlsx/scripts/convert.py in out ${options} && ${SHEET}`);
      const cells = [...text.matchAll(/<([tvf])(?: [^>]*)?>([^<]+)/g)].map(([, tag, cell]) =>
        tag === 't' ? `'${cell}'` : cell,
      );
      return { cells: cells.join(' '), said: text.split('<?xml')[0] };
    }
    const PLAIN = 'Item,Sum,Day\nCafé,1234.5,2030-01-31\nTea,-2,2030-02-01\n';

    it.each(
      Object.entries({
        plain: PLAIN,
        'a BOM, CRLF and empty rows': `\uFEFF${PLAIN}\n,,\n`.replaceAll('\n', '\r\n'),
        'UTF-16 and tabs': utf16(PLAIN.replaceAll(',', '\t')),
        'German Excel': 'sep=;\nItem;Sum;Day\nCafé;1.234,50 €;31.01.2030\nTea;-2,00 €;01.02.2030\n',
        'American Excel': 'Item,Sum,Day\nCafé,"$1,234.50",1/31/2030\nTea,($2.00),2/1/2030',
        'names of months': 'Item|Sum|Day\nCafé|1 234.5|31 Jan 2030\nTea|2.0-|February 1, 2030',
      }),
    )('reads a table with %s', async (_, input) => {
      expect((await convert(input)).cells).toBe("'Item' 'Sum' 'Day' 'Café' 1234.5 47514 'Tea' -2 47515");
    });

    it('keeps formulas, codes and long numbers as text, and a list with decimal commas in one column', async () => {
      const { cells } = await convert('a,b,c,d\n=1+1,007,12345678901234567,{=A1}\n@A1,12,1,+49301234567');
      expect(cells).toBe("'a' 'b' 'c' 'd' '=1+1' '007' '12345678901234567' '{=A1}' '@A1' '12' '1' '+49301234567'");
      expect((await convert('Price\n1,5\n2,25')).cells).toBe("'Price' 1.5 2.25");
    });

    it('does not guess at a number or a date, unless an option or another column settles it', async () => {
      const input = 'Sum;Day\n1.234;01/02/2030';
      expect(await convert(input)).toEqual({
        cells: "'Sum' 'Day' '1.234' '01/02/2030'",
        said: expect.stringMatching(/'1.234' on line 2.*--decimal.*\n.*'01\/02\/2030' on line 2.*--dates/),
      });
      expect((await convert(input, '--decimal comma --dates dmy')).cells).toBe("'Sum' 'Day' 1234 47515");
      expect((await convert('a;b\n1.234;0,5')).cells).toBe("'a' 'b' 1234 0.5");
    });

    it('names the cause of a refusal', async () => {
      const latin = Buffer.from(PLAIN, 'latin1');
      expect((await convert(latin)).said).toContain('Name its encoding');
      expect((await convert(latin, '--encoding cp1252')).cells).toContain("'Café'");
      expect((await convert('a,b\n1,"x\n2,y\n')).said).toContain('never closed');
      expect(await run(PLAIN, 'python3 /skills/csv-to-xlsx/scripts/convert.py in in --replace')).toContain('in exists');
    });
  });

  describe('markdown-to-html', () => {
    const convert = (input: string | Buffer, before = '') =>
      run(input, `${before} node /skills/markdown-to-html/scripts/convert.mjs in out && cat out`);
    const PLAIN = '---\ntitle: "Café"\n---\n## A\n## A\n## 计划\n\n*one*\n';

    it('makes the same page, with a title and contents, however the file was saved', async () => {
      const page = await convert(PLAIN);
      expect(page).toMatch(/<title>Café<\/title>[^]*<nav>.*"#a-1".*"#计划"[^]*<h2 id="a-1">[^]*<em>one<\/em>/);
      for (const input of [`\uFEFF${PLAIN.replaceAll('\n', '\r\n')}`, utf16(PLAIN)])
        expect(await convert(input)).toBe(page);
      expect(await convert(Buffer.from('Café', 'latin1'))).toContain('Name its encoding');
    });

    it("keeps HTML as text, drops links to scripts, and takes in only pictures of the document's folder", async () => {
      const links = '[a](javascript:x) [b](java&#115;cript&colon;x) [c](https://a.test/?a&b) [d](notes.md)';
      const input = `${links} <kbd><img src=x onerror=x </kbd> <b onclick=x>\n\n![in](my%20dot.png) ![out](../other.png)`;
      const page = await convert(input, 'printf dot > "my dot.png"; touch ../other.png;');
      expect(page.match(/<(?:a|b|img|kbd)\b[^>]*>/g)).toEqual([
        '<a href="https://a.test/?a&amp;b">',
        '<a href="notes.md">',
        '<img src="data:image/png;base64,ZG90" alt="in">',
      ]);
      expect(page).toContain('Note: the picture ../other.png');
    });
  });
});
