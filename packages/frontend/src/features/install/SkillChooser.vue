<script setup lang="ts">
import type { DiscoveredSkill, Discovery, SourceRequest } from '@skillhub/contract';
import { GitBranch, Upload } from 'lucide-vue-next';
import { computed, ref, shallowRef } from 'vue';
import { withoutScheme } from '../../shared/format';
import { common } from '../../shared/messages';
import { createSearch } from '../../shared/search';
import DiagnosticList from '../../shared/ui/DiagnosticList.vue';
import NoteBox from '../../shared/ui/NoteBox.vue';
import SearchBox from '../../shared/ui/SearchBox.vue';
import StatusTag from '../../shared/ui/StatusTag.vue';
import VirtualList from '../../shared/ui/VirtualList.vue';
import WideningSummary from '../diff/WideningSummary.vue';
import CandidatePreview from './CandidatePreview.vue';
import CandidateRow from './CandidateRow.vue';
import ConflictBar from './ConflictBar.vue';
import { someNames, t } from './messages';
import type { Plan } from './plan';
import SubmoduleList from './SubmoduleList.vue';

const { found, plan } = defineProps<{ found: Discovery; source: SourceRequest; plan: Plan }>();
defineEmits<{ submodule: [url: string, commit: string] }>();

const search = createSearch<DiscoveredSkill>(({ path, description }) => `${path} ${description}`);
const words = ref('');
const conflictsOnly = ref(false);
const shown = computed(() => {
  const conflicts = plan.conflicts.value;
  const narrowed = conflictsOnly.value && conflicts.size > 0;
  return search(narrowed ? found.skills.filter(({ path }) => conflicts.has(path)) : found.skills, words.value);
});
const valid = computed(() => shown.value.filter((skill) => skill.valid));
const tickedCount = computed(() => valid.value.filter(({ path }) => plan.ticked.value.has(path)).length);
const allTicked = computed(() => tickedCount.value > 0 && tickedCount.value === valid.value.length);

const { withPackages, leftOut, widening } = plan;

const opened = shallowRef<DiscoveredSkill>();
const previewed = computed(() => opened.value ?? found.skills.find(({ suggested }) => suggested) ?? found.skills[0]);
</script>

<template>
  <p class="row muted">
    <span class="clip">{{ withoutScheme(found.url) }}</span>
    <StatusTag v-if="found.commit" :title="found.commit"><GitBranch />{{ found.ref }}</StatusTag>
    <StatusTag v-else><Upload />{{ t('uploaded') }}</StatusTag>
  </p>
  <DiagnosticList class="notes scroll" :diagnostics="found.diagnostics" />
  <SubmoduleList
    v-if="found.submodules.length > 0"
    :submodules="found.submodules"
    :open="!previewed"
    @choose="(url, commit) => $emit('submodule', url, commit)"
  />
  <div v-if="previewed" class="chooser panel">
    <div class="list fill" :class="{ 'wide-only': opened }">
      <div class="tools row">
        <input
          type="checkbox"
          :checked="allTicked"
          :indeterminate="tickedCount > 0 && !allTicked"
          :disabled="valid.length === 0"
          :aria-label="t('all')"
          :title="t('all')"
          @change="plan.tickMany(allTicked ? shown : valid, !allTicked)"
        />
        <SearchBox v-model="words" :label="common('filter')" />
      </div>
      <ConflictBar v-model="conflictsOnly" :plan="plan" />
      <VirtualList
        v-if="shown.length > 0"
        v-slot="{ item }"
        class="grow"
        :items="shown"
        :key-of="(skill) => skill.path"
        :row-height="60"
        :label="t('found')"
        :reset-on="words"
      >
        <CandidateRow :skill="item" :plan="plan" :current="item === previewed" @open="opened = item" />
      </VirtualList>
      <p v-else class="none muted">{{ common('noMatch') }}</p>
    </div>
    <CandidatePreview
      :key="previewed.path"
      :class="{ 'wide-only': !opened }"
      :skill="previewed"
      :source="source"
      :plan="plan"
      @close="opened = undefined"
    />
  </div>
  <p v-else class="muted">{{ t('none') }}</p>
  <NoteBox
    v-if="leftOut.length > 0"
    tone="warn"
    role="alert"
    :headline="t('leftOutNote', { names: someNames(leftOut), n: leftOut.length })"
  >
    <button type="button" class="link" @click="plan.tickMany(leftOut, true)">{{ t('tickNeeded') }}</button>
  </NoteBox>
  <div v-if="widening.length > 0" class="reach scroll" tabindex="0"><WideningSummary :skills="widening" /></div>
  <label v-if="plan.packageCount.value > 0" class="row">
    <input v-model="withPackages" type="checkbox" />{{ t('withPackages', { n: plan.packageCount.value }) }}
  </label>
</template>

<style scoped>
.notes {
  flex: none;
  max-height: 110px;
}
.reach {
  flex: none;
  max-height: 26vh;
}
.chooser {
  display: flex;
  height: 600px;
  min-height: 240px;
  overflow: hidden;
}
.tools {
  gap: 12px;
  padding: 10px 12px;
  border-bottom: 1px solid var(--line);
}
.none {
  margin: auto;
}
@media (min-width: 761px) {
  .list {
    flex: 0 0 50%;
    border-right: 1px solid var(--line);
  }
}
</style>
