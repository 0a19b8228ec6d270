<script setup lang="ts">
import type { AgentContext } from '@skillhub/contract';
import type { Problem } from '../../shared/api/problem';
import CopyButton from '../../shared/ui/CopyButton.vue';
import FoldBox from '../../shared/ui/FoldBox.vue';
import OfferList from '../../shared/ui/OfferList.vue';
import ProblemNote from '../../shared/ui/ProblemNote.vue';
import GateView from '../../shared/ui/GateView.vue';
import SearchBox from '../../shared/ui/SearchBox.vue';
import { t } from './messages';
import PromptText from './PromptText.vue';

/** `asked` is the request that `context` answers, which may lag behind what is typed. */
defineProps<{ context: AgentContext; asked: string; refusal?: Problem }>();
const request = defineModel<string>({ required: true });
</script>

<template>
  <section class="stack" role="group" :aria-label="t('beside')">
    <h3>{{ t('beside') }}</h3>
    <SearchBox v-model="request" :label="t('sampleRequest')" />
    <ProblemNote v-if="refusal" :problem="refusal" />
    <GateView v-else-if="context.gate" :gate="context.gate" />
    <p v-else class="muted small" role="status">
      <template v-if="context.offers.length > 0">
        {{ t('offerCount', { n: context.offers.length, chars: context.turnPrompt.length }) }}
      </template>
      <template v-else-if="context.turnPrompt">{{ t('invokes') }}</template>
      <template v-else-if="context.catalogue.offerRoom === 0">{{ t('needsNoOffers') }}</template>
      <template v-else>{{ t(asked.trim() ? 'noOffers' : 'offersText') }}</template>
    </p>
    <OfferList v-if="context.offers.length > 0" class="panel" :offers="context.offers" />
    <FoldBox v-if="context.turnPrompt">
      <template #title>{{ t('exactTurn') }}</template>
      <template #action><CopyButton :text="context.turnPrompt" /></template>
      <PromptText :text="context.turnPrompt" />
    </FoldBox>
  </section>
</template>
