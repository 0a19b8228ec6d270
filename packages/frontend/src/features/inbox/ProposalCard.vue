<script setup lang="ts">
import { proposalPage } from '../../shared/pages';
import AsyncView from '../../shared/ui/AsyncView.vue';
import FindingList from '../../shared/ui/FindingList.vue';
import StatusTag from '../../shared/ui/StatusTag.vue';
import ComparisonView from '../diff/ComparisonView.vue';
import WideningNote from '../diff/WideningNote.vue';
import DecisionBar from './DecisionBar.vue';
import { kindName, t, whyItWaits } from './messages';
import ProposalStateTag from './ProposalStateTag.vue';
import { useProposal } from './useProposal';

const { id } = defineProps<{ id: number }>();

const proposal = useProposal(id);
</script>

<template>
  <AsyncView v-slot="{ data }" :query="proposal">
    <section class="proposal panel" :aria-label="t('proposalFor', { name: data.skill })">
      <header class="row wrap">
        <strong class="breaks">{{ data.skill }}</strong>
        <StatusTag>{{ kindName(data.kind) }}</StatusTag>
        <ProposalStateTag :proposal="data" />
        <RouterLink :to="proposalPage(id)" class="link small">{{ t('inInbox') }}</RouterLink>
      </header>
      <div class="body stack scroll">
        <p v-if="data.state === 'pending'" class="muted">{{ whyItWaits(data) }}</p>
        <WideningNote :widening="data.widening" />
        <FindingList v-if="data.vetting?.findings.length" :findings="data.vetting.findings" />
        <ComparisonView :comparison="data.comparison" hide-findings />
      </div>
      <DecisionBar :proposal="data" :refresh="proposal.run" />
    </section>
  </AsyncView>
</template>

<style scoped>
.proposal {
  --gutter: 14px;
  overflow: hidden;
}
header {
  padding: 12px var(--gutter) 8px;
}
.link {
  margin-left: auto;
}
.body {
  max-height: 480px;
  padding: 0 var(--gutter) 14px;
}
</style>
