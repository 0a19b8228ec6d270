<script setup lang="ts">
import SearchBox from '../../shared/ui/SearchBox.vue';
import { actionName } from './actions';
import { actorName, t } from './messages';
import type { AuditView } from './useAuditLog';

const props = defineProps<{ log: AuditView }>();
const { form, choices } = props.log;

const NAMES = { actor: actorName, action: actionName };
</script>

<template>
  <div class="filters" role="search">
    <SearchBox v-model="form.words" class="words" :label="t('search')" maxlength="200" />
    <el-select
      v-for="(nameOf, facet) in NAMES"
      :key="facet"
      v-model="form[facet]"
      :placeholder="t(facet)"
      :aria-label="t(facet)"
      filterable
      clearable
    >
      <el-option v-for="value in choices.data?.[`${facet}s`]" :key="value" :value="value" :label="nameOf(value)" />
    </el-select>
    <label v-for="end in ['from', 'to'] as const" :key="end" class="row">
      <span class="muted small">{{ t(end) }}</span>
      <el-input v-model="form[end]" class="grow" type="date" max="9998-12-31" />
    </label>
  </div>
</template>

<style scoped>
.filters {
  display: grid;
  grid-template-columns: repeat(4, minmax(0, 1fr));
  gap: 8px;
}
.words {
  grid-column: 1 / -1;
}
label {
  gap: 6px;
}
@media (max-width: 760px) {
  .filters {
    grid-template-columns: repeat(2, minmax(0, 1fr));
  }
  label {
    flex-direction: column;
    align-items: stretch;
    gap: 0;
  }
}
</style>
