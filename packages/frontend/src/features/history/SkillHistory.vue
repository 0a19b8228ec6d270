<script setup lang="ts">
import type { RevisionSummary, SkillMeta } from '@skillhub/contract';
import { Undo2 } from 'lucide-vue-next';
import { computed, ref } from 'vue';
import { get, post } from '../../shared/api/http';
import { useLiveQuery } from '../../shared/api/live';
import { attempt } from '../../shared/feedback';
import { formatTime } from '../../shared/format';
import { can } from '../../shared/session';
import AsyncView from '../../shared/ui/AsyncView.vue';
import FoldBox from '../../shared/ui/FoldBox.vue';
import ShortList from '../../shared/ui/ShortList.vue';
import StatusTag from '../../shared/ui/StatusTag.vue';
import { useOutcomeToast } from '../library/useOutcomeToast';
import { causeName, t } from './messages';
import RevisionDiff from './RevisionDiff.vue';

const { skill } = defineProps<{ skill: SkillMeta }>();

const revisions = useLiveQuery(() => get('/admin/netaclaw/skill/revisions', { name: skill.name }), ['skills_changed']);
const rows = computed(() =>
  (revisions.data ?? []).map((row, index, all) => ({ ...row, before: all[index + 1]?.revision })),
);
const announce = useOutcomeToast();
const rollingTo = ref<number>();

const commitOf = ({ cause, commitHash }: RevisionSummary) =>
  (cause === 'source' || cause === 'merge') && commitHash?.slice(0, 7);

async function rollBack(revision: number) {
  rollingTo.value = revision;
  await attempt(async () => {
    const saved = await post('/admin/netaclaw/skill/rollback', { name: skill.name, revision });
    announce(saved, saved.outcome === 'unchanged' ? t('sameAsLive') : t('rolledBack', { n: revision }));
  });
  rollingTo.value = undefined;
}
</script>

<template>
  <AsyncView :query="revisions">
    <ShortList v-slot="{ item }" class="revisions stack" :items="rows" :step="50">
      <FoldBox :key="item.revision" role="group" :aria-label="t('revision', { n: item.revision })">
        <template #title>
          <strong>{{ t('revision', { n: item.revision }) }}</strong>
          <StatusTag v-if="item.live" tone="good">{{ t('live') }}</StatusTag>
          <StatusTag>{{ causeName(item.cause, { n: item.parent ?? '' }) }}</StatusTag>
          <span class="who muted small breaks">
            {{ [item.author, formatTime(item.createTime), commitOf(item)].filter(Boolean).join(' · ') }}
          </span>
        </template>
        <template v-if="!item.live && can('admin')" #action>
          <el-button size="small" :loading="rollingTo === item.revision" @click="rollBack(item.revision)">
            <Undo2 v-if="rollingTo !== item.revision" />{{ t('rollBack') }}
          </el-button>
        </template>
        <div class="changes"><RevisionDiff :name="skill.name" :from="item.before" :to="item.revision" /></div>
      </FoldBox>
    </ShortList>
  </AsyncView>
</template>

<style scoped>
.revisions {
  gap: 8px;
}
.who {
  width: 100%;
}
.changes {
  padding: 12px;
}
</style>
