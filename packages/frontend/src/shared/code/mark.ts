/** A remark on one line of a text. */
export interface Mark {
  /** From 1. */
  line: number;
  severity: 'error' | 'warning' | 'info';
  message: string;
}
