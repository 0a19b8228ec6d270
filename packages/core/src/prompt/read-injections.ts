import type { InjectionProblem, SkillFile } from '@skillhub/contract';
import type { Injection } from '../access/reach-of';
import type { Skill } from '../library/skill';
import { resolvePlaceholders } from '../sandbox/resolve-placeholders';
import { TimeSlicer } from '../time-slicer';
import { ownInstructions, type Reader } from '../tools/instructions-of';
import { ENTRY_FILE } from '../tree/paths';
import { block, quoted, skillBlock } from './blocks';

/** One file of an injected skill, or its instructions. */
export interface Piece extends Omit<Injection, 'files'> {
  path: string | undefined;
  /** With its tags. Nothing if it was not read, since it could not have fitted. */
  text: string | undefined;
  fits: boolean;
}

/** After this many that did not fit, no more are read. */
const MAX_TRIED = 50;
/** No encoding that is read takes more for a character. */
const BYTES_A_CHAR = 3;

const indexes = new WeakMap<readonly SkillFile[], Map<string, SkillFile>>();

/** By path in NFC, where a file that is spelled so comes first. */
function indexOf(files: readonly SkillFile[]): Map<string, SkillFile> {
  let index = indexes.get(files);
  if (!index) {
    index = new Map(files.map((file) => [file.path.normalize(), file]));
    for (const file of files) index.set(file.path, file);
    indexes.set(files, index);
  }
  return index;
}

/** Fills one budget in the order of the calls, with each piece whole or not at all. */
export class InjectionReader {
  readonly problems: InjectionProblem[] = [];
  chars = 0;
  private leftOut = 0;

  constructor(private readonly reader: Reader) {}

  /** With `labelled`, which keeps text inside an app's tags, each piece is marked with its skill and path. */
  async read(injections: readonly Injection[], labelled?: (text: string) => string): Promise<Piece[]> {
    const pieces: Piece[] = [];
    const slicer = new TimeSlicer();
    for (const { files, ...injection } of injections) {
      const { skill } = injection;
      for (const path of files.length ? files : [undefined]) {
        if (slicer.due) await slicer.pause();
        let content: string | null | undefined;
        if (this.leftOut < MAX_TRIED)
          content = path ? await this.fileText(skill, path) : await ownInstructions(skill, this.reader);
        if (content === null) continue;
        const label = ` skill=${quoted(skill.name)} path=${quoted(path ?? ENTRY_FILE)}`;
        const text =
          content === undefined
            ? undefined
            : labelled
              ? block('skill_file', [labelled(content)], label)
              : skillBlock({ name: skill.name, text: content });
        const fits = text !== undefined && text.length <= this.room;
        if (fits) this.chars += text.length;
        else this.leftOut++;
        pieces.push({ ...injection, path, text, fits });
      }
    }
    return pieces;
  }

  private get room(): number {
    return this.reader.agent.injectionBudget - this.chars;
  }

  /** A file's text; nothing if it cannot fit; or null, with a problem noted. */
  private async fileText(skill: Skill, path: string): Promise<string | null | undefined> {
    const { store } = this.reader;
    const files = await store.files(skill);
    const file = indexOf(files).get(path);
    if (file && file.size > BYTES_A_CHAR * this.room) return undefined;
    const text = file && (await store.text(file));
    if (text !== undefined) return resolvePlaceholders(text.replace(/\r\n?/g, '\n').trim(), skill, files);
    const message = `The file ${quoted(path)} of the skill ${quoted(skill.name)} is ${file ? 'not text in UTF-8 or UTF-16' : 'missing'}.`;
    this.problems.push({ kind: 'no-file', skill: skill.name, subjects: [path], message });
    return null;
  }
}
