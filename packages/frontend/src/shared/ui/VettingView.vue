<script setup lang="ts">
import type { Vetting } from '@skillhub/contract';
import { vettingText as t } from '../codes/vetting';
import CapabilityList from './CapabilityList.vue';
import FindingList from './FindingList.vue';
import NoteBox from './NoteBox.vue';
import ShortList from './ShortList.vue';
import StatusTag from './StatusTag.vue';

/** The slot follows the findings. */
defineProps<{ vetting: Vetting }>();
</script>

<template>
  <div class="vetting stack">
    <section class="stack">
      <h3>{{ t('findings') }}</h3>
      <FindingList v-if="vetting.findings.length > 0" :findings="vetting.findings" />
      <NoteBox v-else tone="info" :headline="t('nothing')" :fix="t('noGuarantee')" />
      <slot />
    </section>
    <section class="stack">
      <h3>{{ t('capabilities') }}</h3>
      <CapabilityList :capabilities="vetting.capabilities">
        <dt class="muted">{{ t('licence') }}</dt>
        <dd class="breaks" :class="{ muted: !vetting.capabilities.licence }">
          {{ vetting.capabilities.licence ?? t('noLicence') }}
        </dd>
      </CapabilityList>
    </section>
    <section v-if="vetting.unscanned.length > 0" class="stack">
      <h3>{{ t('unscanned') }}</h3>
      <ShortList v-slot="{ item }" class="stack tight" :items="vetting.unscanned">
        <p class="row">
          <code class="breaks">{{ item.file }}</code>
          <StatusTag :tone="item.reason === 'binary' ? 'neutral' : 'warn'">{{ t(item.reason) }}</StatusTag>
        </p>
      </ShortList>
    </section>
  </div>
</template>

<style scoped>
.vetting {
  gap: 20px;
}
section.stack {
  gap: 8px;
}
</style>
