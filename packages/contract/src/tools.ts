import { Type, type Static } from '@sinclair/typebox';
import { LIMITS } from './limits';
import { BUILDER_LIMITS } from './builder-constants';
import { ConflictKind } from './schemas/builder-plan';
import { oneOf } from './schemas/common';

const WorkspacePath = Type.String({ maxLength: 1000, description: 'Relative to the workspace' });
const Offset = Type.Optional(Type.Integer({ minimum: 0, description: 'Where to go on, as the last page gave it' }));
const StepText = (description: string) => Type.String({ maxLength: BUILDER_LIMITS.stepChars, description });

/** Each agent tool as the model sees it. A tool that is not `granted` by name comes with any skill. */
export const TOOLS = {
  read_skill: {
    granted: false,
    description: "Read a skill's instructions and the list of its files. Give a path to read one of those files.",
    args: Type.Object({
      name: Type.String({ maxLength: 1000, description: "The skill's name" }),
      path: Type.Optional(Type.String({ maxLength: 4096, description: 'A file of the skill; omit at first' })),
      offset: Offset,
    }),
  },
  search_skills: {
    granted: false,
    description: 'Find skills for a task, those left out of the list included.',
    args: Type.Object({ query: Type.String({ maxLength: 2000, description: 'The task, in a few words' }) }),
  },
  skill_manage: {
    granted: true,
    description:
      'Create or change a skill. An admin usually has to approve first. create, edit: content is a whole SKILL.md, with name and description in YAML frontmatter. patch: replaces old_string with new_string in SKILL.md or file_path. write_file, remove_file: a support file at file_path. delete: the whole skill.',
    args: Type.Object({
      action: oneOf('create', 'edit', 'patch', 'delete', 'write_file', 'remove_file'),
      name: Type.String({ maxLength: 1000, description: 'Lower-case letters, digits and hyphens' }),
      content: Type.Optional(Type.String()),
      old_string: Type.Optional(Type.String({ description: 'Must occur exactly once' })),
      new_string: Type.Optional(Type.String()),
      file_path: Type.Optional(Type.String({ maxLength: 4096 })),
    }),
  },
  skill_stack: {
    granted: true,
    description:
      'Find the smallest vetted set of skills for a goal. Give the goal and its steps, in order. It installs nothing: it gives a link at which an admin consents. To change something, call it again with all the steps.',
    args: Type.Object({
      goal: Type.String({ maxLength: BUILDER_LIMITS.goalChars, description: 'What the person wants to achieve' }),
      steps: Type.Array(
        Type.Object({
          step: StepText('One action and its object, such as "Extract tables from PDF files"'),
          also: Type.Optional(StepText('The same in other words, in English')),
          use: Type.Optional(
            StepText('Omit at first. A candidate\'s name, "model" if you need no skill, "bash" or "none"'),
          ),
          helper: Type.Optional(Type.Boolean({ description: 'It only improves the result' })),
        }),
        { minItems: 1, maxItems: BUILDER_LIMITS.steps },
      ),
      conflicts: Type.Optional(
        Type.Array(Type.Object({ kind: ConflictKind, skills: Type.Array(Type.String()), reason: Type.String() }), {
          maxItems: 20,
          description: 'Omit at first. Picks that would work against each other',
        }),
      ),
    }),
  },
  bash: {
    granted: true,
    description:
      "Run a bash command in a sandbox. Each call starts afresh in /workspace, which holds the user's attachments; its files are kept, and the user can download them. Your skills are read-only under /skills. Nothing keeps running after the call.",
    args: Type.Object({ command: Type.String({ maxLength: LIMITS.commandChars }) }),
  },
  read_file: {
    granted: true,
    description: "Read a text file in this conversation's workspace. For a skill's files, use read_skill.",
    args: Type.Object({ path: WorkspacePath, offset: Offset }),
  },
  write_file: {
    granted: true,
    description: "Write a text file in this conversation's workspace, replacing any file at that path.",
    args: Type.Object({ path: WorkspacePath, content: Type.String() }),
  },
  list_dir: {
    granted: true,
    description: "List a folder in this conversation's workspace.",
    args: Type.Object({ path: Type.Optional(WorkspacePath) }),
  },
} as const;

export type ToolName = keyof typeof TOOLS;
export type ToolArgs<Name extends ToolName> = Static<(typeof TOOLS)[Name]['args']>;

export const ToolInfo = Type.Object({
  name: Type.String(),
  description: Type.String(),
  granted: Type.Boolean(),
  args: Type.Unknown({ description: 'A JSON Schema' }),
});
export type ToolInfo = Static<typeof ToolInfo>;
