<script setup lang="ts">
import { computed, ref } from 'vue';
import { useRouter } from 'vue-router';
import { post } from '../../shared/api/http';
import { useAsync } from '../../shared/async';
import { toast } from '../../shared/feedback';
import { common } from '../../shared/messages';
import { chatPage } from '../../shared/pages';
import AppDialog from '../../shared/ui/AppDialog.vue';
import AsyncView from '../../shared/ui/AsyncView.vue';
import { vFocus } from '../../shared/ui/focus';
import NameTile from '../../shared/ui/NameTile.vue';
import ProblemNote from '../../shared/ui/ProblemNote.vue';
import { t } from './messages';
import { describeSkills, useAgents } from './useAgents';

const { skills } = defineProps<{ skills: string[] }>();
const emit = defineEmits<{ close: []; given: [] }>();

const router = useRouter();
const agents = useAgents();
const picked = ref<number | 'new'>();
const newName = ref('');
const choice = computed({
  get: () => picked.value ?? agents.data?.[0]?.id ?? 'new',
  set: (value) => (picked.value = value),
});

const give = useAsync(async () => {
  picked.value = choice.value;
  const existing = agents.data?.find(({ id }) => id === picked.value);
  const name = existing?.name ?? newName.value.trim();
  if (existing) await post('/admin/netaclaw/agent/assign', { id: existing.id, skills });
  const { id } = existing ?? (await post('/admin/netaclaw/agent/add', { name, skills }));
  toast(t('given', { name }), { action: { label: t('chatNow'), run: () => router.push(chatPage(id)) } });
  emit('given');
  emit('close');
});
</script>

<template>
  <AppDialog :title="t('giveTitle', { n: skills.length })" :width="460" @close="emit('close')">
    <form id="assign-form" class="stack" @submit.prevent="give.run()">
      <AsyncView v-slot="{ data }" :query="agents">
        <div v-if="data.length > 0" class="panel divided" role="radiogroup" :aria-label="t('title')">
          <label v-for="agent in data" :key="agent.id" class="row">
            <input v-model="choice" type="radio" name="agent" :value="agent.id" />
            <NameTile :name="agent.name" :size="24" />
            <strong class="grow clip">{{ agent.name }}</strong>
            <span class="muted small">{{ describeSkills(agent) }}</span>
          </label>
          <label class="row"><input v-model="choice" type="radio" name="agent" value="new" />{{ t('create') }}</label>
        </div>
        <p v-else class="muted">{{ t('emptyAdmin') }}</p>
        <div v-if="choice === 'new'" v-focus>
          <el-input v-model="newName" :placeholder="t('newName')" :aria-label="t('newName')" maxlength="100" required />
        </div>
      </AsyncView>
      <ProblemNote :problem="give.problem" />
    </form>
    <template #footer>
      <el-button @click="emit('close')">{{ common('cancel') }}</el-button>
      <el-button
        type="primary"
        native-type="submit"
        form="assign-form"
        :disabled="!agents.data"
        :loading="give.pending"
        >{{ t('give') }}</el-button
      >
    </template>
  </AppDialog>
</template>
