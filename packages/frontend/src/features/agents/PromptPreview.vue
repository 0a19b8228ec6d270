<script setup lang="ts">
import { watch } from 'vue';
import { post } from '../../shared/api/http';
import { useLiveQuery } from '../../shared/api/live';
import { formatList } from '../../shared/format';
import AsyncView from '../../shared/ui/AsyncView.vue';
import CopyButton from '../../shared/ui/CopyButton.vue';
import NoteBox from '../../shared/ui/NoteBox.vue';
import StatusTag from '../../shared/ui/StatusTag.vue';
import AccessList from './AccessList.vue';
import BudgetMeter from './BudgetMeter.vue';
import { t } from './messages';
import type { AgentSubject } from './useAgentEditor';

const { subject } = defineProps<{ subject: AgentSubject }>();

const context = useLiveQuery(() => post('/admin/netaclaw/agent/context', subject), ['skills_changed']);
watch(
  () => subject,
  () => context.run(),
);
</script>

<template>
  <AsyncView v-slot="{ data: { systemPrompt, catalogue, alwaysLoad, tools, skills } }" :query="context">
    <div class="preview">
      <section class="stack">
        <header class="row">
          <h3 class="grow">{{ t('exactPrompt') }}</h3>
          <CopyButton v-if="systemPrompt" class="copy" :text="systemPrompt" />
        </header>
        <pre v-if="systemPrompt" class="prompt verbatim scroll" tabindex="0">{{ systemPrompt }}</pre>
        <p v-else class="muted">{{ t('emptyPrompt') }}</p>
        <p v-if="tools.length > 0" class="row wrap">
          <span class="muted small">{{ t('tools') }}</span>
          <StatusTag v-for="tool in tools" :key="tool">{{ tool }}</StatusTag>
        </p>
      </section>
      <div class="stack loose">
        <BudgetMeter
          v-if="alwaysLoad.loaded.length + alwaysLoad.leftOut.length > 0"
          :title="t('alwaysLoaded')"
          :use="alwaysLoad"
          :over="alwaysLoad.leftOut.length > 0"
          :count="t('alwaysLoadedCount', { loaded: alwaysLoad.loaded.length, leftOut: alwaysLoad.leftOut.length })"
        >
          <NoteBox
            v-if="alwaysLoad.leftOut.length > 0"
            tone="warn"
            :headline="t('didNotFit', { names: formatList(alwaysLoad.leftOut) })"
            :fix="t('didNotFitText')"
          />
        </BudgetMeter>
        <BudgetMeter
          :title="t('catalogue')"
          :use="catalogue"
          :over="catalogue.leftOut > 0"
          :count="t('catalogueCount', catalogue)"
        />
        <AccessList :skills="skills" />
      </div>
    </div>
  </AsyncView>
</template>

<style scoped>
.preview {
  display: grid;
  grid-template-columns: minmax(0, 3fr) minmax(0, 2fr);
  gap: 24px;
}
.copy {
  margin-block: -6px;
}
.prompt {
  max-height: 62vh;
}
@media (max-width: 1100px) {
  .preview {
    grid-template-columns: minmax(0, 1fr);
  }
}
</style>
