<script setup lang="ts">
import type { DiscoveredSkill } from '@skillhub/contract';
import { computed } from 'vue';
import { t } from './messages';
import type { Plan } from './plan';

const { skill, plan } = defineProps<{ skill: DiscoveredSkill; plan: Plan }>();
const overwrite = computed({
  get: () => plan.choices.get(skill.path)?.onConflict === 'replace',
  set: (on) => plan.choose(skill.path, { onConflict: on ? 'replace' : 'fail' }),
});
</script>

<template>
  <label class="row"><input v-model="overwrite" type="checkbox" />{{ t('overwrite') }}</label>
</template>
