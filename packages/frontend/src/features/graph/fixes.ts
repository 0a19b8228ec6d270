import type { RouteLocationRaw } from 'vue-router';
import { installPage, PAGES, setupPage, skillPage } from '../../shared/pages';
import { can } from '../../shared/session';
import { sourceForm } from '../install/useInstall';
import { setStatus } from '../library/actions';
import type { Vertex } from './linkGraph';
import { t } from './messages';

/** With neither `to` nor `run`, it is someone else's to do. */
export interface Fix {
  label: string;
  to?: RouteLocationRaw;
  run?: () => unknown;
}

export const dependenciesPage = (id: number) => skillPage(id, { tab: 'dependencies' });

export function fixFor({ id, name, state, inTrash, source }: Vertex): Fix | undefined {
  if (id === null) {
    if (!can('admin')) return { label: t('askAdmin') };
    if (inTrash) return { label: t('restore'), to: PAGES.trash };
    const form = { url: source?.url ?? '', branch: source?.branch ?? '', version: source?.pin ?? '' };
    return {
      label: t(source ? 'installFrom' : 'install'),
      to: installPage,
      run: () => Object.assign(sourceForm, form),
    };
  }
  switch (state) {
    case 'off':
      return { label: t('switchOn'), run: () => setStatus([name], 1) };
    case 'held':
      return { label: t('review'), to: skillPage(id, { tab: 'vetting' }) };
    case 'invalid':
      return { label: t('diagnose'), to: skillPage(id, { tab: 'diagnostics' }) };
    case 'needs-setup':
      return { label: t('setUp'), to: setupPage(id) };
    default:
      return undefined;
  }
}
