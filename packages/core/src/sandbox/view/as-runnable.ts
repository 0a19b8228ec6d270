export const isShellScript = (path: string): boolean => /\.(?:ba)?sh$/i.test(path);

/** A script saved on Windows starts with a byte order mark or ends its lines in CR, and neither Linux nor bash takes that. */
export function asRunnable(path: string, bytes: Buffer): { bytes: Buffer; hasShebang: boolean } {
  const hasShebang = /^(?:\xEF\xBB\xBF)?#!/.test(bytes.toString('latin1', 0, 5));
  if ((!hasShebang && !isShellScript(path)) || bytes.includes(0)) return { bytes, hasShebang };
  const text = bytes.toString('latin1').replace(/^\xEF\xBB\xBF/, '');
  // A CR further on in a script with plain line ends is data.
  const mended = /^[^\n]*\r\n/.test(text) ? text.replaceAll('\r\n', '\n') : text;
  return { bytes: Buffer.from(mended, 'latin1'), hasShebang };
}
