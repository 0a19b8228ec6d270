<script setup lang="ts">
import type { SkillMeta } from '@skillhub/contract';
import { computed } from 'vue';
import { explainAccess } from '../../shared/codes/access';
import { agentPage, skillPage } from '../../shared/pages';
import AsyncView from '../../shared/ui/AsyncView.vue';
import { useLibrary } from '../library/useLibrary';
import { explainHindrance, headlineOf, readsOf, useAnswers } from './answers';
import { t } from './messages';
import OutlookTag from './OutlookTag.vue';
import ProblemList from './ProblemList.vue';
import { hindranceRemedy, remedyFor, unreadRemedy } from './remedies';
import RemedyView from './RemedyView.vue';

const { agentId, skill } = defineProps<{ agentId: number; skill: SkillMeta }>();

const { byName } = useLibrary();
const query = useAnswers(skill.id, agentId);
const answer = computed(() => query.data?.answers[0]);
const pair = computed(() => ({
  agentId,
  skill,
  pinned: answer.value?.pinned,
  alwaysListed: answer.value?.alwaysListed,
}));

const later = computed(() =>
  (answer.value?.obstacles.slice(1) ?? []).map((obstacle) => ({
    text: explainAccess(obstacle),
    remedy: remedyFor(obstacle, pair.value),
  })),
);
const hindrances = computed(() =>
  (answer.value?.hindrances ?? []).map((hindrance) => ({
    text: explainHindrance(hindrance),
    remedy: hindranceRemedy(hindrance, pair.value, (name) => byName.value.get(name)),
  })),
);
</script>

<template>
  <AsyncView v-slot="{ data }" :query="query">
    <div v-if="answer" class="stack loose">
      <section class="answer panel stack" role="group" :aria-label="t('answer')">
        <div class="stack tight" role="status">
          <p class="row"><OutlookTag :answer="answer" /></p>
          <h2 class="breaks">{{ headlineOf(answer, skill, data.since) }}</h2>
          <p v-if="readsOf(answer, data.since)" class="muted">{{ readsOf(answer, data.since) }}</p>
          <p
            v-if="answer.pinned && answer.visible && !['always-loaded', 'injected'].includes(answer.code)"
            class="muted"
          >
            {{ t('noRoom') }}
          </p>
        </div>
        <RemedyView :remedy="remedyFor(answer.obstacles[0] ?? answer, pair)" primary />
      </section>
      <ProblemList :title="t('later')" :problems="later" />
      <ProblemList :title="t('hindrances')" :problems="hindrances" />
      <section v-if="answer.listedAs !== null" class="stack" role="group" :aria-label="t('seen')">
        <h3>{{ t('seen') }}</h3>
        <p class="verbatim">
          <strong>{{ skill.name }}</strong><br />{{ answer.listedAs }}
        </p>
        <RemedyView v-if="answer.reads === 0" :remedy="unreadRemedy(answer.code, pair)" />
      </section>
      <p class="elsewhere row small">
        <RouterLink :to="skillPage(skill.id)">{{ t('openSkill') }}</RouterLink>
        <RouterLink :to="agentPage(agentId)">{{ t('openAgent') }}</RouterLink>
      </p>
    </div>
  </AsyncView>
</template>

<style scoped>
.answer {
  padding: 16px 18px;
}
h2 {
  margin-top: 4px;
  font-size: 17px;
}
.elsewhere {
  gap: 16px;
}
</style>
