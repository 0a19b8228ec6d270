<script setup lang="ts">
import type { Proposal } from '@skillhub/contract';
import StatusTag from '../../shared/ui/StatusTag.vue';
import { stateName, t } from './messages';

defineProps<{ proposal: Proposal }>();

const TONES = { pending: 'info', approved: 'good', rejected: 'bad', superseded: 'neutral' } as const;
</script>

<template>
  <StatusTag :tone="TONES[proposal.state]" role="status">
    {{
      proposal.decidedBy && proposal.state !== 'superseded'
        ? t('decided', { state: stateName(proposal.state), name: proposal.decidedBy })
        : stateName(proposal.state)
    }}
  </StatusTag>
</template>
