import { createCipheriv, createDecipheriv, randomBytes, scryptSync } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Config, Singleton } from '@midwayjs/core';
import writeFileAtomic from 'write-file-atomic';
import { HubError } from '@skillhub/contract';
import type { Settings } from './settings';

const CIPHER = 'aes-256-gcm';
const NONCE_BYTES = 12;
const TAG_BYTES = 16;

/** Encrypts credentials for storage, as base64 of nonce, tag and ciphertext. */
@Singleton()
export class SecretBox {
  @Config('hub') private settings!: Settings;
  private derived: Buffer | undefined;

  seal(secret: string): string {
    const nonce = randomBytes(NONCE_BYTES);
    const cipher = createCipheriv(CIPHER, this.key, nonce);
    const body = Buffer.concat([cipher.update(secret), cipher.final()]);
    return Buffer.concat([nonce, cipher.getAuthTag(), body]).toString('base64');
  }

  open(sealed: string): string {
    const bytes = Buffer.from(sealed, 'base64');
    try {
      const decipher = createDecipheriv(CIPHER, this.key, bytes.subarray(0, NONCE_BYTES));
      decipher.setAuthTag(bytes.subarray(NONCE_BYTES, NONCE_BYTES + TAG_BYTES));
      return Buffer.concat([decipher.update(bytes.subarray(NONCE_BYTES + TAG_BYTES)), decipher.final()]).toString();
    } catch (cause) {
      throw new HubError('KEY_UNREADABLE', "A stored key cannot be decrypted: the server's secret has changed.", {
        hint: 'Restore SKILLHUB_SECRET or the secret.key file, or enter the key again.',
        cause,
      });
    }
  }

  private get key(): Buffer {
    return (this.derived ??= scryptSync(this.settings.secret ?? this.storedSecret(), 'neta-skillhub', 32));
  }

  private storedSecret(): string {
    const file = join(this.settings.home, 'secret.key');
    if (!existsSync(file)) writeFileAtomic.sync(file, `${randomBytes(32).toString('hex')}\n`, { mode: 0o600 });
    return readFileSync(file, 'utf8').trim();
  }
}
