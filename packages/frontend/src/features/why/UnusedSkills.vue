<script setup lang="ts">
import { CircleCheck } from 'lucide-vue-next';
import { computed } from 'vue';
import { get } from '../../shared/api/http';
import { useLiveQuery } from '../../shared/api/live';
import { formatDay, formatNumber } from '../../shared/format';
import { whyPage } from '../../shared/pages';
import AsyncView from '../../shared/ui/AsyncView.vue';
import EmptyState from '../../shared/ui/EmptyState.vue';
import StatusTag from '../../shared/ui/StatusTag.vue';
import AnswerList from './AnswerList.vue';
import AnswerRow from './AnswerRow.vue';
import { CHANGES } from './answers';
import { t } from './messages';

const query = useLiveQuery(() => get('/admin/netaclaw/reads/unused', {}), CHANGES);
const skills = computed(() => (query.data?.skills ?? []).toSorted((a, b) => a.name.localeCompare(b.name)));
</script>

<template>
  <AsyncView v-slot="{ data }" :query="query">
    <section v-if="skills.length > 0" class="stack">
      <header>
        <h2>
          {{ t('unused') }} <span class="muted">{{ formatNumber(skills.length) }}</span>
        </h2>
        <p class="muted">{{ t('unusedText', { day: formatDay(data.since) }) }}</p>
      </header>
      <AnswerList v-slot="{ item, skill }" :items="skills" :label="t('unused')">
        <AnswerRow
          :to="whyPage({ skill: item.skillId })"
          :name="item.name"
          :emoji="skill?.emoji"
          :note="skill?.description"
        >
          <StatusTag v-if="item.visible" tone="info">{{ t('available') }}</StatusTag>
          <StatusTag v-else-if="item.assigned" tone="warn">{{ t('hiddenFromAll') }}</StatusTag>
          <StatusTag v-else>{{ t('noAgentHasIt') }}</StatusTag>
        </AnswerRow>
      </AnswerList>
    </section>
    <EmptyState v-else :icon="CircleCheck" :title="t('allUsed')" :text="t('intro')" />
  </AsyncView>
</template>
