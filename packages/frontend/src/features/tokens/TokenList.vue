<script setup lang="ts">
import { KeyRound, Plus } from 'lucide-vue-next';
import { ref, shallowRef } from 'vue';
import { post } from '../../shared/api/http';
import { useQuery } from '../../shared/async';
import AsyncView from '../../shared/ui/AsyncView.vue';
import CopyButton from '../../shared/ui/CopyButton.vue';
import EmptyState from '../../shared/ui/EmptyState.vue';
import NoteBox from '../../shared/ui/NoteBox.vue';
import SectionHeader from '../../shared/ui/SectionHeader.vue';
import { t } from './messages';
import NewTokenDialog from './NewTokenDialog.vue';
import TokenRow from './TokenRow.vue';

/** The user's own tokens, or else everyone's. */
const { own } = defineProps<{ own?: boolean }>();

const tokens = useQuery(() => post(own ? '/admin/base/comm/token/list' : '/admin/base/sys/token/list', {}));
const adding = ref(false);
const fresh = shallowRef<{ id: number; token: string }>();

function show(made: typeof fresh.value) {
  fresh.value = made;
  void tokens.run();
}
</script>

<template>
  <SectionHeader :title="t('title')" :text="t(own ? 'ownText' : 'allText')">
    <el-button v-if="own" type="primary" @click="adding = true"><Plus />{{ t('add') }}</el-button>
  </SectionHeader>
  <NoteBox v-if="fresh" tone="good" role="status" :headline="t('copyNow')" :fix="t('howTo')">
    <code class="secret verbatim grow">{{ fresh.token }}</code>
    <CopyButton :text="fresh.token" />
    <el-button size="small" @click="fresh = undefined">{{ t('done') }}</el-button>
  </NoteBox>
  <AsyncView v-slot="{ data }" :query="tokens">
    <ul v-if="data.length > 0" class="panel divided">
      <TokenRow
        v-for="token in data"
        :key="token.id"
        :token="token"
        :show-owner="!own"
        @changed="show(fresh?.id === token.id ? undefined : fresh)"
      />
    </ul>
    <div v-else class="panel">
      <EmptyState :icon="KeyRound" :title="t('empty')" :text="t(own ? 'emptyText' : 'emptyForAll')" />
    </div>
  </AsyncView>
  <NewTokenDialog v-if="adding" @made="show" @close="adding = false" />
</template>

<style scoped>
.secret {
  padding: 6px 10px;
  user-select: all;
}
</style>
