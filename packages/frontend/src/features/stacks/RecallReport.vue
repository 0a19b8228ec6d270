<script setup lang="ts">
import type { RecallCheck, RecallTrial, StackInfo } from '@skillhub/contract';
import { LoaderCircle } from 'lucide-vue-next';
import { formatTime } from '../../shared/format';
import FoldBox from '../../shared/ui/FoldBox.vue';
import NoteBox from '../../shared/ui/NoteBox.vue';
import ShortList from '../../shared/ui/ShortList.vue';
import StatusTag from '../../shared/ui/StatusTag.vue';
import { causeText, t } from './messages';

const { stack } = defineProps<{ stack: StackInfo }>();

const TONES = { failed: 'warn', 'not-run': 'info', passed: 'good' } as const;
const ORDER = Object.keys(TONES);

const headline = ({ reached, tried, negative }: RecallCheck) =>
  t(`negative-${negative}`, { reached: t('reached', { reached, n: tried }) });
function footnote({ tried, trials, checkedAt }: RecallCheck): string {
  const skipped = tried < trials.length ? t('skipped', { n: trials.length - tried }) : '';
  return `${skipped} ${t('checked', { time: formatTime(checkedAt) })}`.trim();
}
const worstFirst = (trials: RecallTrial[]) =>
  trials.toSorted((a, b) => ORDER.indexOf(a.outcome) - ORDER.indexOf(b.outcome));
const result = ({ cause, subjects }: RecallTrial) =>
  cause ? causeText(cause, { names: subjects.join(' · ') }) : subjects.join(' → ');
</script>

<template>
  <section class="stack" :aria-label="t('recall')">
    <h3>{{ t('recall') }}</h3>
    <p v-if="!stack.recall" class="row muted" role="status"><LoaderCircle class="spin" />{{ t('checking') }}</p>
    <template v-else>
      <NoteBox
        role="status"
        :tone="TONES[stack.recall.outcome]"
        :headline="headline(stack.recall)"
        :fix="stack.recall.tried ? footnote(stack.recall) : undefined"
      />
      <FoldBox v-if="stack.recall.tried" :key="stack.recall.outcome" :start-open="stack.recall.outcome === 'failed'">
        <template #title>{{ t('wordings') }}</template>
        <ShortList v-slot="{ item }" class="divided" :items="worstFirst(stack.recall.trials)" :step="10">
          <div class="row">
            <div class="grow breaks">
              <p :class="{ muted: !item.wording }">{{ item.wording || stack.routes[item.route]?.intent }}</p>
              <p class="muted small">{{ t(item.kind) }} · {{ result(item) }}</p>
            </div>
            <StatusTag :tone="item.outcome === 'not-run' ? 'neutral' : TONES[item.outcome]">{{
              t(item.outcome)
            }}</StatusTag>
          </div>
        </ShortList>
      </FoldBox>
    </template>
  </section>
</template>
