<script setup lang="ts">
import type { SkillMeta } from '@skillhub/contract';
import { Plus, X } from 'lucide-vue-next';
import { computed, nextTick, useTemplateRef } from 'vue';
import { formatNumber } from '../../shared/format';
import { common } from '../../shared/messages';
import NameTile from '../../shared/ui/NameTile.vue';
import StatusTag from '../../shared/ui/StatusTag.vue';
import VirtualList from '../../shared/ui/VirtualList.vue';
import SkillStateTag from '../library/SkillStateTag.vue';
import { t } from './messages';

const { side, skills, literal } = defineProps<{
  side: keyof typeof SIDES;
  skills: readonly SkillMeta[];
  /** The skills that hold the words, on either side. */
  literal: readonly SkillMeta[];
  words: string;
  movable: boolean;
}>();
const emit = defineEmits<{ move: [skills: readonly SkillMeta[]] }>();

defineSlots<{ default?: (props: { skill: SkillMeta }) => unknown }>();

const SIDES = {
  available: { icon: Plus, one: 'addOne', all: 'addAll', some: 'addLiteral', none: 'noneAvailable' },
  assigned: { icon: X, one: 'removeOne', all: 'removeAll', some: 'removeLiteral', none: 'noneAssigned' },
} as const;
const own = computed(() => SIDES[side]);
/** Related skills move together only when none with the words is left. */
const together = computed(() => {
  const holds = new Set(literal);
  const some = skills.filter((skill) => holds.has(skill));
  return some.length > 0 ? some : skills;
});
const root = useTemplateRef('root');

/** The row leaves this list, so the keyboard's place passes to the row that takes its position. */
async function move(skill: SkillMeta) {
  const position = Math.min(skills.indexOf(skill) + 1, skills.length - 1);
  emit('move', [skill]);
  await nextTick();
  root.value?.querySelector<HTMLElement>(`[aria-posinset="${position}"] button`)?.focus({ preventScroll: true });
}
</script>

<template>
  <div ref="root" class="column">
    <header class="row small">
      <strong>{{ t(side) }}</strong>
      <span class="grow muted">{{ formatNumber(skills.length) }}</span>
      <button v-if="movable && skills.length > 0" type="button" class="link" @click="emit('move', together)">
        {{ together.length < skills.length ? t(own.some, { n: together.length }) : t(own.all) }}
      </button>
    </header>
    <VirtualList
      v-if="skills.length > 0"
      v-slot="{ item }"
      class="grow"
      :items="skills"
      :key-of="(skill) => skill.id"
      :row-height="48"
      :label="t(side)"
      :reset-on="words"
    >
      <div class="entry row">
        <button
          type="button"
          class="option row grow"
          :disabled="!movable"
          :aria-label="movable ? t(own.one, { name: item.name }) : undefined"
          @click="move(item)"
        >
          <NameTile :name="item.name" :emoji="item.emoji" :size="26" />
          <span class="grow">
            <strong class="clip">{{ item.name }}</strong>
            <span class="clip muted small">{{ item.description }}</span>
          </span>
          <StatusTag v-if="!item.status">{{ t('off') }}</StatusTag>
          <SkillStateTag v-else-if="item.state !== 'ready'" :state="item.state" />
          <component :is="own.icon" v-if="movable" class="muted" />
        </button>
        <slot :skill="item" />
      </div>
    </VirtualList>
    <p v-else class="none muted">
      {{ words ? common('noMatch') : movable ? t(own.none) : common('skills', { n: 0 }) }}
    </p>
  </div>
</template>

<style scoped>
.column {
  display: flex;
  flex-direction: column;
  height: 274px;
  background: var(--raised);
}
header {
  flex: none;
  padding: 7px 12px;
  border-block: 1px solid var(--line);
  background: var(--sunken);
}
.option {
  gap: 10px;
  height: 48px;
  padding: 0 12px;
  line-height: 1.35;
  outline-offset: -2px;
}
.entry {
  gap: 0;
}
.entry:has(> * + *) {
  padding-right: 6px;
}
.entry:hover {
  background: var(--sunken);
}
.option:disabled {
  cursor: default;
}
.clip {
  display: block;
}
.none {
  margin: auto;
  padding: 12px;
  text-align: center;
}
@media (max-width: 760px) {
  .column {
    height: auto;
    max-height: 274px;
  }
  .column > .grow {
    flex: auto;
  }
}
</style>
