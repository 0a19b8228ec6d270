import { randomBytes } from 'node:crypto';
import { createInterface } from 'node:readline';
import askHidden from '@inquirer/password';
import { ApiTokenService, PasswordService, UserService } from '@skillhub/backend';
import { HubError, LIMITS } from '@skillhub/contract';
import { fail } from './fail';
import { WHERE, withExistingHub } from './run-command';

export async function resetPassword(username: string, { generate }: { generate?: boolean }): Promise<void> {
  try {
    await withExistingHub(async (hub) => {
      const users = await hub.get(UserService);
      const user = await users.named(username);
      if (!user) {
        const admins = (await users.list()).flatMap((each) => (each.role === 'admin' ? each.username : []));
        const hint = admins.length ? `The admins are: ${admins.join(', ')}.` : `This database has no users. ${WHERE}`;
        throw new HubError('NOT_FOUND', `There is no user named "${username}".`, { hint });
      }
      const password = generate ? randomBytes(15).toString('base64url') : await readPassword();
      await (await hub.get(PasswordService)).reset(user.id, password);

      // Standard output holds the password alone, for a script to take.
      if (generate) console.log(password);
      console.error(`The password of ${user.username} is reset, and their log-ins are ended.`);
      if (user.disabled) console.error('The account is disabled, and stays so until an admin enables it.');
      const tokens = (await (await hub.get(ApiTokenService)).list(user.id)).filter(({ state }) => state !== 'expired');
      if (tokens.length) console.error(`Their API tokens are kept: ${tokens.map(({ name }) => name).join(', ')}.`);
    });
  } catch (error) {
    fail('The password was not reset', error);
  }
}

async function readPassword(): Promise<string> {
  if (process.stdin.isTTY) return askTwice();
  for await (const line of createInterface({ input: process.stdin })) {
    process.stdin.destroy();
    return line;
  }
  throw new HubError('VALIDATION', 'Standard input is empty.', { hint: 'Pipe the password in, or use --generate.' });
}

async function askTwice(): Promise<string> {
  const validate = (typed: string) =>
    typed.length >= LIMITS.passwordChars || `At least ${LIMITS.passwordChars} characters.`;
  const terminal = { output: process.stderr };
  const password = await askHidden({ message: 'New password:', validate }, terminal);
  if (password === (await askHidden({ message: 'Repeat it:' }, terminal))) return password;
  throw new HubError('VALIDATION', 'The two passwords differ.');
}
