<script setup lang="ts">
import type { In, VettingReport } from '@skillhub/contract';
import { ScanSearch } from 'lucide-vue-next';
import { computed } from 'vue';
import { post } from '../../shared/api/http';
import { useAsync } from '../../shared/async';
import { formatList, formatTime } from '../../shared/format';
import { can } from '../../shared/session';
import NoteBox from '../../shared/ui/NoteBox.vue';
import ProblemNote from '../../shared/ui/ProblemNote.vue';
import VettingView from '../../shared/ui/VettingView.vue';
import { t } from './messages';

const { report, subject, refresh } = defineProps<{
  report: VettingReport;
  /** What a review is of. Without it, none is offered. */
  subject?: In<'skillReview'>;
  refresh: () => Promise<unknown>;
}>();

const review = useAsync(async () => {
  await post('/admin/netaclaw/skill/review', { ...subject });
  await refresh();
});
const fromModel = computed(() => report.findings.filter(({ rule }) => rule === 'model-review').length);
</script>

<template>
  <VettingView :vetting="report">
    <NoteBox
      v-if="report.acceptance"
      tone="info"
      :headline="t('accepted', { name: report.acceptance.by, time: formatTime(report.acceptance.time) })"
      :fix="t('acceptedText')"
    />
    <NoteBox
      v-if="report.review"
      :tone="report.review.unread.length > 0 ? 'warn' : 'info'"
      :headline="t('reviewed', { model: report.review.model, time: formatTime(report.review.time), n: fromModel })"
      :fix="report.review.unread.length > 0 ? t('unread', { files: formatList(report.review.unread) }) : undefined"
    />
    <ProblemNote :problem="review.problem" />
    <div v-if="subject && can('admin')" class="row wrap">
      <el-button :loading="review.pending" @click="review.run()"
        ><ScanSearch v-if="!review.pending" />{{ t('review') }}</el-button
      >
      <span class="muted small">{{ t('reviewText') }}</span>
    </div>
    <div v-if="$slots.default" class="more"><slot /></div>
  </VettingView>
</template>

<style scoped>
.more {
  margin-top: 12px;
}
</style>
