<script setup lang="ts">
import { BUILDER_LIMITS, type PlanStep } from '@skillhub/contract';
import { Plus } from 'lucide-vue-next';
import { computed, nextTick, onMounted, ref, useTemplateRef } from 'vue';
import NoteBox from '../../shared/ui/NoteBox.vue';
import { useStacks } from '../stacks/useStacks';
import { t } from './messages';
import StageFrame from './StageFrame.vue';
import StepRow from './StepRow.vue';
import { spliced, withoutBlanks } from './steps';
import { useBuilder } from './useBuilder';

const { session, stage, open, find } = useBuilder();
const stacks = useStacks();

const steps = computed(() => session.value.plan.steps);
const count = computed(() => withoutBlanks(steps.value).length);
const unfolded = ref<number>();
const list = useTemplateRef('list');
const focus = (at: number) => list.value?.children[at]?.querySelector('input')?.focus();
onMounted(() => count.value || focus(0));

/** As an array's `splice`; then the step at `next` has the focus. */
async function splice(next: number, at: number, removed: number, ...entries: (number | PlanStep)[]) {
  const changed = spliced(steps.value, at, removed, ...entries);
  session.value.plan.steps = changed.length > 0 ? changed : [{ title: '' }];
  unfolded.value = undefined;
  await nextTick();
  focus(Math.max(0, next));
}

/** The first line fills an empty step. */
function insert(at: number, titles: string[]) {
  const isEmpty = !steps.value[at]?.title.trim() && titles.some(Boolean);
  const from = isEmpty ? at : at + 1;
  void splice(from + titles.length - 1, from, Number(isEmpty), ...titles.map((title) => ({ title })));
}

const inUse = computed({
  get: () => session.value.plan.stackId ?? 0,
  set: (id) => (session.value.plan.stackId = id || undefined),
});
const canGoOn = computed(() => count.value > 0 && count.value <= BUILDER_LIMITS.steps);
const isFound = computed(() => open.value.includes('review'));
</script>

<template>
  <StageFrame :title="t('stepsTitle')" :text="t('stepsText')" back="goal" @submit="canGoOn && find()">
    <template #above
      ><p class="muted clip">{{ session.plan.goal }}</p></template
    >
    <NoteBox
      v-if="session.questions.length > 0"
      tone="info"
      :headline="t('questions')"
      :fix="session.questions.join(' ')"
    >
      <button type="button" class="link" @click="stage = 'goal'">{{ t('answer') }}</button>
    </NoteBox>
    <div class="stack">
      <ol ref="list" class="panel divided">
        <StepRow
          v-for="(step, at) in steps"
          :key="at"
          :model-value="step"
          :number="at + 1"
          :last="at === steps.length - 1"
          :unfolded="unfolded === at"
          @update:model-value="steps[at] = $event"
          @fold="unfolded = unfolded === at ? undefined : at"
          @insert="insert(at, $event)"
          @remove="splice(at - 1, at, 1)"
          @move="$event < 0 ? splice(at - 1, at - 1, 2, at, at - 1) : splice(at + 1, at, 2, at + 1, at)"
        />
      </ol>
      <div class="row wrap">
        <el-button @click="insert(steps.length - 1, [''])"><Plus />{{ t('addStep') }}</el-button>
        <span class="grow" />
        <label v-if="stacks.data?.length || inUse" class="row muted">
          {{ t('inUse') }}
          <el-select v-model="inUse" class="in-use" :aria-label="t('inUse')">
            <el-option :value="0" :label="t('noStack')" />
            <el-option v-for="{ id, name } in stacks.data" :key="id" :value="id" :label="name" />
          </el-select>
        </label>
      </div>
    </div>
    <template #problem>
      <NoteBox
        v-if="count > BUILDER_LIMITS.steps"
        tone="warn"
        role="alert"
        :headline="t('tooMany', { n: count, most: BUILDER_LIMITS.steps })"
      />
    </template>
    <template #actions>
      <el-button :type="isFound ? 'default' : 'primary'" native-type="submit" :disabled="!canGoOn">{{
        t('find')
      }}</el-button>
      <el-button v-if="isFound" type="primary" @click="stage = 'review'">{{ t('next') }}</el-button>
    </template>
  </StageFrame>
</template>

<style scoped>
.in-use {
  width: 200px;
}
</style>
