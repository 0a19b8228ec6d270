<script setup lang="ts">
import { watch } from 'vue';
import { post } from '../../shared/api/http';
import { useLiveQuery } from '../../shared/api/live';
import AsyncView from '../../shared/ui/AsyncView.vue';
import CopyButton from '../../shared/ui/CopyButton.vue';
import StatusTag from '../../shared/ui/StatusTag.vue';
import AccessList from './AccessList.vue';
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
  <AsyncView v-slot="{ data: { systemPrompt, catalogue, tools, skills } }" :query="context">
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
        <section class="stack">
          <h3>{{ t('catalogue') }}</h3>
          <el-progress
            :percentage="Math.min(100, (100 * catalogue.chars) / catalogue.budget)"
            :show-text="false"
            :color="catalogue.leftOut > 0 ? 'var(--warn)' : undefined"
            :aria-label="t('budget')"
          />
          <p class="figures row wrap muted small">
            <span>{{ t('catalogueSize', catalogue) }}</span>
            <span>{{ t('catalogueCount', catalogue) }}</span>
          </p>
        </section>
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
.figures {
  justify-content: space-between;
  margin-top: -4px;
}
@media (max-width: 1100px) {
  .preview {
    grid-template-columns: minmax(0, 1fr);
  }
}
</style>
