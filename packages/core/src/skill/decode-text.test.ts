import { expect, test } from 'vitest';
import { decodeText } from './decode-text';

test('a BOM picks the encoding and is not part of the text', () => {
  const utf16 = () => Buffer.from('\uFEFF茶 🍵', 'utf16le');
  for (const bytes of [Buffer.from('茶 🍵'), Buffer.from('\uFEFF茶 🍵'), utf16(), utf16().swap16()]) {
    expect(decodeText(bytes)).toBe('茶 🍵');
  }
});

test('invalid bytes and NUL are not text, and leave no trace on the next call', () => {
  for (const bytes of [
    [0xe8, 0x8c],
    [0x61, 0x00],
    [0xff, 0xfe, 0x61],
    [0xff, 0xfe, 0x00, 0xd8],
  ]) {
    expect(decodeText(Uint8Array.from(bytes))).toBeUndefined();
    expect(decodeText(new Uint8Array())).toBe('');
  }
});
