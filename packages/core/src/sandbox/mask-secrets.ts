/** Hiding these would spoil ordinary output, and protect nothing. */
const ORDINARY = /^(?:.{0,3}|\d{4,5}|true|false|null|none)$/is;
/** For a line of a value, or an encoded form. */
const MIN_PART = 8;

/** Makes a function that hides these values, as they are and in the encodings that programs print by accident. */
export function secretMasker(secrets: readonly (readonly [name: string, value: string])[]): (text: string) => string {
  const names = new Map(secrets.flatMap(([name, value]) => formsOf(value).map((form) => [form, name] as const)));
  return (text) => {
    const spans: { start: number; end: number; name: string }[] = [];
    for (const [form, name] of names) {
      for (let start = text.indexOf(form); start >= 0; start = text.indexOf(form, start + form.length))
        spans.push({ start, end: start + form.length, name });
    }
    let [masked, done] = ['', 0];
    for (const { start, end, name } of spans.sort((a, b) => a.start - b.start || b.end - a.end)) {
      if (start >= done) masked += `${text.slice(done, start)}[secret ${name}]`;
      done = Math.max(done, end);
    }
    return masked + text.slice(done);
  };
}

function formsOf(value: string): string[] {
  if (ORDINARY.test(value)) return [];
  const bytes = Buffer.from(value);
  const hex = bytes.toString('hex');
  const parts = [
    ...value.split(/\r?\n/).map((line) => line.trim()),
    JSON.stringify(value).slice(1, -1),
    encodeURIComponent(bytes.toString()),
    hex,
    hex.toUpperCase(),
    // Base64 works in threes, so the value looks different at each offset, and its ends depend on its neighbours.
    ...[0, 1, 2].flatMap((skip) => {
      const whole = bytes.subarray(skip, skip + Math.floor((bytes.length - skip) / 3) * 3);
      return [whole.toString('base64'), whole.toString('base64url')];
    }),
    // As the base64 command prints it, in lines.
    ...(bytes
      .toString('base64')
      .replace(/.?=+$/, '')
      .match(/.{1,76}/g) ?? []),
  ];
  return [value, ...parts.filter((part) => part.length >= MIN_PART)];
}
