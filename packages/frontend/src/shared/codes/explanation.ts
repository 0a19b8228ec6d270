import { locale } from '../i18n';

export interface Explanation {
  headline: string;
  fix?: string;
  /** The server's own words, where the headline is a translation. */
  detail?: string;
}

export type ChineseText = readonly [headline: string, fix?: string];

/** The server speaks English. In Chinese its words become the detail under the text for its code. */
export function explain(message: string, fix: string | undefined, chinese: ChineseText | undefined): Explanation {
  if (locale.value !== 'zh' || !chinese) return { headline: message, fix };
  return { headline: chinese[0], fix: chinese[1], detail: [message, fix].filter(Boolean).join(' ') };
}
