import type { PlanStep } from '@skillhub/contract';
import { unique } from '../../../skill/text';
import { boundaryOf, outputOf } from '../read-step';
import { reason } from '../reason';
import type { Combination, Found } from './combination';

const FORMATS = Object.entries({
  CSV: /\b[ct]sv\b/i,
  JSON: /\bjsonl?\b/i,
  YAML: /\bya?ml\b/i,
  XML: /\bxml\b/i,
  HTML: /\bhtml\b/i,
  Markdown: /\bmarkdown\b|\.md\b/i,
  PDF: /\bpdfs?\b/i,
  Word: /\bdocx?\b|\bword (?:doc|file|文)/i,
  Excel: /\bxlsx?\b|\bexcel\b/i,
  PowerPoint: /\bpptx?\b|\bpowerpoint\b/i,
  PNG: /\bpng\b/i,
  SVG: /\bsvg\b/i,
  LaTeX: /\blatex\b/i,
  Parquet: /\bparquet\b/i,
});

const formatsIn = (text = '') => FORMATS.flatMap(([format, pattern]) => (pattern.test(text) ? format : []));

/** The numbers of the steps whose output it takes. */
export const sourcesOf = ({ step, number }: { step: PlanStep; number: number }): number[] => step.after ?? [number - 1];

/** Only where both steps name their formats, and the later skill does not speak of what it gets. */
export function* dataFormat({ steps }: Combination): Generator<Found> {
  const known = (at?: Combination['steps'][number]) => formatsIn(at?.primary?.contender.skill.manifest.description);
  for (const to of steps)
    for (const from of steps.filter(({ number }) => sourcesOf(to).includes(number))) {
      const [gives, takes] = [formatsIn(outputOf(from.step)), formatsIn(to.step.input)];
      const isBridged =
        gives.some((format) => [...takes, ...known(to)].includes(format)) || to.status === 'model' || !gives.length;
      if (isBridged || !takes.length) continue;
      yield {
        keys: unique([from, to].flatMap(({ primary }) => primary?.contender.key ?? [])),
        reason: reason('format-gap', { from: from.number, to: to.number, gives, takes }),
        remedy: 'handoff',
        resolution: reason('convert-between', { gives, takes }),
        open: true,
      };
    }
}

/** A skill that calls a service with a key, though all its steps are local. For a step's own primary that is only told. */
export function* permission({ steps, members }: Combination): Generator<Found> {
  for (const { key, name, skill, vetting } of members) {
    const { secrets, hosts } = vetting.capabilities;
    const served = steps.filter(({ primary }) => primary?.contender.brings.includes(key));
    const reachesOut = secrets.length > 0 && (hosts.length > 0 || skill.manifest.secrets.length > 0);
    if (!reachesOut || served.some(({ step }) => boundaryOf(step) !== 'local')) continue;
    yield {
      keys: [key],
      reason: reason('wants-more', { name, wants: [...secrets, ...hosts].slice(0, 6) }),
      remedy: 'leave-out',
      resolution: reason('leave-out', { name }),
      open: !served.some(({ step, primary }) => primary?.contender.key === key && !step.helper),
    };
  }
}
