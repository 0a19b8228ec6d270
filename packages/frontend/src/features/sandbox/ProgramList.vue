<script setup lang="ts">
import { computed } from 'vue';
import { formatNumber } from '../../shared/format';
import { fold } from '../../shared/search';
import SearchBox from '../../shared/ui/SearchBox.vue';
import { useParam, useTypedParam } from '../../shared/url';
import { t } from './messages';

const SHOWN = 120;

const { programs } = defineProps<{ programs: string[] }>();
const query = useTypedParam(useParam('program'));

/** Those that start with the query come first, so a program of that very name is never among the hidden. */
const found = computed(() => {
  const wanted = fold(query.value.trim());
  const placeIn = (name: string) => fold(name).indexOf(wanted);
  return programs.filter((name) => placeIn(name) >= 0).sort((a, b) => Math.sign(placeIn(a)) - Math.sign(placeIn(b)));
});
</script>

<template>
  <section class="stack tight" :aria-label="t('programs')">
    <h3>
      {{ t('programs') }} <span class="muted">{{ formatNumber(programs.length) }}</span>
    </h3>
    <SearchBox v-model="query" :label="t('search')" />
    <ul v-if="found.length" class="programs panel">
      <li v-for="name in found.slice(0, SHOWN)" :key="name" class="mono clip" :title="name">{{ name }}</li>
    </ul>
    <p class="muted" role="status">
      {{ found.length > SHOWN ? t('more', { n: found.length - SHOWN }) : found.length ? '' : t('noProgram') }}
    </p>
  </section>
</template>

<style scoped>
.programs {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(130px, 1fr));
  gap: 3px 12px;
  padding: 10px 12px;
}
</style>
