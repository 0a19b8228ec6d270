import { chmodSync, existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const GITIGNORE = `# Only the lock file and the origins are meant for version control.
/*
!/.gitignore
!/lock.json
!/origins/
`;

export function prepareHome(home: string): void {
  mkdirSync(home, { recursive: true });
  chmodSync(home, 0o700);
  const ignore = join(home, '.gitignore');
  if (!existsSync(ignore)) writeFileSync(ignore, GITIGNORE);
}
