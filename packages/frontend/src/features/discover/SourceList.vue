<script setup lang="ts">
import type { Subscription } from '@skillhub/contract';
import { RefreshCw } from 'lucide-vue-next';
import { can } from '../../shared/session';
import SectionHeader from '../../shared/ui/SectionHeader.vue';
import { refresh } from './actions';
import { t } from './messages';
import SourceRow from './SourceRow.vue';

defineProps<{ sources: Subscription[] }>();
</script>

<template>
  <section class="stack">
    <SectionHeader :title="t('subscribed')" :text="t('sourcesText')">
      <el-button v-if="can('admin')" @click="refresh()"><RefreshCw />{{ t('refreshAll') }}</el-button>
    </SectionHeader>
    <div class="panel divided"><SourceRow v-for="source in sources" :key="source.id" :source="source" /></div>
  </section>
</template>
