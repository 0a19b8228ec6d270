<script setup lang="ts">
import { PenLine, Plus, Trash2 } from 'lucide-vue-next';
import { get, post } from '../../shared/api/http';
import { useQuery } from '../../shared/async';
import { attempt, confirmDanger } from '../../shared/feedback';
import { common } from '../../shared/messages';
import AsyncView from '../../shared/ui/AsyncView.vue';
import IconButton from '../../shared/ui/IconButton.vue';
import SectionHeader from '../../shared/ui/SectionHeader.vue';
import StatusTag from '../../shared/ui/StatusTag.vue';
import { useParam, useQueryPatch } from '../../shared/url';
import ConnectionDialog from './ConnectionDialog.vue';
import { t } from './messages';

const emit = defineEmits<{ changed: [] }>();

const NEW = 'new';
const NETWORK = ['proxy', 'mirror', 'ca'] as const;
const connections = useQuery(() => get('/admin/netaclaw/settings/gitConnection/list', {}));
const open = useParam('connection');
const repository = useParam('repository');
const patch = useQueryPatch();

function refresh() {
  emit('changed');
  return connections.run();
}

async function remove(scope: string) {
  if (!(await confirmDanger({ title: t('remove', { scope }), text: t('removeText'), action: common('delete') })))
    return;
  await attempt(() => post('/admin/netaclaw/settings/gitConnection/delete', { scope }));
  await refresh();
}
</script>

<template>
  <SectionHeader :title="t('title')" :text="t('text')">
    <el-button @click="open = NEW"><Plus />{{ t('add') }}</el-button>
  </SectionHeader>
  <AsyncView v-slot="{ data }" :query="connections">
    <ul class="panel divided">
      <li v-for="each in data" :key="each.scope" class="row">
        <div class="grow row wrap">
          <code class="breaks">{{ each.scope }}</code>
          <StatusTag v-if="each.credential !== 'none'" tone="info">{{ t(each.credential) }}</StatusTag>
          <StatusTag v-for="part in NETWORK.filter((name) => each[name])" :key="part">{{ t(part) }}</StatusTag>
        </div>
        <IconButton :icon="PenLine" :label="t('edit', { scope: each.scope })" @click="open = each.scope" />
        <IconButton :icon="Trash2" :label="t('remove', { scope: each.scope })" @click="remove(each.scope)" />
      </li>
      <li v-if="data.length === 0" class="muted">{{ t('empty') }}</li>
    </ul>
  </AsyncView>
  <ConnectionDialog
    v-if="open && connections.data"
    :scope="open === NEW ? '' : open"
    :existing="connections.data.find(({ scope }) => scope === open)"
    :repository="repository"
    :refresh="refresh"
    @close="patch({ connection: '', repository: '' })"
  />
</template>

<style scoped>
.icon-button {
  margin-block: -5px;
}
</style>
