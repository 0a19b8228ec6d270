<script setup lang="ts">
import type { SkillDetail } from '@skillhub/contract';
import { computed } from 'vue';
import FileTree from '../../shared/ui/FileTree.vue';
import { useParam } from '../../shared/url';
import FileViewer from './FileViewer.vue';

const { skill } = defineProps<{ skill: SkillDetail }>();
defineEmits<{ open: [path: string] }>();

const file = useParam('file');
// A link to a folder opens its first file.
const path = computed(
  () => skill.files.find((each) => each.path.startsWith(`${file.value}/`))?.path ?? (file.value || skill.entry),
);
</script>

<template>
  <div class="files grow">
    <FileTree
      :paths="skill.files.map((each) => each.path)"
      :entry="skill.entry"
      class="tree"
      :current="path"
      @open="file = $event"
    />
    <FileViewer :key="path" :skill="skill" :path="path" @open="$emit('open', $event)" />
  </div>
</template>

<style scoped>
.files {
  display: flex;
}
.tree {
  flex: none;
  width: 230px;
  padding: 10px 8px;
  border-right: 1px solid var(--line);
}
@media (max-width: 760px) {
  .files {
    flex-direction: column;
  }
  .tree {
    width: auto;
    max-height: 30%;
    border-right: 0;
    border-bottom: 1px solid var(--line);
  }
}
</style>
