<script setup lang="ts">
import type { DiscoveredSkill, OnConflict } from '@skillhub/contract';
import { LIMITS } from '@skillhub/contract/limits';
import { computed } from 'vue';
import SkillSourceLabel from '../library/SkillSourceLabel.vue';
import { t } from './messages';
import type { Conflict, Plan } from './plan';

const { skill, plan } = defineProps<{ skill: DiscoveredSkill; conflict: Conflict; plan: Plan }>();

const OPTIONS: OnConflict[] = ['fail', 'rename', 'replace'];
const onConflict = computed({
  get: () => plan.choices.get(skill.path)?.onConflict ?? 'fail',
  set: (value) => plan.resolve(skill.path, value),
});
const alias = computed({
  get: () => plan.choices.get(skill.path)?.alias ?? '',
  set: (value) => plan.choose(skill.path, { alias: value }),
});
</script>

<template>
  <div class="stack tight">
    <p class="row wrap small">
      <span class="why breaks">{{
        conflict.twin ? t('takenByTwin', { path: conflict.twin.path }) : t('takenByInstalled')
      }}</span>
      <SkillSourceLabel v-if="skill.existing" :skill="skill.existing" />
    </p>
    <div class="row wrap">
      <el-segmented
        v-model="onConflict"
        size="small"
        :options="OPTIONS.map((value) => ({ value, label: t(value) }))"
        :aria-label="t('onConflict', { path: skill.path })"
      />
      <el-input
        v-if="onConflict === 'rename'"
        v-model="alias"
        class="alias"
        size="small"
        :maxlength="LIMITS.nameChars"
        :placeholder="t('alias')"
        :aria-label="t('alias')"
      />
    </div>
  </div>
</template>

<style scoped>
.why {
  color: var(--warn);
  font-weight: 500;
}
p.row {
  row-gap: 0;
}
.alias {
  flex: 1 1 140px;
}
</style>
