<script setup lang="ts">
import { ChevronRight } from 'lucide-vue-next';
import { ref } from 'vue';

/** A box whose content is mounted, and so loaded, only while it is open. */
const { startOpen } = defineProps<{ startOpen?: boolean }>();

const open = ref(startOpen);
</script>

<template>
  <div class="fold">
    <div class="top row">
      <button type="button" class="head row grow" :aria-expanded="open" @click="open = !open">
        <ChevronRight class="chevron muted" />
        <span class="grow row wrap"><slot name="title" /></span></button
      ><slot name="action" />
    </div>
    <div v-if="open" class="body"><slot /></div>
  </div>
</template>

<style scoped>
.fold {
  flex: none;
  border: 1px solid var(--line);
  border-radius: var(--radius);
  background: var(--raised);
  overflow: clip;
}
.head {
  padding: 7px 10px 7px 8px;
  border-radius: var(--radius);
  outline-offset: -2px;
}
.head > span {
  row-gap: 2px;
}
.top:has(> .el-button) {
  padding-right: 10px;
}
.top:hover {
  background: var(--sunken);
}
[aria-expanded='true'] .chevron {
  rotate: 90deg;
}
.body {
  border-top: 1px solid var(--line);
}
</style>
