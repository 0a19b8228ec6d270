<script setup lang="ts">
import NoteBox from '../../shared/ui/NoteBox.vue';
import ShortList from '../../shared/ui/ShortList.vue';
import { namesOf, type Cycle } from './linkGraph';
import { t } from './messages';
import { noteOn } from './notes';

defineProps<{ cycles: Cycle[] }>();

function others({ path, members }: Cycle) {
  const onPath = new Set(path);
  return members.filter((member) => !onPath.has(member));
}
</script>

<template>
  <ShortList v-if="cycles.length > 0" v-slot="{ item }" class="stack" :items="cycles" :step="5">
    <NoteBox tone="warn" :headline="t('cycle')">
      <div class="grow">
        <p class="path scroll">{{ namesOf(item.path).join(' → ') }}</p>
        <p v-for="note in noteOn('alsoInCycle', others(item))" :key="note" class="muted small">{{ note }}</p>
      </div>
    </NoteBox>
  </ShortList>
</template>

<style scoped>
.path {
  max-height: 6lh;
}
</style>
