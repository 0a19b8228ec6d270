const QUOTED = /^(["'])([^]*)\1$/;

/** The value that was meant. A whole line from a `.env` file or a shell, for this very variable, gives just its value. */
export function pastedValue(variable: string, typed: string): string {
  const [, name, value = ''] = /^(?:export\s+)?(\w+)\s*=([^]*)$/.exec(typed.trim()) ?? [];
  return name === variable ? value.trim().replace(QUOTED, '$2') : typed;
}

export const isQuoted = (value: string): boolean => QUOTED.test(value.trim());
