<script setup lang="ts">
import { post } from '../../shared/api/http';
import { useAsync } from '../../shared/async';
import { useMeaningStatus } from '../../shared/meaning';
import { common } from '../../shared/messages';
import { can } from '../../shared/session';
import AsyncView from '../../shared/ui/AsyncView.vue';
import ProblemNote from '../../shared/ui/ProblemNote.vue';
import SectionHeader from '../../shared/ui/SectionHeader.vue';
import MeaningState from './MeaningState.vue';
import { t } from './messages';
import ModelForm from './ModelForm.vue';

const status = useMeaningStatus();
const action = useAsync(async (verb: 'off' | 'retry') => {
  await post(`/admin/netaclaw/meaning/${verb}`, {});
  await status.run();
});
</script>

<template>
  <SectionHeader :title="t('title')" :text="t('text')">
    <el-button v-if="can('admin') && status.data?.model && !status.data.fromEnvironment" @click="action.run('off')">
      {{ t('turnOff') }}
    </el-button>
  </SectionHeader>
  <ProblemNote :problem="action.problem" />
  <AsyncView v-slot="{ data }" :query="status">
    <MeaningState :status="data">
      <el-button v-if="can('admin')" size="small" @click="action.run('retry')">{{ common('retry') }}</el-button>
    </MeaningState>
    <p v-if="data.fromEnvironment" class="muted">{{ t('fromEnvironment') }}</p>
    <ModelForm v-else-if="can('admin')" :status="data" @saved="status.run()" />
    <p v-else class="muted">{{ t('adminsOnly') }}</p>
  </AsyncView>
</template>
