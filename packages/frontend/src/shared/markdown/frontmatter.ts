/** The text after the frontmatter, for a preview. Reading the frontmatter is the server's job. */
export const withoutFrontmatter = (text: string) =>
  text.replace(/^\uFEFF?---[ \t]*\r?\n(?:[^]*?\n)??---[ \t]*(?:\r?\n|$)/, '');
