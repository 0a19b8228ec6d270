const ENTRY = /^<skill><name>([^<]*)<\/name><description>([^<]*)<\/description><\/skill>$/gm;

const unescape = (text: string) => text.replaceAll('&lt;', '<').replaceAll('&gt;', '>').replaceAll('&amp;', '&');

/** Read from the prompt itself, so that it is cut exactly where the model's is. */
export function listedDescription(systemPrompt: string, skillName: string): string | null {
  const entry = [...systemPrompt.matchAll(ENTRY)].findLast(([, name = '']) => unescape(name) === skillName);
  return entry?.[2] === undefined ? null : unescape(entry[2]);
}
