import type { ToolCall } from '@skillhub/contract';

/** The calls, with every string in their arguments passed through `change`. */
export const mapArguments = (calls: readonly ToolCall[], change: (text: string) => string): ToolCall[] =>
  calls.map((call) => {
    const text = JSON.stringify(call.args ?? {}, (_, value: unknown) =>
      typeof value === 'string' ? change(value) : value,
    );
    return { ...call, args: JSON.parse(text) as unknown };
  });
