export const usesCrlf = (text: string) => text.includes('\r\n') && !/(?<!\r)\n/.test(text);

/** A text's lines. Where line ends are mixed, each CR stays in its line, so that joining gives the same text. */
export const splitLines = (text: string) => text.split(lineEndOf(text));

export const lineEndOf = (text: string) => (usesCrlf(text) ? '\r\n' : '\n');
