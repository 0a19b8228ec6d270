<script setup lang="ts">
import { Trash2 } from 'lucide-vue-next';
import { ref } from 'vue';
import { get, post } from '../../shared/api/http';
import { useAsync, useQuery } from '../../shared/async';
import { installPage } from '../../shared/pages';
import { can } from '../../shared/session';
import AsyncView from '../../shared/ui/AsyncView.vue';
import IconButton from '../../shared/ui/IconButton.vue';
import NoteBox from '../../shared/ui/NoteBox.vue';
import ProblemNote from '../../shared/ui/ProblemNote.vue';
import SectionHeader from '../../shared/ui/SectionHeader.vue';
import StatusTag from '../../shared/ui/StatusTag.vue';
import { useParam } from '../../shared/url';
import ConnectionList from '../git-connections/ConnectionList.vue';
import { t } from './messages';

const load = () => get('/admin/netaclaw/settings/gitHosts', {});
const hosts = useQuery(load);
/** Set when the install dialog sent the user here. */
const wanted = useParam('host').value;
const typed = ref(wanted);
const canResume = ref(false);

// The whole list is saved, so each change starts from the list as it is now.
const change = useAsync(async (edit: (added: string[]) => string[]) => {
  hosts.data = await post('/admin/netaclaw/settings/gitHosts', { added: edit((await load()).added) });
  return true;
});

async function allow() {
  if (!(await change.run((added) => [...added, typed.value.trim()]))) return;
  typed.value = '';
  canResume.value = wanted !== '';
}

function remove(host: string) {
  canResume.value = false;
  if (!change.pending) void change.run((added) => added.filter((each) => each !== host));
}
</script>

<template>
  <SectionHeader :title="t('hostsTitle')" :text="t('hostsText')" />
  <form v-if="can('admin')" class="row" @submit.prevent="allow">
    <el-input v-model="typed" placeholder="https://git.corp.example" :aria-label="t('host')" inputmode="url" required />
    <el-button type="primary" native-type="submit" :loading="change.pending">{{ t('allow') }}</el-button>
  </form>
  <ProblemNote :problem="change.problem" />
  <NoteBox v-if="canResume" tone="good" role="status" :headline="t('allowed')">
    <RouterLink :to="installPage" class="link">{{ t('backToInstall') }}</RouterLink>
  </NoteBox>
  <AsyncView v-slot="{ data }" :query="hosts">
    <ul class="panel divided">
      <li v-for="host in data.added" :key="host" class="row">
        <code class="grow breaks">{{ host }}</code>
        <IconButton
          v-if="can('admin')"
          class="remove"
          :icon="Trash2"
          :label="t('removeHost', { host })"
          @click="remove(host)"
        />
      </li>
      <template v-for="group in ['fromEnvironment', 'builtIn'] as const" :key="group">
        <li v-for="host in data[group]" :key="host" class="row">
          <code class="grow breaks">{{ host }}</code>
          <StatusTag>{{ t(group) }}</StatusTag>
        </li>
      </template>
    </ul>
  </AsyncView>
  <ConnectionList v-if="can('admin')" @changed="hosts.run()" />
</template>

<style scoped>
.remove {
  margin: -5px;
}
</style>
