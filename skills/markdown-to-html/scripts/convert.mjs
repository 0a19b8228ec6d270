#!/usr/bin/env node
// Turns a Markdown file into one HTML page that needs nothing else.
import { existsSync, readFileSync, realpathSync, statSync, writeFileSync } from 'node:fs';
import { basename, dirname, extname, resolve, sep } from 'node:path';
import { unescape } from 'node:querystring';
import { parseArgs } from 'node:util';
import { Marked } from 'marked';

const MAX_BYTES = 5 * 2 ** 20;
const PICTURES = { '.png': 'png', '.jpg': 'jpeg', '.jpeg': 'jpeg', '.gif': 'gif', '.webp': 'webp', '.svg': 'svg+xml' };
const FRONT_MATTER = /^\s*---[ \t]*\n([\w-]+:[^]*?)\n---[ \t]*(?:\n|$)/;
const POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:";

const escape = (text) => text.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);
const withoutTags = (html) => html.replace(/<[^>]*>/g, '');

function readText(file, encoding) {
  if (statSync(file).size > MAX_BYTES) throw new Error(`${file} is over the limit of 5 MiB.`);
  const bytes = readFileSync(file);
  const marked = { fffe: 'utf-16le', feff: 'utf-16be' }[bytes.toString('hex', 0, 2)];
  const text = new TextDecoder(marked ?? encoding).decode(bytes);
  if (/[\0\uFFFD]/.test(text) && (text.includes('\0') || !bytes.includes('\uFFFD')))
    throw new Error(`${file} is not ${encoding} text. Name its encoding, such as --encoding cp1252 or gb18030.`);
  return text.replace(/\r\n?/g, '\n');
}

/** Only from the document's own folder, so that a document cannot carry off other files. */
function readPicture(href, folder) {
  const file = resolve(folder, unescape(href));
  const type = PICTURES[extname(file).toLowerCase()];
  if (!type || !existsSync(file) || !realpathSync(file).startsWith(folder + sep)) return undefined;
  return `data:image/${type};base64,${readFileSync(file, 'base64')}`;
}

function render(markdown, folder) {
  const [headings, notes, taken] = [[], [], new Map()];
  const renderer = {
    html({ text, block }) {
      if (/^<br ?\/?>$/i.test(text)) return '<br>';
      if (/^<!--(?:(?!-->)[^])*-->\s*$/.test(text)) return '';
      return block ? `<pre>${escape(text)}</pre>\n` : escape(text);
    },
    // After a tag such as <kbd>, the library takes text for HTML that needs no escaping.
    text: ({ text, escaped }) => (escaped ? escape(text) : false),
    heading({ tokens, depth }) {
      const html = this.parser.parseInline(tokens);
      const text = withoutTags(html);
      const slug =
        text
          .toLowerCase()
          .replace(/&#?\w+;|[^\p{L}\p{M}\p{N} _-]/gu, '')
          .replaceAll(' ', '-') || 'section';
      const seen = taken.get(slug) ?? 0;
      taken.set(slug, seen + 1);
      const id = seen ? `${slug}-${seen}` : slug;
      headings.push({ id, text, depth });
      return `<h${depth} id="${id}">${html}</h${depth}>\n`;
    },
    link({ href, tokens }) {
      const isPlain = /^(?:https?:|mailto:|tel:|[^:&]*(?:[#/?]|$))/i.test(href) && !/^[^#/?]*&/.test(href);
      return isPlain ? false : this.parser.parseInline(tokens);
    },
    image({ href, text }) {
      if (/^https?:/i.test(href)) return `<a href="${escape(href)}">${escape(text || href)}</a>`;
      const source = href.startsWith('data:image/') ? href : readPicture(href, folder);
      if (source) return `<img src="${escape(source)}" alt="${escape(text)}">`;
      notes.push(`Note: the picture ${href} is not in the document's folder, and is left out.`);
      return escape(text);
    },
  };
  return { html: new Marked({ renderer }).parse(markdown), headings, notes };
}

function convert(input, output, { encoding, replace }) {
  if (existsSync(output) && (!replace || realpathSync(output) === realpathSync(input)))
    throw new Error(`${output} exists. Choose another name, or add --replace for an earlier result.`);
  const text = readText(input, encoding);
  if (!text.trim()) throw new Error(`${input} is empty.`);
  const [matter = '', fields = ''] = FRONT_MATTER.exec(text) ?? [];
  const { html, headings, notes } = render(text.slice(matter.length), realpathSync(dirname(input)));

  const named = /^title:[ \t]*(["']?)(.+?)\1[ \t]*$/m.exec(fields)?.[2];
  const first = headings.find(({ depth }) => depth === 1);
  const title = (named && escape(named)) ?? first?.text ?? escape(basename(input, extname(input)));
  const sections = headings.filter(({ depth }) => depth === 2);
  const links = sections.map(({ id, text }) => `<li><a href="#${id}">${text}</a></li>`);
  const contents = sections.length > 2 ? `<nav><ul>${links.join('')}</ul></nav>\n` : '';
  const page = `<!doctype html>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<title>${title}</title>
<style>${readFileSync(new URL('../assets/page.css', import.meta.url), 'utf8')}</style>
${named && !first ? `<h1>${title}</h1>\n` : ''}${html.replace('<h2 ', (start) => contents + start)}`;
  writeFileSync(output, page);
  console.log([`Wrote ${output}: ${headings.length} headings.`, ...notes].join('\n'));
}

try {
  const options = { encoding: { type: 'string', default: 'utf-8' }, replace: { type: 'boolean' } };
  const { values, positionals } = parseArgs({ options, allowPositionals: true });
  if (positionals.length !== 2)
    throw new Error('Usage: convert.mjs INPUT.md OUTPUT.html [--encoding NAME] [--replace]');
  convert(...positionals, values);
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
