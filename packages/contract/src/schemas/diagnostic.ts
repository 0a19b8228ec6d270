import { Type, type Static } from '@sinclair/typebox';
import { oneOf } from './common';

export const DiagnosticCode = oneOf(
  // The entry file
  'ENCODING',
  'ENTRY_EMPTY',
  'ENTRY_TOO_LARGE',
  'FRONTMATTER_MISSING',
  'FRONTMATTER_UNCLOSED',
  'FRONTMATTER_TOO_LARGE',
  'YAML_REPAIRED',
  'YAML_INVALID',
  'VALUE_CUT_BY_COMMENT',
  'NAME_MISSING',
  'NAME_INVALID',
  'NAME_NOT_PORTABLE',
  'NAME_FOLDER_MISMATCH',
  'DESCRIPTION_MISSING',
  'DESCRIPTION_TOO_LONG',
  'FIELD_IGNORED',
  'GATE_UNREADABLE',
  'SIDE_FILE_IGNORED',
  // Its manifest and injection profile
  'JSON_INVALID',
  'REFERENCE_MISSING',
  'REFERENCE_ESCAPES',
  // The file tree
  'TOO_MANY_FILES',
  'FILE_TOO_LARGE',
  'SKILL_TOO_LARGE',
  'PATH_UNSAFE',
  'FILE_UNREADABLE',
  'LINK_ESCAPES',
  'LINK_DANGLES',
  'LINK_LOOPS',
  'LFS_POINTER',
  'SUBMODULE',
  'ENV_FILE',
  // An upload
  'UPLOAD_LEFT_OUT',
  'UPLOAD_DUPLICATE',
  'UPLOAD_NO_MODES',
  'UPLOAD_NAMES_GUESSED',
  // The library
  'NAME_SUFFIXED',
  'MERGE_CONFLICT',
  'UPDATE_HELD',
  'FOLDER_BROKEN',
  'FOLDER_GONE',
  'NEEDS_SETUP',
  'DEPENDENCY_MISSING',
  'DEPENDENCY_UNAVAILABLE',
  'DEPENDENCY_CYCLE',
  'PROFILE_SKILL_MISSING',
  'UNKNOWN_AGENT',
);
export type DiagnosticCode = Static<typeof DiagnosticCode>;

/** An `error` makes the skill invalid; anything else leaves it usable. */
export const Diagnostic = Type.Object({
  code: DiagnosticCode,
  severity: oneOf('error', 'warning', 'info'),
  message: Type.String(),
  fix: Type.Optional(Type.String()),
  file: Type.Optional(Type.String()),
  line: Type.Optional(Type.Integer({ description: 'From 1' })),
});
export type Diagnostic = Static<typeof Diagnostic>;
