import type { RegistryServer } from './registry-server';
import { skillMd } from './scratch';

/** A SKILL.md that declares packages, each written as `<kind>:<package>`. */
export function skillWith(name: string, ...packages: string[]): string {
  const install = packages.map((entry) => {
    const [, kind = '', target] = /^(\w+):(.*)$/.exec(entry) ?? [];
    return { kind, [{ brew: 'formula', go: 'module', download: 'url' }[kind] ?? 'package']: target };
  });
  return skillMd(name, { extra: `metadata: ${JSON.stringify({ install })}` });
}

/** Versions 1.0.0 and 2.0.0 of `ink` for Node and `quill` for Python. Each exports its version, and its command prints that. */
export async function addSamplePackages(registry: RegistryServer): Promise<void> {
  for (const version of ['1.0.0', '2.0.0']) {
    const files = {
      'index.js': `exports.version = '${version}';`,
      'cli.js': "#!/usr/bin/env node\nconsole.log('ink', require('./index.js').version);",
    };
    await registry.addNode('ink', version, files, { bin: { ink: 'cli.js' } });
    const quill = `version = '${version}'\ndef main(): print('quill', version)\n`;
    registry.addWheel('quill', version, { 'quill.py': quill }, { commands: { quill: 'quill:main' } });
  }
}
