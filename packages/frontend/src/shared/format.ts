import { locale } from './i18n';
import { common } from './messages';

export const formatNumber = (value: number) => value.toLocaleString(locale.value);

export const formatList = (items: string[], type: Intl.ListFormatType = 'conjunction') =>
  new Intl.ListFormat(locale.value, { type }).format(items);

const SYSTEMS = new Map(Object.entries({ darwin: 'macOS', linux: 'Linux', win32: 'Windows' }));

export const formatSystems = (ids: string[]) =>
  formatList(
    ids.map((id) => SYSTEMS.get(id) ?? id),
    'disjunction',
  ) || '—';

export const formatTime = (iso: string) =>
  new Date(iso).toLocaleString(locale.value, { dateStyle: 'medium', timeStyle: 'short' });

/** A day in UTC, which is the same day in every reader's zone. */
export const formatDay = (day: string, brief?: 'brief') =>
  new Date(day).toLocaleDateString(locale.value, {
    timeZone: 'UTC',
    year: brief ? undefined : 'numeric',
    month: 'short',
    day: 'numeric',
  });

/** The time for today, else the day. */
export function formatBriefTime(iso: string): string {
  const [then, now] = [new Date(iso), new Date()];
  if (then.toDateString() === now.toDateString()) return then.toLocaleTimeString(locale.value, { timeStyle: 'short' });
  const year = then.getFullYear() === now.getFullYear() ? undefined : 'numeric';
  return then.toLocaleDateString(locale.value, { year, month: 'short', day: 'numeric' });
}

export function formatSize(bytes: number): string {
  if (bytes < 1024) return `${bytes} B`;
  return bytes < 1024 ** 2 ? `${(bytes / 1024).toFixed(1)} KiB` : `${(bytes / 1024 ** 2).toFixed(1)} MiB`;
}

export const formatPlace = ({ file, line }: { file?: string; line?: number }) =>
  [file, line && common('line', { n: line })].filter(Boolean).join(', ');

export const withoutScheme = (url: string) => url.replace(/^\w+:\/\//, '').replace(/\.git$/, '');
