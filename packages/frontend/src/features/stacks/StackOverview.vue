<script setup lang="ts">
import type { StackInfo } from '@skillhub/contract';
import { formatDay } from '../../shared/format';
import { agentPage, PAGES } from '../../shared/pages';
import { t } from './messages';
import RecallReport from './RecallReport.vue';
import RequestBox from './RequestBox.vue';
import StackProblems from './StackProblems.vue';

defineProps<{ stack: StackInfo; dirty: boolean }>();
</script>

<template>
  <div class="stack loose">
    <p v-if="stack.record" class="muted breaks">
      {{ t('goal', { goal: stack.record.goal, day: formatDay(stack.record.checkedAt) }) }}
    </p>
    <StackProblems :stack="stack" />
    <RequestBox :stack="stack" :dirty="dirty" />
    <section class="stack tight" :aria-label="t('agents')">
      <h3>{{ t('agents') }}</h3>
      <p v-if="stack.agents.length > 0" class="row wrap">
        <RouterLink v-for="{ id, name } in stack.agents" :key="id" class="link" :to="agentPage(id)">{{
          name
        }}</RouterLink>
      </p>
      <p v-else class="muted">
        {{ t('noAgents') }} <RouterLink class="link" :to="PAGES.agents">{{ t('toAgents') }}</RouterLink>
      </p>
    </section>
    <RecallReport :stack="stack" />
  </div>
</template>
