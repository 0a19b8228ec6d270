<script setup lang="ts">
import type { DiscoveredSkill } from '@skillhub/contract';
import { computed } from 'vue';
import { isSerious } from '../../shared/codes/vetting';
import NameTile from '../../shared/ui/NameTile.vue';
import StatusTag from '../../shared/ui/StatusTag.vue';
import WarningCount from '../library/WarningCount.vue';
import ConflictChoice from './ConflictChoice.vue';
import { someNames, t } from './messages';
import { canTick, type Plan } from './plan';

const { skill, plan } = defineProps<{ skill: DiscoveredSkill; plan: Plan; current: boolean }>();
const emit = defineEmits<{ open: [] }>();

const ticked = computed(() => plan.ticked.value.has(skill.path));
const conflict = computed(() => plan.conflicts.value.get(skill.path));
const neededBy = computed(() => plan.neededBy.value.get(skill.path));
const missing = computed(() => skill.dependencies.filter(({ path, installed }) => !path && !installed).length);
const serious = computed(() => skill.vetting.findings.filter(isSerious).length);

function toggle() {
  plan.tick(skill, !ticked.value);
  // It needs parts left out, and the preview is where that is done.
  if (ticked.value && !skill.valid) emit('open');
}
</script>

<template>
  <div class="candidate" :class="{ current }">
    <div class="main row">
      <input
        type="checkbox"
        :checked="ticked"
        :disabled="!canTick(skill)"
        :aria-label="t('tick', { name: skill.name })"
        @change="toggle"
      />
      <button class="open row grow" :aria-current="current" @click="emit('open')">
        <NameTile :name="skill.name" :emoji="skill.emoji" :size="28" />
        <span class="grow">
          <span class="title row wrap">
            <strong class="clip">{{ skill.name }}</strong>
            <StatusTag v-if="!skill.valid" tone="bad">{{ t(canTick(skill) ? 'tooLarge' : 'invalid') }}</StatusTag>
            <StatusTag
              v-if="skill.existing && skill.existing.relation !== 'conflict'"
              :tone="skill.existing.relation === 'same' ? 'good' : 'info'"
            >
              {{ t(skill.existing.relation) }}
            </StatusTag>
            <StatusTag v-if="skill.role !== 'skill'">{{ t(skill.role) }}</StatusTag>
            <StatusTag v-if="skill.nested.length > 0">{{ t('nested', { n: skill.nested.length }) }}</StatusTag>
            <StatusTag v-if="skill.copies.length > 0">{{ t('copyCount', { n: skill.copies.length }) }}</StatusTag>
            <StatusTag v-if="skill.packages.length > 0">{{
              t('packageCount', { n: skill.packages.length })
            }}</StatusTag>
            <StatusTag v-if="serious > 0" tone="bad">{{ t('willBeHeld', { n: serious }) }}</StatusTag>
            <StatusTag v-if="missing > 0" tone="warn">{{ t('missingCount', { n: missing }) }}</StatusTag>
            <StatusTag v-else-if="skill.dependencies.length > 0">{{
              t('dependencyCount', { n: skill.dependencies.length })
            }}</StatusTag>
            <WarningCount :diagnostics="skill.diagnostics" />
          </span>
          <span class="about clip muted small">{{ skill.description || skill.path }}</span>
          <span v-if="neededBy" class="about why clip small" :class="ticked ? 'tone-info' : 'tone-warn'">{{
            t(ticked ? 'neededBy' : 'stillNeeded', { names: someNames(neededBy) })
          }}</span>
        </span>
      </button>
    </div>
    <ConflictChoice v-if="conflict" class="conflict" :skill="skill" :conflict="conflict" :plan="plan" />
  </div>
</template>

<style scoped>
.candidate {
  padding: 0 12px;
  border-bottom: 1px solid var(--line);
}
.candidate:hover {
  background: var(--sunken);
}
@media (min-width: 761px) {
  .candidate.current {
    background: color-mix(in srgb, var(--accent) 6%, transparent);
    box-shadow: inset 2px 0 var(--accent);
  }
}
.main {
  gap: 12px;
}
.open {
  gap: 10px;
  padding: 10px 0;
  outline-offset: -3px;
}
.title {
  gap: 0 5px;
}
.about {
  display: block;
}
.why {
  color: var(--tone);
}
.conflict {
  padding: 0 0 10px 27px;
}
</style>
