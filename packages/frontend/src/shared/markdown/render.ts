import MarkdownIt from 'markdown-it';
import { highlight } from './highlight';
import { isWebLink } from './links';

const markdown = new MarkdownIt({ html: false, linkify: true, highlight });
const { escapeHtml } = markdown.utils;

// Else a file name such as setup.py becomes a link to a site in Paraguay.
markdown.linkify.set({ fuzzyLink: false });

// Only a web link gets an href. The view decides where any other leads.
markdown.renderer.rules.link_open = (tokens, index) => {
  const href = String(tokens[index]?.attrGet('href') ?? '');
  return isWebLink(href)
    ? `<a href="${escapeHtml(href)}" target="_blank" rel="noopener noreferrer">`
    : `<a data-link="${escapeHtml(href)}" role="link" tabindex="0">`;
};

// Loading an image would tell its host who reads the text, and could carry data out in its address.
markdown.renderer.rules.image = (tokens, index) => {
  const source = String(tokens[index]?.attrGet('src') ?? '');
  return `<span class="image" title="${escapeHtml(source)}">${escapeHtml(tokens[index]?.content || source)}</span>`;
};

/** HTML that is safe to insert, whatever the text: raw HTML is escaped, and nothing is fetched. */
export const renderMarkdown = (text: string) => markdown.render(text);
