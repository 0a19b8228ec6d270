import { ACTORS, MeaningService, ModelChoice, runningServer } from '@skillhub/backend';
import { fail } from './fail';
import { currentSettings, withExistingHub, withHub } from './run-command';

const STEPS: Partial<Record<string, string>> = {
  downloading: 'Downloading the model',
  installing: 'Installing its runtime',
  loading: 'Trying the model',
};

/** Stores the choice only once the model has worked. A running server then finds all that it needs in the cache. */
export async function turnOn(model: string, { url }: { url?: string }): Promise<void> {
  try {
    const choice = await withHub(async (hub) => {
      const choices = await hub.get(ModelChoice);
      const wanted = await choices.read({ model, url, apiKey: process.env.SKILLHUB_EMBEDDING_KEY || undefined });
      await (await hub.get(MeaningService)).try(wanted, progressPrinter());
      await choices.save(wanted, ACTORS.command);
      return wanted;
    });
    const settings = currentSettings();
    const when = (await runningServer(settings)) ? 'is doing so now' : `of ${settings.home} does so when it starts`;
    console.log(
      `Search by meaning is on, with ${choice.model}. Skills are indexed in the background: the server ${when}.`,
    );
    if (choice.url) console.log(`Skills' text and search requests are sent to ${new URL(choice.url).host}.`);
  } catch (error) {
    fail('Search by meaning was not turned on', error);
  }
}

export async function turnOff(): Promise<void> {
  try {
    await withExistingHub(async (hub) => (await hub.get(ModelChoice)).save(undefined, ACTORS.command));
    console.log('Search by meaning is off. Word search carries on.');
  } catch (error) {
    fail('Search by meaning was not turned off', error);
  }
}

/** A line for each step, and for each tenth of the download. */
function progressPrinter() {
  let last = '';
  return ({ state, done = 0, total }: { state: string; done?: number; total?: number }) => {
    const share = total ? `: ${Math.floor((done / total) * 10) * 10}% of ${Math.ceil(total / 1e6)} MB` : '…';
    const line = STEPS[state] && STEPS[state] + share;
    if (line && line !== last) console.error((last = line));
  };
}
