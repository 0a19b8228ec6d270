<script setup lang="ts">
import { ArrowLeft } from 'lucide-vue-next';
import { useRouter } from 'vue-router';
import { get } from '../../shared/api/http';
import { useAsync } from '../../shared/async';
import { confirmDanger } from '../../shared/feedback';
import { common } from '../../shared/messages';
import { PAGES } from '../../shared/pages';
import AsyncView from '../../shared/ui/AsyncView.vue';
import IconButton from '../../shared/ui/IconButton.vue';
import PageHeader from '../../shared/ui/PageHeader.vue';
import ConsentStage from './ConsentStage.vue';
import DoneStage from './DoneStage.vue';
import GoalStage from './GoalStage.vue';
import { t } from './messages';
import ReviewStage from './ReviewStage.vue';
import StageTrail from './StageTrail.vue';
import StepsStage from './StepsStage.vue';
import { provideBuilder } from './useBuilder';

const { draftId } = defineProps<{ draftId: string }>();

const router = useRouter();
const { session, stage, begin, restart } = provideBuilder(draftId);

const draft = useAsync(async () => {
  // An installed draft is deleted, though its agent may have left another since.
  const loading = get('/admin/netaclaw/builder/draft/info', { id: draftId });
  const found = await (session.value.installed ? loading.catch(() => undefined) : loading);
  if (found) begin(found);
  return true;
});
if (draftId) void draft.run();

async function startOver() {
  const asked = { title: t('restart'), text: t('restartText'), action: t('restart') };
  if (!session.value.installed && !(await confirmDanger(asked))) return;
  restart();
  await router.push(PAGES.builder);
}
</script>

<template>
  <PageHeader :title="t('title')">
    <template #before>
      <IconButton :icon="ArrowLeft" :label="common('back')" @click="router.push(PAGES.stacks)" />
    </template>
    <el-button v-if="session.plan.goal && !session.installed" text @click="startOver">{{ t('restart') }}</el-button>
  </PageHeader>
  <StageTrail />
  <AsyncView v-if="draftId && !draft.data" :query="draft" />
  <DoneStage v-else-if="session.installed" :installed="session.installed" @another="startOver" />
  <GoalStage v-else-if="stage === 'goal'" />
  <StepsStage v-else-if="stage === 'steps' || !session.recommendation" />
  <ReviewStage v-else-if="stage === 'review'" :recommendation="session.recommendation" />
  <ConsentStage v-else />
</template>
