import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { publicUrlOf, type Settings } from './settings';

const markerOf = ({ home }: Settings) => join(home, 'server.json');

/** Tells commands that a server runs on this home, and where. Gives the function that takes that back. */
export function markServer(settings: Settings, port: number): () => void {
  const direct = publicUrlOf({ ...settings, publicUrl: undefined }, port);
  const isLoopback = ['localhost', '127.0.0.1', '[::1]'].includes(new URL(direct).hostname);
  const url = isLoopback ? direct : publicUrlOf(settings, port);
  writeFileSync(markerOf(settings), JSON.stringify({ pid: process.pid, url }));
  return () => rmSync(markerOf(settings), { force: true });
}

/** The URL of the server that runs on this home, if one does. A crash leaves its marker behind. */
export async function runningServer(settings: Settings): Promise<string | undefined> {
  try {
    const { pid, url } = JSON.parse(readFileSync(markerOf(settings), 'utf8')) as { pid: number; url: string };
    process.kill(pid, 0);
    // Another process may have got that id since.
    return (await fetch(`${url}/health`, { signal: AbortSignal.timeout(30_000) })).ok ? url : undefined;
  } catch {
    return undefined;
  }
}
