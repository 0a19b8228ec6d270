<script setup lang="ts">
import { get } from '../../shared/api/http';
import { useLiveQuery } from '../../shared/api/live';
import { overlapsPage } from '../../shared/pages';
import AsyncView from '../../shared/ui/AsyncView.vue';
import LikenessTag from './LikenessTag.vue';
import { t } from './messages';
import SkillLine from './SkillLine.vue';
import WordList from './WordList.vue';

const { id, agentId } = defineProps<{ id: number; agentId: number | undefined }>();

const query = useLiveQuery(
  () => get('/admin/netaclaw/skill/rivals', { id, agentId }),
  ['skills_changed', 'agents_changed'],
  [() => agentId],
);
</script>

<template>
  <section class="stack tight">
    <header class="row wrap">
      <h3>{{ t('rivals') }}</h3>
      <RouterLink :to="overlapsPage(agentId)" class="link small">{{ t('allOverlaps') }}</RouterLink>
    </header>
    <AsyncView v-slot="{ data: { rivals, total } }" :query="query">
      <ul v-if="total > 0" class="panel divided" :aria-label="t('rivals')">
        <li v-for="rival in rivals" :key="rival.id">
          <SkillLine :id="rival.id" :agent-id="agentId">
            <template #tag><LikenessTag :likeness="rival.likeness" /></template>
            <WordList :words="rival.shared" :label="t('shared')" />
          </SkillLine>
        </li>
        <li v-if="total > rivals.length" class="muted small">{{ t('moreRivals', { n: total - rivals.length }) }}</li>
      </ul>
      <p v-else class="muted">{{ t('noRivals') }}</p>
    </AsyncView>
  </section>
</template>

<style scoped>
header {
  justify-content: space-between;
  row-gap: 0;
}
</style>
