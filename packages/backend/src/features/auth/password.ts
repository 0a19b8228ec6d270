import { randomBytes, scrypt, timingSafeEqual } from 'node:crypto';

/** One of OWASP's equal-strength settings for scrypt; this one needs 32 MiB. */
const COST = [2 ** 15, 8, 3];

function derive(password: string, salt: string, [N, r, p]: number[]): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    const options = { N, r, p, maxmem: 2 ** 28 };
    scrypt(password.normalize('NFKC'), salt, 32, options, (error, key) => (error ? reject(error) : resolve(key)));
  });
}

/** `scrypt$<N,r,p>$<salt>$<key>`: the cost is stored, so it can be raised. */
export async function hashPassword(password: string): Promise<string> {
  const salt = randomBytes(16).toString('hex');
  return ['scrypt', COST.join(), salt, (await derive(password, salt, COST)).toString('hex')].join('$');
}

/** With no hash it takes as long, so that timing does not tell which users exist. */
export async function checkPassword(password: string, hash: string | undefined): Promise<boolean> {
  const [, cost = COST.join(), salt = '', key] = hash?.split('$') ?? [];
  const derived = await derive(password, salt, cost.split(',').map(Number));
  return key !== undefined && timingSafeEqual(derived, Buffer.from(key, 'hex'));
}
