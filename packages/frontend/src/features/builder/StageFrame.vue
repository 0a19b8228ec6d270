<script setup lang="ts">
import { onMounted, useTemplateRef } from 'vue';
import { common } from '../../shared/messages';
import ProblemNote from '../../shared/ui/ProblemNote.vue';
import { useBuilder, type Stage } from './useBuilder';
import WorkProgress from './WorkProgress.vue';

/** A stage: its content, which is locked during long work, and under it the way on, or that work's progress. */
const { back = undefined } = defineProps<{
  title: string;
  text?: string;
  back?: Stage;
  locked?: boolean;
  short?: boolean;
}>();
defineEmits<{ submit: [] }>();

const { stage, work } = useBuilder();
const heading = useTemplateRef('heading');
onMounted(() => heading.value?.focus());
</script>

<template>
  <form class="fill" :class="{ short }" @submit.prevent="work.state.pending || $emit('submit')">
    <div class="content fill scroll">
      <div class="column stack loose">
        <header class="stack tight breaks">
          <slot name="above" />
          <h2 ref="heading" tabindex="-1">{{ title }}</h2>
          <p v-if="text" class="muted">{{ text }}</p>
        </header>
        <fieldset class="stack loose" :disabled="locked || work.state.pending"><slot /></fieldset>
      </div>
    </div>
    <footer>
      <div class="column stack">
        <ProblemNote :problem="work.state.problem" />
        <slot name="problem" />
        <WorkProgress
          v-if="work.state.pending"
          :key="work.doing.value"
          :doing="work.doing.value"
          @cancel="work.cancel"
        />
        <div v-else class="actions row wrap">
          <el-button v-if="back" :disabled="locked" @click="stage = back">{{ common('back') }}</el-button>
          <span class="grow" />
          <slot name="actions" />
        </div>
        <slot name="below" />
      </div>
    </footer>
  </form>
</template>

<style scoped>
.content {
  padding: 28px var(--gutter) 32px;
}
.column {
  width: 100%;
  max-width: 780px;
  margin: 0 auto;
}
h2 {
  font-size: 21px;
  font-weight: 620;
  letter-spacing: -0.02em;
  line-height: 1.3;
}
footer {
  padding: 12px var(--gutter);
  border-top: 1px solid var(--line);
}
/* With little to show, the way on stays near it. */
.short {
  overflow: auto;
}
.short .content {
  flex: none;
  padding-bottom: 4px;
}
.short footer {
  border: 0;
}
</style>
