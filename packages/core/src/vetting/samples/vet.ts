import type { Vetting } from '@skillhub/contract';
import { parseTree } from '../../tree/prepare-revision';
import { vetTree } from '../vet-tree';

/** The body of a SKILL.md, or files by path. */
export type Sample = string | Record<string, string | Buffer>;

export const HEADER = '---\nname: sample\ndescription: A sample.\n---\n';

export function vet(sample: Sample): Vetting {
  const named = typeof sample === 'string' ? { 'SKILL.md': HEADER + sample } : { 'SKILL.md': HEADER, ...sample };
  const files = Object.entries(named).map(([path, text]) => ({ path, executable: false, bytes: Buffer.from(text) }));
  return vetTree(files, parseTree('sample', files).manifest);
}

export const seriousIn = (sample: Sample) => vet(sample).findings.filter((found) => found.severity === 'serious');

export const sh = (...lines: string[]): Sample => ({ 'scripts/run.sh': ['#!/bin/sh', ...lines, ''].join('\n') });
export const py = (...lines: string[]): Sample => ({ 'scripts/run.py': lines.join('\n') });
export const js = (...lines: string[]): Sample => ({ 'scripts/run.mjs': lines.join('\n') });
export const ps = (...lines: string[]): Sample => ({ 'scripts/run.ps1': lines.join('\n') });

/** Looks random and opens nothing. Keys are put together at run time so that the repository holds none. */
export function noise(length: number, alphabet = 'aB3dE5gH7jK9mN1pQ2sT4vW6yZ8cFiLoRuX'): string {
  return Array.from({ length }, (_, at) => alphabet[(at * at * 3 + at * 11 + (at >> 1)) % alphabet.length]).join('');
}

export const tagged = (text: string): string =>
  Array.from(text, (letter) => String.fromCodePoint(0xe0000 + letter.charCodeAt(0))).join('');
