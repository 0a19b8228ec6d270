import { BUILDER_REASONS } from '@skillhub/contract';
import { expect, it, vi } from 'vitest';
import { reasonText } from './reasons';

vi.mock('../../shared/i18n', () => ({ locale: { value: 'zh' } }));

it('says every reason in Chinese, with each particular that the English has', () => {
  for (const [code, text] of Object.entries(BUILDER_REASONS)) {
    const slots = [...text.matchAll(/\{(\w+)\}/g)].map(([, slot]) => slot);
    const said = reasonText({ code, text, params: Object.fromEntries(slots.map((slot) => [slot, `<${slot}>`])) });
    expect(said, code).toMatch(/\p{Script=Han}/u);
    expect(new Set(said.match(/(?<=<)\w+/g)), code).toEqual(new Set(slots));
  }
});
