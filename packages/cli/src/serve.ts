import { setFlagsFromString } from 'node:v8';
import { startServer } from '@skillhub/backend';
import { fail } from './fail';
import { currentSettings } from './run-command';

export async function serve(): Promise<void> {
  // On a large machine V8 lets garbage grow to four times the live heap, and a bulk job would leave it so.
  setFlagsFromString('--heap-growing-percent=30');
  try {
    const server = await startServer(currentSettings());
    let stopping: Promise<void> | undefined;
    // Under npm, one Ctrl-C arrives twice.
    for (const signal of ['SIGINT', 'SIGTERM'])
      process.on(signal, () => (stopping ??= server.stop().finally(() => process.exit())));
    const setup = server.setupUrl
      ? `\nOpen this one-time link to choose the admin's password:\n${server.setupUrl}`
      : '';
    if (server.restorable)
      console.log(`The library lacks ${server.restorable} of the lock file's skills. "skillhub restore" fetches them.`);
    console.log(`Neta SkillHub is ready at ${server.url}${setup}`);
  } catch (error) {
    fail('Neta SkillHub could not start', error);
  }
}
