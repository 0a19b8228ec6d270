<script setup lang="ts">
import type { DiscoveredSkill, OfferedDependency } from '@skillhub/contract';
import ShortList from '../../shared/ui/ShortList.vue';
import StatusTag from '../../shared/ui/StatusTag.vue';
import { t } from './messages';
import type { Plan } from './plan';

const { plan } = defineProps<{ skill: DiscoveredSkill; plan: Plan }>();

const TONES = { same: 'good', comesAlong: 'info', leftOut: 'warn', missing: 'bad' } as const;

function standing({ path, installed }: OfferedDependency): keyof typeof TONES {
  if (installed) return 'same';
  if (path === null) return 'missing';
  return plan.ticked.value.has(path) ? 'comesAlong' : 'leftOut';
}
</script>

<template>
  <section class="stack tight">
    <h3>{{ t('dependencies') }}</h3>
    <ShortList v-slot="{ item }" class="stack tight" :items="skill.dependencies">
      <p class="row">
        <span class="clip">{{ item.installed ?? item.name }}</span>
        <StatusTag :tone="TONES[standing(item)]">{{ t(standing(item)) }}</StatusTag>
      </p>
    </ShortList>
  </section>
</template>
