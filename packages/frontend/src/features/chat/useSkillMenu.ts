import type { ChatSkill } from '@skillhub/contract';
import { afterSlash, readingsOf } from '@skillhub/contract/slash-command';
import { computed, reactive, ref, watch, type Ref } from 'vue';
import { get } from '../../shared/api/http';
import { useAsync } from '../../shared/async';
import { createSearch, fold } from '../../shared/search';

const SHOWN = 50;
const READ_CHARS = 200;

const keyOf = (text: string) => fold(text.normalize('NFKC')).replace(/\s/g, ' ');
const search = createSearch<ChatSkill>(({ description }) => description);

export type SkillMenuState = ReturnType<typeof useSkillMenu>;

/** Completes `/name`. The list is fetched as the slash is typed and filtered here, so no key waits for the server. */
export function useSkillMenu(text: Ref<string>, agentId: () => number) {
  const skills = useAsync(() => get('/admin/netaclaw/chat/skills', { agentId: agentId() }));
  const typed = computed(() => afterSlash(text.value)?.slice(0, READ_CHARS));
  const key = computed(() => keyOf(typed.value ?? ''));
  const named = computed(() => (skills.data ?? []).map((skill) => ({ skill, name: keyOf(skill.name) })));
  const byName = computed(() => new Map(skills.data?.map((skill) => [fold(skill.name), skill])));
  const [active, dismissed] = [ref(0), ref(false)];

  watch(agentId, skills.reset);
  watch([agentId, () => typed.value !== undefined], ([, begun]) => begun && skills.run(), { immediate: true });
  watch(typed, () => ([active.value, dismissed.value] = [0, false]));

  /** What the server would make of the text. */
  const reading = computed(() => readingsOf(typed.value ?? '').find(({ name }) => byName.value.has(fold(name))));
  const chosen = computed(() => reading.value && byName.value.get(fold(reading.value.name)));
  const isPastName = computed(() => key.value.includes(' ') || Boolean(reading.value?.rest));

  const matches = computed(() => {
    if (typed.value === undefined || dismissed.value) return [];
    const begun = named.value.flatMap(({ skill, name }) => (name.startsWith(key.value) ? skill : []));
    // What follows is arguments or an ordinary sentence, unless a longer name goes on.
    if (isPastName.value) return begun.length && chosen.value ? [...new Set([chosen.value, ...begun])] : begun;
    return [...new Set([...(chosen.value ? [chosen.value] : []), ...begun, ...search(skills.data ?? [], key.value)])];
  });
  const shown = computed(() => matches.value.slice(0, SHOWN));

  function pick({ name }: ChatSkill) {
    text.value = `/${name} `;
  }

  function takesKey(pressed: string): boolean {
    const [skill, count] = [shown.value[active.value], shown.value.length];
    if (!skill) return false;
    if (pressed === 'ArrowDown') active.value = (active.value + 1) % count;
    else if (pressed === 'ArrowUp') active.value = (active.value + count - 1) % count;
    else if (pressed === 'Escape') dismissed.value = true;
    else if (pressed !== 'Tab' && pressed !== 'Enter') return false;
    else if (skill !== chosen.value) pick(skill);
    // The name is whole already, so Enter sends, and Tab must not wipe out arguments.
    else if (pressed === 'Tab' && !isPastName.value) pick(skill);
    else return false;
    return true;
  }

  return reactive({
    shown,
    active,
    chosen,
    isOpen: computed(() => shown.value.length > 0),
    more: computed(() => matches.value.length - shown.value.length),
    /** Only a bare slash is surely meant as a command, so only then is it said why there is no list. */
    waiting: computed(() => (typed.value === '' && !dismissed.value ? skills : undefined)),
    pick,
    takesKey,
  });
}
