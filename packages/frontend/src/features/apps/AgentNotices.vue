<script setup lang="ts">
import type { AppMatrix, InjectionProblem, MatrixAgent } from '@skillhub/contract';
import { computed } from 'vue';
import { post } from '../../shared/api/http';
import { useAsync } from '../../shared/async';
import { attempt } from '../../shared/feedback';
import { formatList } from '../../shared/format';
import { can } from '../../shared/session';
import NoteBox from '../../shared/ui/NoteBox.vue';
import ShortList from '../../shared/ui/ShortList.vue';
import { explainInjection } from '../agents/partMessages';
import { t } from './messages';

const { matrix } = defineProps<{ matrix: AppMatrix }>();

const STANDINGS = ['absent', 'no-app', 'unbound', 'other-app'] as const;
const ACTIONS = { absent: 'create', 'no-app': 'join', unbound: 'bind', 'other-app': undefined } as const;

const groups = computed(() =>
  STANDINGS.flatMap((standing) => {
    const agents = matrix.agents.filter((agent) => agent.standing === standing);
    const words = { n: agents.length, names: formatList(agents.map(({ name }) => name)) };
    return agents.length ? { standing, agents, words, action: ACTIONS[standing] } : [];
  }),
);

const mend = useAsync((agents: MatrixAgent[]) =>
  attempt(async () => {
    const { app } = matrix;
    if (agents[0]?.standing === 'unbound') await post('/admin/netaclaw/app/bind', { app });
    else
      for (const { id, name } of agents)
        await (id === null
          ? post('/admin/netaclaw/agent/add', { name, app })
          : post('/admin/netaclaw/agent/update', { id, app }));
  }),
);

/** Each once, with the agents that have it. A fault of the profile, or of a binding, has a notice of its own. */
const problems = computed(() => {
  const found = new Map<string, { problem: InjectionProblem; names: string[] }>();
  for (const { name, standing, problems } of matrix.agents)
    for (const problem of problems) {
      if (problem.kind === 'profile' && (matrix.profile?.fault || standing === 'unbound')) continue;
      found.set(problem.message, { problem, names: [...(found.get(problem.message)?.names ?? []), name] });
    }
  return [...found.values()];
});
</script>

<template>
  <NoteBox
    v-for="{ standing, agents, words, action } in groups"
    :key="standing"
    :tone="standing === 'absent' ? 'info' : 'warn'"
    :headline="t(standing, words)"
  >
    <template v-if="action && can('admin')" #default>
      <el-button size="small" type="primary" :disabled="mend.pending" @click="mend.run(agents)">
        {{ t(action, words) }}
      </el-button>
    </template>
  </NoteBox>
  <NoteBox v-if="matrix.moreAgents" tone="info" :headline="t('moreAgents', { n: matrix.moreAgents })" />
  <NoteBox v-if="problems.length > 0" tone="warn" :headline="t('problems')">
    <ShortList v-slot="{ item }" :items="problems" :step="3" class="small">
      {{ explainInjection(item.problem).headline }}
      <span class="muted">{{ t('affects', { names: formatList(item.names) }) }}</span>
    </ShortList>
  </NoteBox>
</template>
