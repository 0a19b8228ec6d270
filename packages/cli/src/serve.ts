import { fileURLToPath } from 'node:url';
import { readSettings, startServer } from '@skillhub/backend';

/** This runs from `dist/`, which is at the package's root. */
const PACKAGE_ROOT = fileURLToPath(new URL('..', import.meta.url));

export async function serve(): Promise<void> {
  try {
    const server = await startServer(readSettings(process.env, PACKAGE_ROOT));
    let stopping: Promise<void> | undefined;
    // Under npm, one Ctrl-C arrives twice.
    for (const signal of ['SIGINT', 'SIGTERM'])
      process.on(signal, () => (stopping ??= server.stop().finally(() => process.exit())));
    const setup = server.setupUrl
      ? `\nOpen this one-time link to choose the admin's password:\n${server.setupUrl}`
      : '';
    console.log(`Neta SkillHub is ready at ${server.url}${setup}`);
  } catch (error) {
    const { message, hint, code } = error as { message: string; hint?: string; code?: string };
    console.error(`Neta SkillHub could not start: ${[message || code, hint].filter(Boolean).join(' ')}`);
    process.exit(1);
  }
}
