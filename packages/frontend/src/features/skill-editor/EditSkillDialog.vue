<script setup lang="ts">
import type { SkillDetail } from '@skillhub/contract';
import { onKeyStroke, refDebounced } from '@vueuse/core';
import { computed, nextTick, ref, useTemplateRef } from 'vue';
import { isSerious } from '../../shared/codes/vetting';
import { formatList } from '../../shared/format';
import { withoutFrontmatter } from '../../shared/markdown/frontmatter';
import MarkdownView from '../../shared/markdown/MarkdownView.vue';
import { common } from '../../shared/messages';
import AppDialog from '../../shared/ui/AppDialog.vue';
import NoteBox from '../../shared/ui/NoteBox.vue';
import ProblemNote from '../../shared/ui/ProblemNote.vue';
import { useUnsavedGuard } from '../../shared/unsaved';
import ComparisonView from '../diff/ComparisonView.vue';
import { useOutcomeToast } from '../library/useOutcomeToast';
import DraftFilePane from './DraftFilePane.vue';
import DraftFiles from './DraftFiles.vue';
import { t } from './messages';
import RemarkList from './RemarkList.vue';
import { useDraft } from './useDraft';
import { useDraftCheck, type Remark } from './useDraftCheck';
import { useDraftSave } from './useDraftSave';

const { skill, startPath } = defineProps<{ skill: SkillDetail; startPath?: string }>();
const emit = defineEmits<{ close: [] }>();

const state = useDraft(skill);
const { draft, dirty } = state;
const { check, remarks, refused } = useDraftCheck(() => skill.name, state);
const { write, meanwhile, clashes, save } = useDraftSave(() => skill, state);
const announce = useOutcomeToast();

const chosen = ref(startPath ?? '');
const at = (path: string) => draft.value.files.find((each) => each.path === path);
const file = computed(() => at(chosen.value) ?? at(skill.entry) ?? draft.value.files[0]);
const markdown = computed(() => (/\.md$/i.test(file.value?.path ?? '') ? file.value?.text : undefined));
const previewed = refDebounced(markdown, 150);
const hasSide = computed(() => meanwhile.data !== undefined || markdown.value !== undefined);
const phoneSide = ref(false);
const pane = useTemplateRef('pane');
const busy = computed(() => write.pending || meanwhile.pending);
const serious = computed(() => check.data?.vetting.findings.some(isSerious));

async function open({ file: path, line }: Remark) {
  chosen.value = path ?? skill.entry;
  phoneSide.value = false;
  await nextTick();
  pane.value?.goTo(line ?? 1);
}

async function submit(then: 'close' | 'stay') {
  if (!dirty.value || busy.value || refused.value) return;
  const saved = await save();
  if (!saved) return;
  announce(saved, common('saved'));
  // A held change is no revision to go on from.
  if (then === 'close' || saved.outcome === 'held') emit('close');
}

onKeyStroke(
  (event) => (event.ctrlKey || event.metaKey) && event.key.toLowerCase() === 's',
  (event) => {
    event.preventDefault();
    // Replacing someone's change takes the button, not a habit.
    if (clashes.value.length === 0) void submit('stay');
  },
);
useUnsavedGuard(dirty, 'dialog');
</script>

<template>
  <AppDialog :title="t('editTitle', { name: skill.name })" :width="1320" @close="emit('close')">
    <div class="editor stack">
      <ProblemNote :problem="meanwhile.problem ?? write.problem ?? check.problem" />
      <NoteBox
        v-if="meanwhile.data"
        tone="warn"
        role="alert"
        :headline="t('overtaken')"
        :fix="clashes.length > 0 ? t('clashes', { files: formatList(clashes) }) : t('noClashes')"
      />
      <div v-if="file" class="panes grow">
        <DraftFiles
          class="tree"
          :state="state"
          :entry="skill.entry"
          :model-value="file.path"
          @update:model-value="chosen = $event"
        />
        <div class="main stack tight grow" :class="{ 'wide-only': phoneSide && hasSide }">
          <!-- Kept, so that each file has its own cursor and undo. -->
          <KeepAlive :max="20">
            <DraftFilePane
              ref="pane"
              :key="file.id"
              :state="state"
              :file="file"
              :remarks="remarks"
              :is-entry="file.path === skill.entry"
              @moved="chosen = $event"
            />
          </KeepAlive>
          <RemarkList v-if="remarks.length > 0" :remarks="remarks" @open="open" />
        </div>
        <section
          v-if="hasSide"
          class="side grow scroll"
          :class="{ 'wide-only': !phoneSide }"
          :aria-label="t(meanwhile.data ? 'changes' : 'preview')"
        >
          <h3 class="muted">{{ meanwhile.data ? t('theirs', { n: meanwhile.data.revision }) : t('preview') }}</h3>
          <ComparisonView v-if="meanwhile.data" :comparison="meanwhile.data.comparison" />
          <MarkdownView v-else :text="withoutFrontmatter(previewed ?? '')" :path="file.path" @open="chosen = $event" />
        </section>
      </div>
    </div>
    <template #footer>
      <p class="hint muted small" :class="{ 'wide-only': !refused && !serious }" role="status">
        {{ t(refused ? 'refused' : serious ? 'willHold' : 'keys') }}
      </p>
      <label v-if="hasSide" class="row grow phone-only"
        ><input v-model="phoneSide" type="checkbox" />{{ t(meanwhile.data ? 'changes' : 'preview') }}</label
      >
      <el-button @click="emit('close')">{{ common(dirty || !write.data ? 'cancel' : 'close') }}</el-button>
      <el-button
        :type="clashes.length > 0 ? 'danger' : 'primary'"
        :disabled="!dirty || refused"
        :loading="busy"
        @click="submit('close')"
      >
        {{ clashes.length > 0 ? t('overwrite') : common('save') }}
      </el-button>
    </template>
  </AppDialog>
</template>

<style scoped>
.editor {
  height: 760px;
  min-height: 0;
}
.panes {
  display: flex;
  gap: 16px;
}
.tree {
  flex: none;
  width: 200px;
}
.main {
  flex-grow: 1.25;
}
.side h3 {
  margin-bottom: 8px;
  font-size: 12px;
  font-weight: 400;
  line-height: 30px;
}
.hint {
  flex: 1;
}
@media (max-width: 760px) {
  .panes {
    flex-direction: column;
    gap: 4px;
  }
  .tree {
    width: auto;
    height: 118px;
  }
  .hint {
    flex-basis: 100%;
  }
}
</style>
