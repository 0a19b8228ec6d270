import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from './scratch';

/** A new CA, and a certificate for 127.0.0.1 that it issued. All are PEM. */
export function testCertificate(): Record<'ca' | 'key' | 'cert', string> {
  const cwd = scratchFolder();
  const make = (name: string, more = '') => {
    const command = `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2 -subj /CN=${name} -keyout ${name}.key -out ${name}.pem${more}`;
    execFileSync('openssl', command.split(' '), { cwd, stdio: 'pipe' });
  };
  make('ca');
  make('host', ' -CA ca.pem -CAkey ca.key -addext subjectAltName=IP:127.0.0.1 -addext basicConstraints=CA:FALSE');
  const read = (file: string) => readFileSync(join(cwd, file), 'utf8');
  return { ca: read('ca.pem'), key: read('host.key'), cert: read('host.pem') };
}
