import type { Section } from './section';

/** The places in the frontmatter where the dialects keep their keys. */
export interface Dialects {
  top: Section;
  metadata: Section;
  openclaw: Section;
  hermes: Section;
}

export function openDialects(top: Section): Dialects {
  const metadata = top.section('metadata', 'may-hold-gates');
  return {
    top,
    metadata,
    openclaw: metadata.section(metadata.field('openclaw') ? 'openclaw' : 'clawdbot', 'may-hold-gates'),
    hermes: metadata.section('hermes', 'may-hold-gates'),
  };
}
