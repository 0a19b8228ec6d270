import { skillMd, type RepoFiles } from '@skillhub/testkit';

const RELEASE_NOTES = `# Release notes

Turn merged changes into notes that a customer can act on. Follow the [style guide](references/style.md).

## Steps

1. Collect the changes since the last tag.
2. Group them under **Added**, **Changed** and **Fixed**.

\`\`\`bash
# Newest first
git log --oneline "$(git describe --tags --abbrev=0)"..HEAD
\`\`\`

| Audience | Lead with |
| --- | --- |
| Customers | What they can now do |
| Operators | What they must change |`;

const skill = (name: string, description: string, extra = '', body?: string) => ({
  [`skills/${name}/SKILL.md`]: skillMd(name, { description, extra, body }),
});
const emoji = (symbol: string) => `metadata: { openclaw: { emoji: "${symbol}" } }`;

/** A team's repository, with one of each kind of skill that the console shows differently. */
export const SAMPLE_REPOSITORY: RepoFiles = {
  ...skill(
    'release-notes',
    'Writes release notes from merged changes. Use when a version is about to ship.',
    `${emoji('📝')}\nversion: 1.4.0\nlicense: MIT\nargument-hint: "[tag]"`,
    RELEASE_NOTES,
  ),
  'skills/release-notes/references/style.md': '# Style\n\nOne sentence for each change.\n',
  'skills/release-notes/scripts/collect.py': {
    executable: 'import sys\n\nfor line in sys.stdin:\n    print("-", line.strip())\n',
  },
  'skills/release-notes/assets/banner.png': Buffer.from([0x89, 0x50, 0x4e, 0x47, 0, 0xff, 0xfe]),
  ...skill('code-review', 'Reviews a change for correctness, tests and clarity, and ranks what it finds.', emoji('🔍')),
  ...skill('incident-report', 'Drafts a blameless report. Sections: timeline, cause, follow-ups'),
  ...skill(
    'sql-tuning',
    'Reads a query plan and suggests indexes or rewrites.',
    'metadata: { openclaw: { emoji: "🐘", requires: { bins: [no-such-psql] } } }',
  ),
  ...skill(
    'save-report',
    'Saves a finished report to the workspace.',
    'metadata: { hermes: { requires_tools: [write_file] } }',
  ),
  ...skill('会议纪要', '把会议记录整理成决议、负责人和截止日期。', emoji('🗓️')),
  ...skill('onboarding-plan', "Plans a new colleague's first month, week by week."),
  'skills/broken/SKILL.md': '---\nname: broken\ndescription: Its frontmatter never ends\n',
};
