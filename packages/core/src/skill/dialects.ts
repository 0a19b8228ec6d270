import type { Section } from './section';

/** The places in the frontmatter where the dialects keep their keys. */
export interface Dialects {
  top: Section;
  metadata: Section;
  conditions: Section;
  openclaw: Section;
  /** OpenClaw's `requires`. */
  requires: Section;
  hermes: Section;
}

export function openDialects(top: Section): Dialects {
  const metadata = top.section('metadata');
  const legacy = !metadata.field('openclaw') && metadata.has('clawdbot');
  const openclaw = metadata.section(legacy ? 'clawdbot' : 'openclaw');
  return {
    top,
    metadata,
    conditions: metadata.section('conditions'),
    openclaw,
    requires: openclaw.section('requires'),
    hermes: metadata.section('hermes'),
  };
}
