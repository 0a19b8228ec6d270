/** Every stable error code, with its HTTP status. */
export const ERROR_STATUS = {
  VALIDATION: 400,
  TOO_LARGE: 413,
  NOT_FOUND: 404,
  INTERNAL: 500,
  CANCELLED: 409,
  BAD_SETTING: 500,
  BAD_HOST: 403,

  UNAUTHENTICATED: 401,
  BAD_CREDENTIALS: 401,
  FORBIDDEN: 403,
  RATE_LIMITED: 429,
  SETUP_LINK_INVALID: 403,
  NAME_TAKEN: 409,
  LOGIN_REQUIRED: 403,
  WRONG_PASSWORD: 403,
  USER_DISABLED: 403,
  LAST_ADMIN: 409,

  BAD_URL: 400,
  HOST_NOT_ALLOWED: 403,
  HOST_UNREACHABLE: 502,
  HOST_STALLED: 504,
  HOST_FAILED: 502,
  BAD_INDEX: 502,
  NOT_ENABLED: 409,
  REPO_NOT_FOUND: 404,
  REF_NOT_FOUND: 404,
  PATH_NOT_FOUND: 404,
  SOURCE_CHANGED: 409,
  GIT_FAILED: 502,
  GIT_AUTH_REQUIRED: 502,
  GIT_AUTH_REFUSED: 502,
  GIT_CA_UNKNOWN: 502,
  GIT_HOST_KEY_CHANGED: 502,
  GIT_PROXY_FAILED: 502,
  BAD_UPLOAD: 422,
  UPLOAD_GONE: 410,
  NO_SKILLS: 422,
  PICK_SKILLS: 400,

  SKILL_NOT_FOUND: 404,
  SKILL_INVALID: 422,
  SKILL_HELD: 409,
  FILE_NOT_FOUND: 404,
  NOT_TEXT: 422,
  REVISION_CONFLICT: 409,
  CONTENT_CORRUPT: 500,
  NOT_UPDATABLE: 409,
  PROPOSAL_CLOSED: 409,
  UNRESOLVED: 422,
  UNDECIDED: 409,

  NO_MODEL: 409,
  KEY_REQUIRED: 400,
  KEY_UNREADABLE: 409,
  PROVIDER_IN_USE: 409,
  PROVIDER_FAILED: 502,
  STACK_IN_USE: 409,
  CHAT_BUSY: 409,
  SKILL_UNAVAILABLE: 409,
  STEP_LIMIT: 422,
  CONTEXT_TOO_SMALL: 422,
  WORKSPACE_FULL: 413,
  BAD_PATH: 400,
  SANDBOX_FAILED: 500,
} as const;

export type ErrorCode = keyof typeof ERROR_STATUS;

export interface Success<Data> {
  code: 1000;
  message: 'success';
  data: Data;
}

export interface Failure {
  code: 1001 | 1002;
  error: ErrorCode;
  message: string;
  hint?: string;
  /** What the caller needs to carry on, such as the conversation that keeps a message. */
  data?: Record<string, string>;
}

export type Envelope<Data> = Success<Data> | Failure;

/** A failure that may be shown to a user: `message` names the cause and `hint` the fix. */
export class HubError extends Error {
  override readonly name = 'HubError';
  readonly code: ErrorCode;
  readonly hint: string | undefined;
  readonly data: Failure['data'];

  constructor(code: ErrorCode, message: string, options: Pick<Failure, 'hint' | 'data'> & ErrorOptions = {}) {
    super(message, { cause: options.cause });
    this.code = code;
    this.hint = options.hint;
    this.data = options.data;
  }

  /** For a failure that is told inside a successful reply, or stored. */
  toSummary(): Pick<Failure, 'error' | 'message' | 'hint'> {
    return { error: this.code, message: this.message, hint: this.hint };
  }

  toFailure(): Failure {
    return { code: this.code === 'VALIDATION' ? 1002 : 1001, ...this.toSummary(), data: this.data };
  }
}
