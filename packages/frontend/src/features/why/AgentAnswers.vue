<script setup lang="ts">
import type { BriefAnswer } from '@skillhub/contract';
import { Blocks } from 'lucide-vue-next';
import { computed } from 'vue';
import { get } from '../../shared/api/http';
import { useLiveQuery } from '../../shared/api/live';
import { explainAccess } from '../../shared/codes/access';
import { formatNumber } from '../../shared/format';
import { whyPage } from '../../shared/pages';
import AsyncView from '../../shared/ui/AsyncView.vue';
import EmptyState from '../../shared/ui/EmptyState.vue';
import StatusTag from '../../shared/ui/StatusTag.vue';
import { useParam } from '../../shared/url';
import SkillStateTag from '../library/SkillStateTag.vue';
import AnswerList from './AnswerList.vue';
import AnswerRow from './AnswerRow.vue';
import { byKind, CHANGES, KIND_TONES, kindOf } from './answers';
import { kindName, t, type Kind } from './messages';

const { agentId } = defineProps<{ agentId: number }>();

const query = useLiveQuery(() => get('/admin/netaclaw/why/agent', { agentId }), CHANGES);
const answers = computed(() =>
  (query.data?.answers ?? []).toSorted((a, b) => byKind(a, b) || b.reads - a.reads || a.name.localeCompare(b.name)),
);
const counts = computed(() => {
  const counts = new Map<Kind, number>();
  for (const kind of answers.value.map(kindOf)) counts.set(kind, (counts.get(kind) ?? 0) + 1);
  return counts;
});
const param = useParam('answer');
/** A filter ends when its last skill is mended. */
const chosen = computed(() => [...counts.value.keys()].find((kind) => kind === param.value));
const shown = computed(() => answers.value.filter((answer) => !chosen.value || kindOf(answer) === chosen.value));

const noteOn = (answer: BriefAnswer) =>
  [explainAccess(answer), ...(answer.reads > 0 ? [t('readCount', { n: answer.reads })] : [])].join(' · ');
</script>

<template>
  <AsyncView :query="query">
    <section v-if="answers.length > 0" class="stack">
      <h2>{{ t('itsSkills') }}</h2>
      <p class="kinds row wrap">
        <button
          v-for="[kind, count] in counts"
          :key="kind"
          class="row"
          :class="`tone-${KIND_TONES[kind]}`"
          :aria-pressed="kind === chosen"
          @click="param = kind === chosen ? '' : kind"
        >
          <StatusTag :tone="KIND_TONES[kind]">{{ kindName(kind) }} {{ formatNumber(count) }}</StatusTag>
        </button>
      </p>
      <AnswerList v-slot="{ item, skill }" :items="shown" :label="t('itsSkills')" :reset-on="chosen">
        <AnswerRow
          :to="whyPage({ agent: agentId, skill: item.skillId })"
          :name="item.name"
          :emoji="skill?.emoji"
          :note="noteOn(item)"
        >
          <SkillStateTag v-if="item.visible && skill?.state === 'needs-setup'" :state="skill.state" />
          <StatusTag :tone="KIND_TONES[kindOf(item)]">{{ kindName(kindOf(item)) }}</StatusTag>
        </AnswerRow>
      </AnswerList>
    </section>
    <EmptyState v-else :icon="Blocks" :title="t('noSkills')" :text="t('noSkillsText')" />
  </AsyncView>
</template>

<style scoped>
.kinds {
  gap: 6px;
}
.kinds button {
  border-radius: 5px;
}
.kinds button > * {
  padding: 3px 8px;
}
.kinds button:is(:hover, [aria-pressed='true']) {
  box-shadow: 0 0 0 1.5px var(--tone);
}
</style>
