import { ElMessage, ElMessageBox } from 'element-plus';
import 'element-plus/es/components/message-box/style/css';
import 'element-plus/es/components/message/style/css';
import { h } from 'vue';
import { toProblem } from './api/problem';
import { explainProblem } from './codes/problems';
import { common } from './messages';

const BRIEF_MILLISECONDS = 3000;
const LONG_MILLISECONDS = 10_000;

interface ToastOptions {
  failed?: boolean;
  /** It went through, but not all the way. */
  waits?: boolean;
  action?: { label: string; run: () => unknown };
}

export function toast(text: string, { failed, waits, action }: ToastOptions = {}): void {
  function act() {
    shown.close();
    action?.run();
  }
  const lingers = Boolean(failed || action);
  const shown = ElMessage({
    type: failed ? 'error' : waits ? 'warning' : 'success',
    plain: true,
    placement: 'bottom',
    offset: 84,
    showClose: lingers,
    duration: lingers ? LONG_MILLISECONDS : BRIEF_MILLISECONDS,
    message: h('p', { class: 'row' }, [
      h('span', { class: 'grow breaks' }, text),
      action && h('button', { class: 'link', onClick: act }, action.label),
    ]),
  });
}

/** `action` labels the button that goes ahead. */
export function confirmDanger({ title, text, action }: Record<'title' | 'text' | 'action', string>): Promise<boolean> {
  return ElMessageBox.confirm(text, title, {
    confirmButtonText: action,
    confirmButtonType: 'danger',
    cancelButtonText: common('cancel'),
    showClose: false,
  }).then(
    () => true,
    () => false,
  );
}

/** Runs an action that has no place of its own for an error: a failure becomes a toast, and false. */
export async function attempt(action: () => Promise<unknown>): Promise<boolean> {
  try {
    await action();
    return true;
  } catch (thrown) {
    const { headline, fix, detail } = explainProblem(toProblem(thrown));
    toast([headline, fix, detail].filter(Boolean).join(' '), { failed: true });
    return false;
  }
}
