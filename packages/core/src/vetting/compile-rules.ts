import { TimeSlicer } from '../time-slicer';
import { has } from './pattern';
import { RULES } from './scan-rules';

/** Compiles the rules' patterns while a server is idle, so that its first install does not have to. */
export async function compileRules(): Promise<void> {
  const slicer = new TimeSlicer();
  for (const { hint, pattern } of RULES) {
    if (slicer.due) await slicer.pause();
    has(hint ?? pattern, '');
  }
}
