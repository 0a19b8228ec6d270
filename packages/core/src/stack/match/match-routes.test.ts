import { conceptVector, scratchFolder } from '@skillhub/testkit';
import { expect, test, vi } from 'vitest';
import { SearchIndex } from '../../search/search-index';
import { matchRoutes } from './match-routes';

const skill = (name, summary, body = '') => ({ key: name, name, summary, tags: [], body });
const route = (intent, primary, examples = []) => ({ intent, examples, description: primary.summary, primary });
const ROUTES = [
  route('write the weekly report', skill('status', 'Turns notes on progress into a status update.')),
  route('make slides for a talk', skill('deck', 'Builds PowerPoint decks.', 'Add speaker notes. '.repeat(20))),
  route('翻译技术文档', skill('fanyi', '保留术语和格式。')),
  route('review a pull request', skill('critic', 'Reads a diff.'), ['look over my branch before I merge']),
  route('repair a car', skill('garage', 'Finds faults in engines.')),
];

function open(routes = ROUTES) {
  const index = new SearchIndex({ entryOf: (each) => each, bodyOf: async ({ body }) => body }, scratchFolder());
  index.follow(new Set(routes.map(({ primary }) => primary)));
  return index;
}

test.each([
  ['Write the weekly report!', 0],
  ["It's Friday, can you draft my weekly report?", 0],
  ['I need a status update on our progress', 0],
  ['帮我写一下这周的周报', 0],
  ['turn this into a PowerPoint deck', 1],
  ['put together a presentation', 1],
  ['做一份演示文稿', 1],
  ['fill in the speaker notes', 1],
  ['translate this technical document', 2],
  ['請把這份技術文檔翻譯一下', 2],
  ['what is wrong with these engines?', 4],
  ['is my branch ready to merge?', 3],
])('%j fits route %i', async (request, at) => {
  expect(await matchRoutes(ROUTES, request, open())).toEqual([at]);
});

test.each([
  '',
  'hello',
  'go on',
  'write',
  'write a poem about the sea',
  'what is the weather report for Paris?',
  'make me a sandwich',
  'a film review of Casablanca',
  '今天天气怎么样',
])('%j fits no route', async (request) => {
  expect(await matchRoutes(ROUTES, request, open())).toEqual([]);
});

test('routes that fit alike are all given, unless the request is the wording of one', async () => {
  const routes = [
    route('convert a file to PDF', skill('a', 'One.')),
    route('convert a file to Word', skill('b', 'Two.')),
    route('convert a file to PDF quickly', skill('c', 'Three.')),
  ];
  expect((await matchRoutes(routes, 'please convert this file', open(routes))).sort()).toEqual([0, 1, 2]);
  expect(await matchRoutes(routes, 'Convert a file to PDF.', open(routes))).toEqual([0]);
  expect(await matchRoutes(routes, 'convert my file into Word format', open(routes))).toEqual([1]);
});

test('with a model, a request that shares no word fits, and an unrelated one still does not', async () => {
  const index = open();
  expect(await matchRoutes(ROUTES, 'overhaul my jalopy', index)).toEqual([]);
  index.useEmbedder({
    id: 'model',
    embed: async (texts) => texts.map((text) => Float32Array.from(conceptVector(text))),
  });
  await vi.waitFor(() => expect(index.indexing).toBe(false), 10_000);
  expect(await matchRoutes(ROUTES, 'overhaul my jalopy', index)).toEqual([4]);
  expect(await matchRoutes(ROUTES, 'sourdough baguette', index)).toEqual([]);
});
