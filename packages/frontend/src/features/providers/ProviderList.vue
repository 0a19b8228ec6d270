<script setup lang="ts">
import type { Provider } from '@skillhub/contract';
import { Cpu, PenLine, Plus, Trash2 } from 'lucide-vue-next';
import { shallowRef } from 'vue';
import { post } from '../../shared/api/http';
import { attempt, confirmDanger } from '../../shared/feedback';
import { common } from '../../shared/messages';
import { can } from '../../shared/session';
import AppDialog from '../../shared/ui/AppDialog.vue';
import AsyncView from '../../shared/ui/AsyncView.vue';
import EmptyState from '../../shared/ui/EmptyState.vue';
import IconButton from '../../shared/ui/IconButton.vue';
import NameTile from '../../shared/ui/NameTile.vue';
import SectionHeader from '../../shared/ui/SectionHeader.vue';
import StatusTag from '../../shared/ui/StatusTag.vue';
import { t } from './messages';
import ProviderEditor from './ProviderEditor.vue';
import { useProviders } from './useProviders';

const providers = useProviders();
const editing = shallowRef<{ provider?: Provider; makeDefault?: boolean }>();

async function remove({ id, name }: Provider) {
  const agreed = await confirmDanger({
    title: t('deleteTitle', { name }),
    text: t('deleteText'),
    action: common('delete'),
  });
  if (agreed) await attempt(() => post('/admin/netaclaw/provider/delete', { id }));
}
</script>

<template>
  <SectionHeader :title="t('title')" :text="t('about')">
    <el-button v-if="can('admin')" type="primary" @click="editing = { makeDefault: providers.data?.length === 0 }"
      ><Plus />{{ t('add') }}</el-button
    >
  </SectionHeader>
  <AsyncView v-slot="{ data }" :query="providers">
    <ul v-if="data.length > 0" class="panel divided">
      <li v-for="provider in data" :key="provider.id" class="row">
        <NameTile :name="provider.name" />
        <div class="grow">
          <p class="row wrap">
            <strong class="clip">{{ provider.name }}</strong>
            <StatusTag v-if="provider.isDefault" tone="accent">{{ t('isDefault') }}</StatusTag>
            <StatusTag v-if="provider.contextTokens">{{ t('tokens', { n: provider.contextTokens }) }}</StatusTag>
            <StatusTag v-if="provider.hasKey">{{ t('hasKey') }}</StatusTag>
            <StatusTag v-if="provider.fromEnvironment">{{ t('fromEnvironment') }}</StatusTag>
          </p>
          <p class="clip muted small">{{ provider.model }} · {{ provider.baseUrl }}</p>
        </div>
        <template v-if="can('admin') && !provider.fromEnvironment">
          <IconButton :icon="PenLine" :label="common('edit')" @click="editing = { provider }" />
          <IconButton :icon="Trash2" :label="common('delete')" @click="remove(provider)" />
        </template>
      </li>
    </ul>
    <div v-else class="panel"><EmptyState :icon="Cpu" :title="t('empty')" :text="t('emptyText')" /></div>
  </AsyncView>
  <AppDialog
    v-if="editing"
    :title="editing.provider ? t('edit', { name: editing.provider.name }) : t('add')"
    :width="560"
    @close="editing = undefined"
  >
    <ProviderEditor v-bind="editing" @saved="editing = undefined" />
  </AppDialog>
</template>
