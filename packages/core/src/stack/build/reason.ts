import { BUILDER_REASONS, type Reason, type ReasonCode } from '@skillhub/contract';
import { shorten } from '../../prompt/render-catalogue';

type Slots<Text> = Text extends `${string}{${infer Slot}}${infer Rest}` ? Slot | Slots<Rest> : never;
type Value = string | number | readonly (string | number)[];
type Params<Code extends ReasonCode> = Record<Slots<(typeof BUILDER_REASONS)[Code]>, Value>;

const PARAM_CHARS = 500;

export const oneLine = (text: string, length: number): string =>
  shorten(text.replace(/[\s\p{Cc}]+/gu, ' ').trim(), length);

export function reason<Code extends ReasonCode>(
  code: Code,
  ...[given]: keyof Params<Code> extends never ? [] : [Params<Code>]
): Reason {
  const params = Object.fromEntries(
    Object.entries<Value>(given ?? {}).map(([slot, value]) => [slot, oneLine([value].flat().join(', '), PARAM_CHARS)]),
  );
  return { code, params, text: BUILDER_REASONS[code].replace(/\{(\w+)\}/g, (_, slot: string) => params[slot] ?? '') };
}
