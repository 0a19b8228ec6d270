<script setup lang="ts">
import type { PromptPart } from '@skillhub/contract';
import { refDebounced } from '@vueuse/core';
import { ref, watch } from 'vue';
import { post } from '../../shared/api/http';
import { useLiveQuery } from '../../shared/api/live';
import { toProblem } from '../../shared/api/problem';
import AsyncView from '../../shared/ui/AsyncView.vue';
import CopyButton from '../../shared/ui/CopyButton.vue';
import NoteBox from '../../shared/ui/NoteBox.vue';
import StatusTag from '../../shared/ui/StatusTag.vue';
import AccessList from './AccessList.vue';
import BudgetMeter from './BudgetMeter.vue';
import { t } from './messages';
import { explainInjection } from './partMessages';
import PromptParts from './PromptParts.vue';
import PromptText from './PromptText.vue';
import RequestTrial from './RequestTrial.vue';
import type { AgentSubject } from './useAgentEditor';

const { subject } = defineProps<{ subject: AgentSubject }>();
const request = defineModel<string>('request', { required: true });

const SHOWN_PROBLEMS = 10;
const chosen = ref<number>();
const message = refDebounced(request, 250);
const context = useLiveQuery(async () => {
  const asked = message.value;
  const ask = (message: string) => post('/admin/netaclaw/agent/context', { ...subject, message });
  // A refused `/name` must not take the preview, and the field to correct it in, away.
  return ask(asked).then(
    (answer) => ({ ...answer, asked, refusal: undefined }),
    async (thrown) => ({ ...(await ask('')), asked, refusal: toProblem(thrown) }),
  );
}, ['skills_changed', 'agents_changed']);
watch([() => subject, message], () => context.run());

function countOf(parts: PromptPart[]) {
  const leftOut = parts.filter(({ start }) => start === null).length;
  return { loaded: parts.filter(({ skill }) => skill).length - leftOut, leftOut };
}
</script>

<template>
  <AsyncView
    v-slot="{ data: { systemPrompt, catalogue, injected, parts, problems, tools, skills, asked, refusal } }"
    :query="context"
  >
    <div class="preview">
      <div class="stack loose">
        <section class="stack">
          <header class="row">
            <h3 class="grow">{{ t('exactPrompt') }}</h3>
            <CopyButton v-if="systemPrompt" class="copy" :text="systemPrompt" />
          </header>
          <PromptText v-if="systemPrompt" :text="systemPrompt" :marked="parts[chosen ?? -1]" />
          <p v-else class="muted">{{ t('emptyPrompt') }}</p>
          <p v-if="tools.length > 0" class="row wrap">
            <span class="muted small">{{ t('tools') }}</span>
            <StatusTag v-for="tool in tools" :key="tool">{{ tool }}</StatusTag>
          </p>
        </section>
        <RequestTrial v-if="context.data" v-model="request" :context="context.data" :asked="asked" :refusal="refusal" />
      </div>
      <div class="stack loose">
        <div v-if="problems.length > 0" class="stack">
          <NoteBox
            v-for="problem in problems.slice(0, SHOWN_PROBLEMS)"
            :key="problem.message"
            tone="warn"
            v-bind="explainInjection(problem)"
          />
          <p v-if="problems.length > SHOWN_PROBLEMS" class="muted small">
            {{ t('moreProblems', { n: problems.length - SHOWN_PROBLEMS }) }}
          </p>
        </div>
        <PromptParts v-model="chosen" :parts="parts" />
        <BudgetMeter
          v-if="parts.some(({ skill }) => skill)"
          :title="t('injected')"
          :use="injected"
          :over="countOf(parts).leftOut > 0"
          :count="t('injectedCount', countOf(parts))"
        >
          <p v-if="countOf(parts).leftOut > 0" class="muted small">{{ t('didNotFitText') }}</p>
        </BudgetMeter>
        <BudgetMeter :title="t('catalogue')" :use="catalogue" :count="t('catalogueCount', catalogue)">
          <p v-if="catalogue.offerRoom > 0" class="muted small">{{ t('offerRoom', { chars: catalogue.offerRoom }) }}</p>
        </BudgetMeter>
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
@media (max-width: 1100px) {
  .preview {
    grid-template-columns: minmax(0, 1fr);
  }
}
</style>
