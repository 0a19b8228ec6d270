<script setup lang="ts">
import type { StackInfo, StackInstalled } from '@skillhub/contract';
import { MessagesSquare } from 'lucide-vue-next';
import { computed, ref } from 'vue';
import { useRouter } from 'vue-router';
import { post } from '../../shared/api/http';
import { useAsync } from '../../shared/async';
import { chatPage, stackPage } from '../../shared/pages';
import AsyncView from '../../shared/ui/AsyncView.vue';
import ProblemNote from '../../shared/ui/ProblemNote.vue';
import CardButton from '../card/CardButton.vue';
import { useComposer } from '../chat/useComposer';
import RecallReport from '../stacks/RecallReport.vue';
import StackProblems from '../stacks/StackProblems.vue';
import { useStacks } from '../stacks/useStacks';
import { t } from './consentMessages';
import NoticeList from './NoticeList.vue';
import SkillLine from './SkillLine.vue';
import StageFrame from './StageFrame.vue';
import { useBuilder } from './useBuilder';

const { installed } = defineProps<{ installed: StackInstalled }>();
defineEmits<{ another: [] }>();

const router = useRouter();
const { session } = useBuilder();
const stacks = useStacks();
const stack = computed(() => stacks.data?.find(({ id }) => id === installed.stackId));
const { text: unsent } = useComposer(ref(''));

const chat = useAsync(async ({ id: stackId, name, agents }: StackInfo) => {
  const { id } = agents[0] ?? (await post('/admin/netaclaw/agent/add', { name, stackId }));
  unsent.value ||= session.value.plan.goal;
  await router.push(chatPage(id));
});
</script>

<template>
  <StageFrame :title="t('done')">
    <template #above
      ><p class="muted">{{ session.name }}</p></template
    >
    <ul class="panel divided" :aria-label="t('skills')">
      <SkillLine
        v-for="{ name, outcome } in installed.skills"
        :key="name"
        :name="name"
        :tone="outcome === 'kept' ? 'neutral' : 'good'"
        >{{ t(outcome) }}</SkillLine
      >
    </ul>
    <AsyncView :query="stacks">
      <template v-if="stack">
        <StackProblems :stack="stack" />
        <div class="row wrap">
          <el-button type="primary" :loading="chat.pending" @click="chat.run(stack)"
            ><MessagesSquare />{{ t('chat') }}</el-button
          >
          <span class="muted breaks">{{
            stack.agents[0] ? t('chatText', { name: stack.agents[0].name }) : t('newAgentText')
          }}</span>
        </div>
        <ProblemNote :problem="chat.problem" />
        <RecallReport :stack="stack" />
        <NoticeList :notices="session.recommendation?.notices ?? []" />
      </template>
      <p v-else class="muted">{{ t('gone') }}</p>
    </AsyncView>
    <template #actions>
      <template v-if="stack">
        <CardButton :draw="(language) => post('/admin/netaclaw/stack/card', { id: installed.stackId, language })" />
        <el-button @click="router.push(stackPage(stack.id))">{{ t('open') }}</el-button>
      </template>
      <el-button @click="$emit('another')">{{ t('another') }}</el-button>
    </template>
  </StageFrame>
</template>
