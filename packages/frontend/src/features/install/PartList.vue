<script setup lang="ts">
import type { DiscoveredSkill } from '@skillhub/contract';
import { LIMITS } from '@skillhub/contract/limits';
import { computed } from 'vue';
import { formatSize } from '../../shared/format';
import { common } from '../../shared/messages';
import { withMembers } from '../../shared/sets';
import StatusTag from '../../shared/ui/StatusTag.vue';
import VirtualList from '../../shared/ui/VirtualList.vue';
import { t } from './messages';
import { canTick, type Plan } from './plan';

const { skill, plan } = defineProps<{ skill: DiscoveredSkill; plan: Plan }>();

type Amount = Pick<DiscoveredSkill, 'fileCount' | 'size'>;

const excluded = computed(() => new Set(plan.choices.get(skill.path)?.exclude));
const kept = computed(() =>
  skill.parts
    .filter(({ name }) => excluded.value.has(name))
    .reduce<Amount>(
      (left, part) => ({ fileCount: left.fileCount - part.fileCount, size: left.size - part.size }),
      skill,
    ),
);
const over = computed(() => kept.value.fileCount > LIMITS.skillFiles || kept.value.size > LIMITS.skillBytes);

const describe = ({ fileCount, size }: Amount) => `${common('files', { n: fileCount })} · ${formatSize(size)}`;
const toggle = (name: string) =>
  plan.choose(skill.path, { exclude: [...withMembers(excluded.value, [name], !excluded.value.has(name))] });
</script>

<template>
  <details :open="!skill.valid && canTick(skill)">
    <summary>
      {{ t('parts') }} <StatusTag :tone="over ? 'bad' : 'neutral'">{{ describe(kept) }}</StatusTag>
    </summary>
    <p class="hint muted small">{{ t('partsHint') }}</p>
    <VirtualList
      v-slot="{ item }"
      class="parts"
      :items="skill.parts"
      :key-of="(part) => part.name"
      :row-height="26"
      :label="t('parts')"
    >
      <label class="part row">
        <input type="checkbox" :checked="!excluded.has(item.name)" @change="toggle(item.name)" />
        <span class="grow mono clip">{{ item.name }}</span>
        <span class="muted small">{{ describe(item) }}</span>
      </label>
    </VirtualList>
  </details>
</template>

<style scoped>
.hint {
  margin: 6px 0;
}
.parts {
  max-height: 210px;
}
.part {
  height: 26px;
  padding: 0 3px;
}
</style>
