<script setup lang="ts">
import { onKeyStroke } from '@vueuse/core';
import { Blend, Workflow } from 'lucide-vue-next';
import { useTemplateRef } from 'vue';
import { common } from '../../shared/messages';
import { graphPage, overlapsPage } from '../../shared/pages';
import SearchBox from '../../shared/ui/SearchBox.vue';
import { t } from './messages';
import type { SkillFilters } from './useSkillFilters';

const props = defineProps<{ filters: SkillFilters; total: number }>();
const { form, search, shown, active, clear } = props.filters;
const root = useTemplateRef('root');

onKeyStroke('/', (event) => {
  if (event.target instanceof Element && event.target.closest('input, textarea, [role=dialog]')) return;
  event.preventDefault();
  root.value?.querySelector('input')?.focus();
});
</script>

<template>
  <div ref="root" class="toolbar row wrap" role="search">
    <SearchBox v-model="form.words" class="words" :label="t('search')" />
    <div class="facets row">
      <el-select
        v-for="facet in form.facets"
        :key="facet.name"
        v-model="facet.chosen"
        :placeholder="t(facet.name)"
        :aria-label="t(facet.name)"
        :persistent="false"
        clearable
      >
        <el-option v-for="option in facet.options()" :key="option.value" v-bind="option" />
      </el-select>
      <el-select v-model="form.sort" :persistent="false" :aria-label="t('sort')">
        <el-option v-if="search.words.value" value="best" :label="t('best')" />
        <el-option value="name" :label="t('byName')" />
        <el-option value="newest" :label="t('newest')" />
      </el-select>
    </div>
    <p class="count row small">
      <button v-if="active" class="link" @click="clear">{{ t('clear') }}</button>
      <span class="muted" role="status">
        {{ active ? t('shown', { shown: shown.length, n: total }) : common('skills', { n: total }) }}
      </span>
      <RouterLink :to="overlapsPage()" class="link row phone-only" :aria-label="t('overlaps')">
        <Blend />
      </RouterLink>
      <RouterLink :to="graphPage()" class="link row" :aria-label="t('graph')">
        <Workflow /><span class="wide-only">{{ t('graph') }}</span>
      </RouterLink>
    </p>
  </div>
</template>

<style scoped>
.toolbar {
  flex: none;
  padding: 0 var(--gutter) 12px;
}
.words {
  flex: 1 1 180px;
  width: auto;
  max-width: 320px;
}
.facets {
  overflow-x: auto;
  scrollbar-width: none;
}
.facets > * {
  flex: none;
  width: 116px;
}
.count {
  margin-left: auto;
  font-variant-numeric: tabular-nums;
}
.count a {
  gap: 4px;
  padding: 6px 0 6px 6px;
}
@media (max-width: 760px) {
  .words {
    flex-basis: 120px;
    max-width: none;
  }
  .facets {
    order: 1;
    width: 100%;
  }
  .facets > * {
    width: 104px;
  }
}
</style>
