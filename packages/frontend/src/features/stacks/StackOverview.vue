<script setup lang="ts">
import type { StackInfo } from '@skillhub/contract';
import { post } from '../../shared/api/http';
import { attempt } from '../../shared/feedback';
import { formatDay } from '../../shared/format';
import { agentPage, PAGES, skillPage } from '../../shared/pages';
import { can } from '../../shared/session';
import GateProblems from '../../shared/ui/GateProblems.vue';
import NoteBox from '../../shared/ui/NoteBox.vue';
import { useLibrary } from '../library/useLibrary';
import { t } from './messages';
import RecallReport from './RecallReport.vue';
import RequestBox from './RequestBox.vue';

const { stack } = defineProps<{ stack: StackInfo; dirty: boolean }>();

const { byName } = useLibrary();
const idOf = (name: string) => byName.value.get(name)?.id ?? 0;
const confirm = (skill: string) => attempt(() => post('/admin/netaclaw/stack/confirm', { id: stack.id, skill }));
</script>

<template>
  <div class="stack loose">
    <p v-if="stack.record" class="muted breaks">
      {{ t('goal', { goal: stack.record.goal, day: formatDay(stack.record.checkedAt) }) }}
    </p>
    <NoteBox v-if="stack.problems.length > 0" tone="warn" :headline="t('problems')">
      <GateProblems v-slot="{ problem: { name, code } }" :problems="stack.problems">
        <RouterLink v-if="idOf(name)" class="link small" :to="skillPage(idOf(name))">{{ t('open') }}</RouterLink>
        <el-button v-if="code === 'unconfirmed' && can('admin')" size="small" @click="confirm(name)">
          {{ t('confirm') }}
        </el-button>
      </GateProblems>
    </NoteBox>
    <RequestBox :stack="stack" :dirty="dirty" />
    <section class="stack tight" :aria-label="t('agents')">
      <h3>{{ t('agents') }}</h3>
      <p v-if="stack.agents.length > 0" class="row wrap">
        <RouterLink v-for="{ id, name } in stack.agents" :key="id" class="link" :to="agentPage(id)">{{
          name
        }}</RouterLink>
      </p>
      <p v-else class="muted">
        {{ t('noAgents') }} <RouterLink class="link" :to="PAGES.agents">{{ t('toAgents') }}</RouterLink>
      </p>
    </section>
    <RecallReport :stack="stack" />
  </div>
</template>
