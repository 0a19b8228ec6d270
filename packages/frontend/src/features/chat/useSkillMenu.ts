import type { ChatSkill } from '@skillhub/contract';
import { computed, reactive, ref, watch, type Ref } from 'vue';
import { get } from '../../shared/api/http';
import { useAsync } from '../../shared/async';
import { createSearch, fold } from '../../shared/search';

const SHOWN = 50;
const COMMAND = /^\s*[/／](.{0,200})/s;

const keyOf = (text: string) => fold(text).replace(/[\s，：]/g, ' ');
const search = createSearch<ChatSkill>(({ description }) => description);

export type SkillMenuState = ReturnType<typeof useSkillMenu>;

/** Completes `/name`. The list is fetched as the slash is typed and filtered here, so no key waits for the server. */
export function useSkillMenu(text: Ref<string>, agentId: () => number) {
  const skills = useAsync(() => get('/admin/netaclaw/chat/skills', { agentId: agentId() }));
  const typed = computed(() => COMMAND.exec(text.value)?.[1]);
  const key = computed(() => keyOf(typed.value ?? ''));
  const named = computed(() => (skills.data ?? []).map((skill) => ({ skill, name: keyOf(skill.name) })));
  const [active, dismissed] = [ref(0), ref(false)];

  watch(agentId, skills.reset);
  watch([agentId, () => typed.value !== undefined], ([, begun]) => begun && skills.run(), { immediate: true });
  watch(typed, () => ([active.value, dismissed.value] = [0, false]));

  /** The skill that the text would start. As on the server, the longest name wins. */
  const chosen = computed(
    () =>
      named.value
        .filter(({ name }) => `${key.value} `.startsWith(`${name} `))
        .sort((a, b) => b.name.length - a.name.length)[0]?.skill,
  );

  const matches = computed(() => {
    if (typed.value === undefined || dismissed.value) return [];
    const begun = named.value.flatMap(({ skill, name }) => (name.startsWith(key.value) ? skill : []));
    // Past a space come arguments or an ordinary sentence, unless a name goes on.
    if (key.value.includes(' ')) return begun.length && chosen.value ? [...new Set([chosen.value, ...begun])] : begun;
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
    else if (pressed === 'Tab' && !key.value.includes(' ')) pick(skill);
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
