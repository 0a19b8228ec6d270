import { GIVEN_VARIABLES } from '../readiness/setup';

/** These steer the sandbox, its shell or its interpreters, for all of an agent's skills at once. */
const RESERVED =
  /^(?:LD_|BASH|SKILLHUB_|PYTHON(?:PATH|HOME|USERBASE|UNBUFFERED)$|(?:NODE_OPTIONS|SHELLOPTS|IFS|E?UID|PPID)$)/;
const PROXY = /^(?:https?|all|no)_proxy$/i;

export const isReservedVariable = (name: string): boolean =>
  GIVEN_VARIABLES.has(name) || RESERVED.test(name) || PROXY.test(name);
