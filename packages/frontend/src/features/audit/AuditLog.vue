<script setup lang="ts">
import { ChevronLeft, ChevronRight, RefreshCw, ScrollText } from 'lucide-vue-next';
import AsyncView from '../../shared/ui/AsyncView.vue';
import EmptyState from '../../shared/ui/EmptyState.vue';
import SectionHeader from '../../shared/ui/SectionHeader.vue';
import AuditFilters from './AuditFilters.vue';
import AuditRow from './AuditRow.vue';
import { t } from './messages';
import { useAuditLog } from './useAuditLog';

const log = useAuditLog();
const { form } = log;
</script>

<template>
  <SectionHeader :title="t('title')" :text="t('text')">
    <el-button @click="log.refresh"><RefreshCw :class="{ spin: log.entries.pending }" />{{ t('refresh') }}</el-button>
  </SectionHeader>
  <AuditFilters :log="log" />
  <AsyncView v-slot="{ data }" :query="log.entries">
    <div class="row wrap small">
      <span class="muted" role="status">{{ t('entries', { n: data.pagination.total }) }}</span>
      <button v-if="log.filtered" class="link" @click="log.clear">{{ t('clear') }}</button>
      <div v-if="log.pages > 1" class="pager row">
        <el-button size="small" :aria-label="t('newer')" :disabled="form.page <= 1" @click="form.page--"
          ><ChevronLeft
        /></el-button>
        <span class="muted">{{ t('page', { page: form.page, pages: log.pages }) }}</span>
        <el-button size="small" :aria-label="t('older')" :disabled="form.page >= log.pages" @click="form.page++"
          ><ChevronRight
        /></el-button>
      </div>
    </div>
    <ol v-if="data.list.length > 0" class="panel divided" :aria-busy="log.entries.pending">
      <AuditRow v-for="entry in data.list" :key="entry.id" :entry="entry" />
    </ol>
    <div v-else class="panel"><EmptyState :icon="ScrollText" :title="t('empty')" :text="t('emptyText')" /></div>
  </AsyncView>
</template>

<style scoped>
.pager {
  margin-left: auto;
}
</style>
