import { StreamLanguage } from '@codemirror/language';
import type { Extension } from '@codemirror/state';

async function markdown() {
  const [{ markdownLanguage }, { yamlFrontmatter }] = await Promise.all([
    import('@codemirror/lang-markdown'),
    import('@codemirror/lang-yaml'),
  ]);
  return yamlFrontmatter({ content: markdownLanguage });
}

const LANGUAGES: [RegExp, () => Promise<Extension>][] = [
  [/\.(md|markdown)$/i, markdown],
  [/\.ya?ml$/i, async () => (await import('@codemirror/lang-yaml')).yaml()],
  [/\.py$/i, async () => StreamLanguage.define((await import('@codemirror/legacy-modes/mode/python')).python)],
  [/\.(ba|z)?sh$/i, async () => StreamLanguage.define((await import('@codemirror/legacy-modes/mode/shell')).shell)],
  [
    /\.([cm]?[jt]s|json)$/i,
    async () => StreamLanguage.define((await import('@codemirror/legacy-modes/mode/javascript')).typescript),
  ],
];

/** The colouring for a file. One that is unknown, or fails to load, stays plain. */
export const loadLanguage = async (path: string): Promise<Extension> =>
  LANGUAGES.find(([pattern]) => pattern.test(path))?.[1]().catch(() => []) ?? [];
