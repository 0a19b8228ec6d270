import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { conceptVector, scratchFolder } from '@skillhub/testkit';
import fc from 'fast-check';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { SearchIndex } from './search-index';

const doc = (name, summary = '', body = '', tags = []) => ({
  key: JSON.stringify([name, summary, body]),
  name,
  summary,
  tags,
  body,
});

function open(docs, folder = scratchFolder()) {
  const [read, reported] = [[], []];
  const bodyOf = async ({ name, body }) => {
    read.push(name);
    if (body instanceof Error) throw body;
    return body;
  };
  const index = new SearchIndex({ entryOf: (each) => each, bodyOf, report: (doing) => reported.push(doing) }, folder);
  index.follow(docs);
  const hits = (text, options) => index.search(text, { limit: 100, ...options });
  const names = async (text, options) => (await hits(text, options)).map(({ item }) => item.name);
  return { index, folder, read, reported, hits, names };
}

const LIBRARY = [
  doc('deck', 'Build slides for a talk.'),
  doc('fanyi', '把文章翻译成别的语言，保留格式。'),
  doc('schema-change', 'Plan a database migration.', '# Rollback\nKeep a tombstone for each row.', ['postgres']),
  doc('résumé', 'Polish a CV for a C++ or A/B testing job.'),
  doc('help', 'What this can do.'),
];

describe('words', () => {
  test.each([
    ['a name', 'deck', 'deck'],
    ['a description, in another inflection', 'planning migrations', 'schema-change'],
    ['a tag', 'Postgres', 'schema-change'],
    ['the start of a word that no skill has whole', 'tomb', 'schema-change'],
    ['a heading', 'rollback', 'schema-change'],
    ['a body', 'tombstones', 'schema-change'],
    ['Chinese within a sentence', '请帮我保留格式', 'fanyi'],
    ['traditional characters', '別的語言', 'fanyi'],
    ['one character', '翻', 'fanyi'],
    ['an English skill by Chinese', '做一份演示文稿', 'deck'],
    ["an English skill by Taiwan's words", '資料庫', 'schema-change'],
    ['a Chinese skill by English', 'translating', 'fanyi'],
    ['full-width letters', 'ＳＬＩＤＥＳ', 'deck'],
    ['a word pasted with a soft hyphen', 'tomb\u00adstone', 'schema-change'],
    ['Chinese pasted with a zero-width space', '保\u200b留', 'fanyi'],
    ['a word without its accents', 'resume', 'résumé'],
    ['C++', 'c++', 'résumé'],
    ['A/B', 'ab', 'résumé'],
    ['a name that is a stop word', 'help', 'help'],
  ])('finds %s', async (_, query, name) => {
    expect(await open(LIBRARY).names(query)).toEqual([name]);
  });

  test.each(['', '  ?! ', 'zebra', 'can you help me with the zebra', '__proto__ constructor'])(
    '%j finds nothing',
    async (query) => {
      expect(await open(LIBRARY).names(query)).toEqual([]);
    },
  );

  test('a skill stays found at each letter of a word that is being typed', async () => {
    const { names } = open(LIBRARY);
    for (let length = 2; length <= 'migrations'.length; length++)
      expect(await names('migrations'.slice(0, length), { typing: true })).toEqual(['schema-change']);
    expect(await names('mig')).toEqual([]);
    expect(await names('mig ', { typing: true })).toEqual([]);
  });

  test("a query that is a skill's name puts that skill first", async () => {
    const rival = doc('review-code-well', 'Code review: review code, and code reviews.', 'code review '.repeat(50));
    expect(await open([rival, doc('code-review')]).names('Code review')).toEqual(['code-review', 'review-code-well']);
  });

  test('a skill in the other language outranks one in the same that has less of the request', async () => {
    const docs = [
      doc('a1', 'Print a document.'),
      doc('a2', '翻译文档。'),
      doc('a3', '打印合同。'),
      doc('a4', 'Review a contract.'),
    ];
    expect(await open(docs).names('translate this document')).toEqual(['a2', 'a1']);
    expect(await open(docs).names('审查合同')).toEqual(['a4', 'a3']);
  });

  test('a word counts most in a name, then in a description, then in a body, however short', async () => {
    const docs = [
      doc('a1', 'Other things.', 'E-mail.'),
      doc('a2', `Sorts email. ${'lorem '.repeat(20)}`),
      doc('email-sorter', 'Other.'),
    ];
    expect(await open(docs).names('emails')).toEqual(['email-sorter', 'a2', 'a1']);
  });

  test('words in one passage count for more than the same words far apart', async () => {
    const [start, gap] = ['lorem '.repeat(200), 'ipsum '.repeat(400)];
    const docs = [doc('apart', '', `${start}otter ${gap}badger`), doc('near', '', `${start}otter badger ${gap}`)];
    expect(await open(docs).names('badger otter')).toEqual(['near', 'apart']);
  });

  test('the limit counts only what is allowed', async () => {
    const docs = Array.from({ length: 300 }, (_, at) => doc(`s${at}`, 'otter', 'otter '.repeat(300 - at)));
    const allowed = ({ name }) => ['s298', 's299'].includes(name);
    expect((await open(docs).names('otter', { limit: 2, allowed })).sort()).toEqual(['s298', 's299']);
  });
});

describe('keeping up', () => {
  const many = Array.from({ length: 120 }, (_, at) => doc(`s${at}`, `word${at}`));

  test('a change reads only the skill that changed, and a restart reads only what was not saved', async () => {
    const first = open(many);
    await first.names('word1');
    const edited = many.with(7, doc('s7', 'otter'));
    first.index.follow(edited);
    expect([await first.names('otter'), await first.names('word7')]).toEqual([['s7'], []]);
    expect(first.read.slice(many.length)).toEqual(['s7']);

    const second = open(edited, first.folder);
    expect([await second.names('otter'), await second.names('word7'), await second.names('word8')]).toEqual([
      ['s7'],
      [],
      ['s8'],
    ]);
    expect(second.read).toEqual(['s7']);
  });

  test.each([
    ['cut short', (bytes) => bytes.subarray(0, 100)],
    ['altered', (bytes) => bytes.fill(7, 500, 510)],
    ['empty', () => ''],
  ])('a file that is %s is built again', async (_, damage) => {
    const { names, folder } = open(many);
    await names('word1');
    writeFileSync(join(folder, 'words'), damage(readFileSync(join(folder, 'words'))));
    const again = open(many, folder);
    expect(await again.names('word1')).toEqual(['s1']);
    expect(again.read).toHaveLength(many.length);
  });

  test('a file that another V8 wrote is built again', async () => {
    const { names, folder } = open(many);
    await names('word1');
    const versions = vi.spyOn(process, 'versions', 'get').mockReturnValue({ ...process.versions, v8: '1.0' });
    onTestFinished(() => versions.mockRestore());
    const again = open(many, folder);
    expect([await again.names('word1'), again.read.length]).toEqual([['s1'], many.length]);
  });

  test('closing ends the reading, and the next start goes on from there', async () => {
    let closing;
    const docs = many.with(40, {
      ...many[40],
      get body() {
        closing ??= first.index.close();
        return '';
      },
    });
    const first = open(docs);
    await first.names('word1');
    await closing;
    expect(first.read).toHaveLength(41);
    const second = open(many, first.folder);
    expect([await second.names('word1'), second.read.length]).toEqual([['s1'], many.length - 41]);
  });

  test('a folder that cannot be written is reported, and search works', async () => {
    const file = join(scratchFolder(), 'file');
    writeFileSync(file, '');
    const { names, reported } = open(LIBRARY, file);
    expect(await names('slides')).toEqual(['deck']);
    expect(reported).toEqual(['Indexing']);
  });

  test('a skill whose body cannot be read is found by the rest, and read again at the next change', async () => {
    const broken = { ...doc('broken', 'otter'), body: new Error('damaged') };
    const { index, names, reported } = open([broken, ...LIBRARY]);
    expect([await names('otter'), await names('slides')]).toEqual([['broken'], ['deck']]);
    expect(reported).toEqual(['Indexing "broken"']);
    index.follow([{ ...broken, body: 'badger' }]);
    expect(await names('badger')).toEqual(['broken']);
  });

  test('any history of changes and restarts ranks as a fresh index does', async () => {
    const text = fc
      .array(fc.constantFrom('otter', 'otters', 'badger', 'vole', 'the', '翻译', '数据库', 'é'), { maxLength: 60 })
      .map((words) => words.join(' '));
    const edit = fc.record({ at: fc.nat(129), summary: text, body: text, gone: fc.boolean(), restart: fc.boolean() });
    const history = fc.array(edit, { minLength: 1, maxLength: 12 });
    await fc.assert(
      fc.asyncProperty(history, text, fc.boolean(), async (edits, query, typing) => {
        const docs = [...many];
        let hub = open(many);
        await hub.hits('');
        for (const { at, summary, body, gone, restart } of edits) {
          docs[at] = gone ? undefined : doc(`s${at}`, summary, body);
          if (restart) hub = open([], hub.folder);
          hub.index.follow(docs.filter(Boolean));
          await hub.hits('');
        }
        expect(await hub.hits(query, { typing })).toEqual(await open(docs.filter(Boolean)).hits(query, { typing }));
      }),
      { seed: 6, numRuns: 40 },
    );
  });

  test('any text at all can be indexed and asked', async () => {
    await fc.assert(
      fc.asyncProperty(fc.string({ unit: 'binary' }), async (text) => {
        const hits = await open([doc('a1', `otter ${text}`, text)]).hits(`${text} otter`, { typing: true });
        expect(hits.map(({ score }) => score > 0 && score < Infinity)).toEqual([true]);
      }),
      { seed: 6, numRuns: 60 },
    );
  });
});

describe('meaning', () => {
  const GARAGE = [doc('garage', 'Repair a car.'), doc('bakery', 'Bake bread.'), doc('poison', 'Refused.')];
  async function withModel(vectorOf, folder, docs = GARAGE) {
    const hub = open(docs, folder);
    const sent = [];
    const embed = async (texts) => texts.map((text) => (sent.push(text), Float32Array.from(vectorOf(text))));
    hub.index.useEmbedder({ id: 'model', embed });
    await vi.waitFor(() => expect(hub.index.indexing).toBe(false), 10_000);
    return { ...hub, sent };
  }

  test('finds what is close in a library of three, and nothing for what is not', async () => {
    const { hits, names } = await withModel(conceptVector);
    expect(await hits('overhaul my jalopy')).toMatchObject([{ item: { name: 'garage' }, words: 0 }]);
    expect(await names('')).toEqual([]);
    expect(await names('overhaul my jalopy', { allowed: ({ name }) => name !== 'garage' })).toEqual([]);
  });

  test('only a damaged vector is made again after a restart', async () => {
    const { folder } = await withModel(conceptVector);
    const [model] = readdirSync(join(folder, 'vectors'));
    const [first, second] = readdirSync(join(folder, 'vectors', model)).map((name) =>
      join(folder, 'vectors', model, name),
    );
    writeFileSync(first, readFileSync(first).subarray(0, 20));
    rmSync(second);
    expect((await withModel(conceptVector, folder)).sent).toHaveLength(2);
  });

  test('a vector that was made without the body is not kept across a restart', async () => {
    const { folder } = await withModel(conceptVector, undefined, [{ ...GARAGE[0], body: new Error('No database.') }]);
    const { sent } = await withModel(conceptVector, folder, [{ ...GARAGE[0], body: 'Lift the bonnet.' }]);
    expect(sent).toEqual(['garage: Repair a car.', 'garage: Lift the bonnet.']);
  });

  test('vectors of another length under the same name are all made again', async () => {
    const { folder } = await withModel(conceptVector);
    const { index, names } = await withModel((text) => [1, ...conceptVector(text)], folder);
    expect(await names('jalopy')).toEqual([]);
    await vi.waitFor(() => expect(index.indexing).toBe(false), 10_000);
    expect(await names('jalopy')).toEqual(['garage']);
  });

  test('a folder that cannot be written is reported once, and is no fault of the model', async () => {
    const file = join(scratchFolder(), 'file');
    writeFileSync(file, '');
    const { index, names, reported } = await withModel(conceptVector, file);
    expect([index.progress.vectors.fault, await names('jalopy')]).toEqual([undefined, ['garage']]);
    expect(reported.sort()).toEqual(['Indexing', 'Saving vectors']);
  });

  const vectorsOf = (texts) => texts.map((text) => Float32Array.from(conceptVector(text)));
  function fakeTimers() {
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'], shouldAdvanceTime: true });
    onTestFinished(() => void vi.useRealTimers());
  }

  test('a skill that comes while a failed model is being tried again gets its vector', async () => {
    fakeTimers();
    const { index, names } = open(GARAGE);
    let calls = 0;
    async function embed(texts) {
      if (++calls === 1) throw new Error('Down.');
      if (calls === 2) {
        index.follow([...GARAGE, doc('orchard', 'Tend a garden.')]);
        await names('');
      }
      return vectorsOf(texts);
    }
    index.useEmbedder({ id: 'model', embed });
    await vi.waitFor(() => expect(index.progress.vectors.fault).toBe('Down.'), 10_000);
    await vi.advanceTimersByTimeAsync(15_000);
    await vi.waitFor(() => expect(index.progress.vectors).toEqual({ done: 4, total: 4, building: false }), 10_000);
  });

  test('one failed query does not keep the model out of searches until a long build ends', async () => {
    fakeTimers();
    const { index, names } = open(Array.from({ length: 100 }, (_, at) => doc(`s${at}`, 'Repair a car.')));
    const batches = [];
    async function embed(texts, role) {
      if (texts[0] === 'unlucky') throw new Error('Busy.');
      if (role === 'passage' && index.progress.vectors.done > 0) await new Promise((go) => batches.push(go));
      return vectorsOf(texts);
    }
    index.useEmbedder({ id: 'model', embed });
    await vi.waitFor(() => expect(batches).toHaveLength(1), 10_000);
    await names('unlucky');
    expect(index.progress.vectors.fault).toBe('Busy.');
    await vi.advanceTimersByTimeAsync(15_000);
    batches[0]();
    await vi.waitFor(() => expect(batches).toHaveLength(2), 10_000);
    expect(index.progress.vectors).toMatchObject({ fault: undefined, building: true });
  });

  test('a text that the model refuses holds up no other', async () => {
    fakeTimers();
    const { index, names } = await withModel((text) =>
      text.startsWith('poison') ? JSON.parse('') : conceptVector(text),
    );
    await vi.waitFor(async () => {
      await vi.advanceTimersByTimeAsync(15_000);
      expect(index.progress.vectors).toMatchObject({ done: 2, total: 3, fault: expect.any(String) });
    }, 10_000);
    expect(await names('jalopy')).toEqual(['garage']);
    index.useEmbedder(undefined);
  });
});
