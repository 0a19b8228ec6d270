<script setup lang="ts">
import type { Need } from '@skillhub/contract';
import { formatSystems } from '../../shared/format';
import EditConditionNote from './EditConditionNote.vue';
import { t } from './messages';
import NeedRow from './NeedRow.vue';

defineProps<{ needs: Need[] }>();

const nameOf = ({ kind, subjects }: Need) =>
  kind === 'os' ? t('os', { names: formatSystems(subjects) }) : subjects.join();
</script>

<template>
  <section class="stack">
    <h3>{{ t('system') }}</h3>
    <ul class="panel divided">
      <NeedRow
        v-for="need in needs"
        :key="nameOf(need)"
        :name="nameOf(need)"
        :met="need.met"
        :hides="need.hides"
        :plain="need.kind === 'os'"
      >
        <EditConditionNote v-if="!need.met" :text="t(need.kind === 'os' ? 'osFix' : 'configFix')" />
      </NeedRow>
    </ul>
  </section>
</template>
