<script setup lang="ts">
import type { SkillDetail } from '@skillhub/contract';
import { Code, Eye } from 'lucide-vue-next';
import { computed, ref } from 'vue';
import { formatSize } from '../../shared/format';
import CodeView from '../../shared/markdown/CodeView.vue';
import { withoutFrontmatter } from '../../shared/markdown/frontmatter';
import MarkdownView from '../../shared/markdown/MarkdownView.vue';
import AsyncView from '../../shared/ui/AsyncView.vue';
import CopyButton from '../../shared/ui/CopyButton.vue';
import IconButton from '../../shared/ui/IconButton.vue';
import NoteBox from '../../shared/ui/NoteBox.vue';
import StatusTag from '../../shared/ui/StatusTag.vue';
import { t } from './messages';
import { useSkillText } from './useSkillText';

const { skill, path } = defineProps<{ skill: SkillDetail; path: string }>();
defineEmits<{ open: [path: string] }>();

const text = useSkillText(
  () => skill,
  () => path,
);
const file = computed(() => skill.files.find((each) => each.path === path));
const extension = computed(() => /\.(\w+)$/.exec(path)?.[1]?.toLowerCase() ?? '');
// The entry file is rendered on the first tab already.
const rendered = ref(extension.value === 'md' && path !== skill.entry);
</script>

<template>
  <div class="fill">
    <header class="row">
      <span class="mono clip">{{ path }}</span>
      <StatusTag v-if="file?.executable">{{ t('executable') }}</StatusTag>
      <span class="size muted small">{{ file && formatSize(file.size) }}</span>
      <template v-if="text.data">
        <IconButton
          v-if="extension === 'md'"
          :icon="rendered ? Code : Eye"
          :label="t(rendered ? 'showSource' : 'showRendered')"
          @click="rendered = !rendered"
        />
        <CopyButton :text="text.data" />
      </template>
    </header>
    <div class="content grow scroll">
      <NoteBox v-if="text.problem?.error === 'NOT_TEXT'" tone="info" :headline="t('binary')" />
      <AsyncView v-else v-slot="{ data }" :query="text">
        <MarkdownView v-if="rendered" :text="withoutFrontmatter(data)" :path="path" @open="$emit('open', $event)" />
        <CodeView v-else :code="data" :language="extension" />
      </AsyncView>
    </div>
  </div>
</template>

<style scoped>
header {
  flex: none;
  height: 46px;
  padding: 0 12px 0 16px;
}
.size {
  flex: none;
  margin-left: auto;
}
.content {
  padding: 0 16px 24px;
}
</style>
