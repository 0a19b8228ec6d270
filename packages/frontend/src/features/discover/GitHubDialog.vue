<script setup lang="ts">
import { ref } from 'vue';
import { get, post } from '../../shared/api/http';
import { useAsync, useQuery } from '../../shared/async';
import { withoutScheme } from '../../shared/format';
import { common } from '../../shared/messages';
import AppDialog from '../../shared/ui/AppDialog.vue';
import AsyncView from '../../shared/ui/AsyncView.vue';
import { vFocus } from '../../shared/ui/focus';
import ProblemNote from '../../shared/ui/ProblemNote.vue';
import SearchBox from '../../shared/ui/SearchBox.vue';
import GitHubForm from './GitHubForm.vue';
import { t } from './messages';
import RepositoryFacts from './RepositoryFacts.vue';
import RepositoryOffer from './RepositoryOffer.vue';

const { start } = defineProps<{ start: string }>();
defineEmits<{ close: [] }>();

const settings = useQuery(() => get('/admin/netaclaw/outside/github', {}));
const query = ref(start);
const found = useAsync(() => post('/admin/netaclaw/outside/github/search', { query: query.value }));
</script>

<template>
  <AppDialog :title="t('github')" :width="620" @close="$emit('close')">
    <AsyncView v-slot="{ data }" :query="settings">
      <div v-if="data.enabled" class="stack">
        <form v-focus class="row" @submit.prevent="found.run()">
          <SearchBox v-model="query" :label="t('githubNeed')" required />
          <el-button type="primary" native-type="submit" :loading="found.pending">{{ t('githubSearch') }}</el-button>
        </form>
        <p class="muted small">{{ t('githubSends', { server: withoutScheme(data.server) }) }}</p>
        <ProblemNote v-if="found.problem" :problem="found.problem" />
        <p v-else-if="found.data?.length === 0" role="status">{{ common('noMatch') }}</p>
        <div v-else-if="found.data" class="found panel divided scroll">
          <RepositoryOffer v-for="{ stats, ...each } in found.data" :key="each.url" v-bind="each">
            <RepositoryFacts :stats="stats" />
          </RepositoryOffer>
        </div>
        <GitHubForm :settings="data" @saved="settings.run()" />
      </div>
      <div v-else class="stack">
        <p>{{ t('githubOff') }}</p>
        <GitHubForm :settings="data" @saved="settings.run()" />
      </div>
    </AsyncView>
  </AppDialog>
</template>

<style scoped>
.found {
  max-height: 45vh;
}
</style>
