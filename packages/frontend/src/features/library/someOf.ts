import { formatList } from '../../shared/format';
import { t } from './messages';

const MOST = 8;

/** Names in a sentence. Of many, the first few and how many more there are. */
export const someOf = (names: string[]) =>
  formatList(names.length > MOST + 1 ? [...names.slice(0, MOST), t('others', { n: names.length - MOST })] : names);
