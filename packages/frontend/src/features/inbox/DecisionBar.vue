<script setup lang="ts">
import type { Proposal } from '@skillhub/contract';
import { ref } from 'vue';
import { post } from '../../shared/api/http';
import { attempt } from '../../shared/feedback';
import { can } from '../../shared/session';
import { t } from './messages';

/** An admin's buttons for a pending proposal. The slot stands in for Approve. */
const { proposal, refresh } = defineProps<{ proposal: Proposal; refresh: () => Promise<unknown> }>();

const deciding = ref<'approve' | 'reject'>();

async function decide(decision: 'approve' | 'reject') {
  if (deciding.value) return;
  deciding.value = decision;
  await attempt(() => post(`/admin/netaclaw/proposal/${decision}`, { id: proposal.id }));
  await refresh();
  deciding.value = undefined;
}
</script>

<template>
  <footer v-if="proposal.state === 'pending' && can('admin')" class="decision row wrap">
    <p v-if="proposal.stale" class="muted small">{{ t('staleText') }}</p>
    <p v-else-if="proposal.seriousFindings > 0 && !$slots.default" class="muted small">{{ t('recorded') }}</p>
    <el-button :loading="deciding === 'reject'" @click="decide('reject')">{{ t('reject') }}</el-button>
    <slot v-if="!proposal.stale">
      <el-button
        :type="proposal.seriousFindings > 0 ? 'danger' : 'primary'"
        :loading="deciding === 'approve'"
        @click="decide('approve')"
      >
        {{ proposal.seriousFindings > 0 ? t('accept', { n: proposal.seriousFindings }) : t('approve') }}
      </el-button>
    </slot>
  </footer>
</template>

<style scoped>
.decision {
  flex: none;
  justify-content: flex-end;
  padding: 10px var(--gutter);
  border-top: 1px solid var(--line);
  background: var(--sunken);
}
p {
  flex: 1 1 300px;
}
</style>
