<script setup lang="ts">
import type { Agent, TriggerTrial } from '@skillhub/contract';
import { whyPage } from '../../shared/pages';
import NoteBox from '../../shared/ui/NoteBox.vue';
import MatchReason from '../library/MatchReason.vue';
import { t } from './messages';
import SkillLine from './SkillLine.vue';
import { verdictOf } from './verdict';
import WordList from './WordList.vue';

const { trial } = defineProps<{ id: number; trial: TriggerTrial; agent: Agent | undefined }>();

const skippedBefore = (at: number) => (trial.contenders[at]?.rank ?? 0) - (trial.contenders[at - 1]?.rank ?? 0) - 1;
</script>

<template>
  <NoteBox v-bind="verdictOf(trial, agent?.name)" role="status">
    <RouterLink v-if="agent && !trial.access?.visible" :to="whyPage({ agent: agent.id, skill: id })" class="link">
      {{ t('why') }}
    </RouterLink>
  </NoteBox>
  <section v-if="trial.lacking.length > 0" class="stack tight">
    <h3>{{ t('lacking') }}</h3>
    <WordList :words="trial.lacking" :label="t('lacking')" />
    <p class="muted small">{{ t('lackingText') }}</p>
  </section>
  <section v-if="trial.contenders.length > 0" class="stack tight">
    <h3>{{ t('contenders') }}</h3>
    <ul class="panel divided" :aria-label="t('contenders')">
      <template v-for="({ rank, match, byMeaning }, at) in trial.contenders" :key="match.id">
        <li v-if="skippedBefore(at) > 0" class="gap muted small">{{ t('between', { n: skippedBefore(at) }) }}</li>
        <li class="contender row" :class="{ own: match.id === id }" :aria-current="match.id === id">
          <span class="rank muted">{{ rank }}</span>
          <SkillLine :id="match.id" class="grow" :match="match" :own="match.id === id" :agent-id="agent?.id">
            <MatchReason :match="match" :by-meaning="byMeaning" />
          </SkillLine>
        </li>
      </template>
    </ul>
  </section>
</template>

<style scoped>
ul {
  overflow: hidden;
}
.contender {
  align-items: baseline;
}
.own {
  background: var(--accent-wash);
}
.rank {
  min-width: 2ch;
  font-variant-numeric: tabular-nums;
}
.gap {
  padding-block: 4px;
  background: var(--sunken);
}
</style>
