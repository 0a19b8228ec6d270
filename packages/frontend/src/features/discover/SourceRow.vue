<script setup lang="ts">
import type { Subscription } from '@skillhub/contract';
import { GitBranch, Globe, RefreshCw, Trash2, X } from 'lucide-vue-next';
import { computed } from 'vue';
import { formatBriefTime, formatTime } from '../../shared/format';
import { common } from '../../shared/messages';
import { can } from '../../shared/session';
import IconButton from '../../shared/ui/IconButton.vue';
import ProblemNote from '../../shared/ui/ProblemNote.vue';
import StatusTag from '../../shared/ui/StatusTag.vue';
import { stepName } from '../install/messages';
import { cancel, labelOf, refresh, unsubscribe } from './actions';
import { stateName, t } from './messages';
import RepositoryFacts from './RepositoryFacts.vue';

const TONES = { waiting: 'neutral', refreshing: 'accent', current: 'good', failed: 'bad' } as const;

const { source } = defineProps<{ source: Subscription }>();
const facts = computed(() => {
  const { kind, url, ref, skillCount, lastSuccessAt } = source;
  const read = lastSuccessAt
    ? [common('skills', { n: skillCount }), t('readAt', { time: formatBriefTime(lastSuccessAt) })]
    : [];
  return [kind === 'git' && new URL(url).host, ref, ...read].filter(Boolean).join(' · ');
});
</script>

<template>
  <div class="stack" role="group" :aria-label="labelOf(source)">
    <div class="row">
      <component :is="source.kind === 'git' ? GitBranch : Globe" class="muted wide-only" />
      <div class="grow">
        <p class="line row wrap">
          <RouterLink :to="{ query: { source: source.id } }" class="link breaks">{{ labelOf(source) }}</RouterLink>
          <StatusTag :tone="TONES[source.state]">{{ stateName(source.state) }}</StatusTag>
        </p>
        <p class="line row wrap muted small">
          <span class="breaks">{{ source.progress ? stepName(source.progress.step) : facts }}</span>
          <RepositoryFacts :stats="source.stats" />
        </p>
      </div>
      <template v-if="can('admin')">
        <IconButton v-if="source.progress" :icon="X" :label="common('cancel')" @click="cancel(source.progress.jobId)" />
        <IconButton v-else :icon="RefreshCw" :label="t('refresh')" @click="refresh(source.id)" />
        <IconButton :icon="Trash2" :label="t('unsubscribe')" @click="unsubscribe(source)" />
      </template>
    </div>
    <el-progress
      v-if="source.progress"
      :percentage="source.progress.percent"
      :show-text="false"
      :aria-label="stepName(source.progress.step)"
    />
    <ProblemNote v-else-if="source.failure" :problem="source.failure">
      <template v-if="source.lastSuccessAt" #default>{{
        t('stale', { time: formatTime(source.lastSuccessAt) })
      }}</template>
    </ProblemNote>
    <details v-if="source.notes.length > 0" class="small">
      <summary class="notes">{{ t('notes', { n: source.notes.length }) }}</summary>
      <p v-for="(note, index) in source.notes" :key="index" class="muted breaks" lang="en">{{ note }}</p>
    </details>
  </div>
</template>

<style scoped>
.line {
  row-gap: 0;
}
.notes {
  color: var(--warn);
}
</style>
