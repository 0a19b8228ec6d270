const KiB = 1024;
const MiB = 1024 * KiB;

export const LIMITS = {
  entryBytes: MiB,
  frontmatterBytes: 64 * KiB,
  nameChars: 128,
  skillFiles: 2_000,
  fileBytes: 25 * MiB,
  skillBytes: 100 * MiB,
  sourceSkills: 20_000,
  sourceFiles: 1_000_000,
  fetchBytes: 1024 * MiB,
  fetchSeconds: 600,
  uploadBytes: 1024 * MiB,
  uploadEntries: 200_000,
  catalogueChars: 30_000,
  messageChars: 100_000,
  messageFiles: 100,
  commandChars: 100_000,
  commandOutputBytes: 8 * MiB,
  commandProcesses: 256,
  workspaceEntries: 20_000,
  attachmentBytes: 100 * MiB,
  secretChars: 16_384,
  skillSecrets: 50,
  passwordChars: 8,
  apiTokens: 100,
} as const;
