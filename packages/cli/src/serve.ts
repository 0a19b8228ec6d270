import { startServer } from '@skillhub/backend';
import { fail } from './fail';
import { currentSettings } from './run-command';

export async function serve(): Promise<void> {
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
