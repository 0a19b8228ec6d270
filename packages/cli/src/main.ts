#!/usr/bin/env node
import { Command, Option } from 'commander';
import { EMBEDDING_MODELS } from '@skillhub/contract/embedding-models';
import { version } from '../../../package.json';
import type { GateOptions } from './gate';

const SERVE_HELP = `
Settings come from the environment. The usual ones:
  SKILLHUB_HOME            Where data is kept (./.skillhub)
  SKILLHUB_HOST, _PORT     Where to listen (127.0.0.1, 8003)
  SKILLHUB_PUBLIC_URL      The address that people use, if it is not a loopback one
  SKILLHUB_ADMIN_PASSWORD  Creates the user "admin" at first start; otherwise a set-up link is printed
  SKILLHUB_SKILLS_DIR      Watched folders of hand-written skills (the bundled one, and ./skills)
  SKILLHUB_GIT_HOSTS       Git origins to allow beside the big public forges
  SKILLHUB_DATABASE_URL    mysql://… in place of the embedded SQLite`;

const RESET_HELP = `
It asks for the password, or reads it from the first line of standard input.
Run it with the server's SKILLHUB_HOME or SKILLHUB_DATABASE_URL.`;

const RESTORE_HELP = `
Run it with the server's SKILLHUB_HOME. If that server is running, the restore goes through it, and needs SKILLHUB_TOKEN
(an admin's API token) or SKILLHUB_ADMIN_PASSWORD.

Exit codes:
  0  The library has every skill of the lock file, but for those that watched folders give
  1  Something failed, did not match its fingerprint, or met another skill of its name
  2  Nothing failed, but a skill is held, lacks its edits, or has no source to fetch`;

const EMBEDDINGS_HELP = `
Run it with the server's SKILLHUB_HOME or SKILLHUB_DATABASE_URL. A running server follows within a second.
An endpoint's key is read from SKILLHUB_EMBEDDING_KEY. HF_ENDPOINT names a mirror of Hugging Face.`;

const GATE_HELP = `
Exit codes:
  0  ready: the plan is printed
  1  The gate could not be run
  2  needs-route: no route fits, or several fit alike
  3  blocked: each skill at fault is named`;

/** For an option that may be repeated, or list names between commas. */
const names = (typed: string, before: string[] = []) => [
  ...before,
  ...typed.split(/[,，\n]/).flatMap((name) => name.trim() || []),
];

const program = new Command('skillhub').description("A self-hosted home for a team's Agent Skills.").version(version);

program
  .command('serve')
  .description('serve the API and the console on one port')
  .addHelpText('after', SERVE_HELP)
  .action(async () => (await import('./serve')).serve());

program
  .command('reset-password')
  .description("set a user's password and end their log-ins, whether or not the server is running")
  .argument('<user>', 'the user name')
  .option('--generate', 'make up a password and print it')
  .addHelpText('after', RESET_HELP)
  .action(async (user: string, options: { generate?: boolean }) =>
    (await import('./reset-password')).resetPassword(user, options),
  );

program
  .command('restore')
  .description('fetch the skills that a lock file lists, and verify their fingerprints')
  .argument('[lock-file]', 'by default, lock.json in the home folder')
  .option('--server <url>', 'restore into the server at this address')
  .option('--json', 'print the results as JSON')
  .addHelpText('after', RESTORE_HELP)
  .action(async (file: string | undefined, options: { server?: string; json?: boolean }) =>
    (await import('./restore')).restore(file, options),
  );

/** A command that is a client of a running server. */
const remote = (name: string) =>
  program
    .command(name)
    .addOption(
      new Option('--server <url>', "the server's address").env('SKILLHUB_URL').default('http://127.0.0.1:8003'),
    )
    .addOption(new Option('--token <token>', 'an API token').env('SKILLHUB_TOKEN'));

remote('gate')
  .description("ask which of a stack's skills a request needs, and whether they are all there")
  .argument('<stack>', 'its name or id')
  .argument('<request...>', 'what is asked for, or - to read that from standard input')
  .option('--require <names>', 'more skills that the request needs', names)
  .option('--available <names>', 'the skills that the host advertises', names)
  .option('--agent <agent>', 'judge the skills as this agent sees them')
  .option('--route <number>', 'take this candidate')
  .option('--json', 'print the result as JSON')
  .addHelpText('after', GATE_HELP)
  .action(async (stack: string, words: string[], options: GateOptions) =>
    (await import('./gate')).gate(stack, words, options),
  );

const embeddings = program.command('embeddings').description('turn search by meaning on or off');
embeddings.addHelpText('afterAll', EMBEDDINGS_HELP);

embeddings
  .command('on')
  .description('download a model, try it, and search with it')
  .argument('[model]', "a Hugging Face id, a folder, or with --url a model's name", EMBEDDING_MODELS.recommended.model)
  .option('--url <url>', 'use this OpenAI-compatible endpoint, and download nothing')
  .action(async (model: string, options: { url?: string }, command: Command) => {
    if (options.url && command.args.length === 0) command.error("error: --url needs the name of the endpoint's model");
    await (await import('./embeddings')).turnOn(model, options);
  });

embeddings
  .command('off')
  .description('search by words alone')
  .action(async () => (await import('./embeddings')).turnOff());

await program.parseAsync();
