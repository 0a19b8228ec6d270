<script setup lang="ts">
import { BUILDER_LIMITS } from '@skillhub/contract';
import { Sparkles } from 'lucide-vue-next';
import { computed, onMounted, useTemplateRef } from 'vue';
import NoteBox from '../../shared/ui/NoteBox.vue';
import DraftList from './DraftList.vue';
import { t } from './messages';
import StageFrame from './StageFrame.vue';
import { useBuilder } from './useBuilder';

const { draftId, session, stage, hasModel, propose } = useBuilder();

const isBlank = computed(() => !session.value.plan.goal.trim());
const hasSteps = computed(() => session.value.plan.steps.some(({ title }) => title.trim()));
/** Steps that are there already are replaced only on request. */
const proposes = computed(() => hasModel.value && !hasSteps.value);

const box = useTemplateRef<{ focus: () => void }>('box');
onMounted(() => box.value?.focus());

function goOn() {
  if (isBlank.value) return;
  if (proposes.value) void propose();
  else stage.value = 'steps';
}
</script>

<template>
  <StageFrame short :title="t('ask')" :text="t('askText')" @submit="goOn">
    <div class="stack">
      <el-input
        ref="box"
        v-model="session.plan.goal"
        class="goal"
        type="textarea"
        resize="none"
        :autosize="{ minRows: 4, maxRows: 12 }"
        :maxlength="BUILDER_LIMITS.goalChars"
        :show-word-limit="session.plan.goal.length > BUILDER_LIMITS.goalChars * 0.8"
        :aria-label="t('goal')"
        :placeholder="t('goalHint')"
        @keydown.ctrl.enter="goOn"
        @keydown.meta.enter="goOn"
      />
      <NoteBox
        v-if="session.questions.length > 0"
        tone="info"
        :headline="t('questions')"
        :fix="session.questions.join(' ')"
      />
      <p v-if="hasModel === false" class="muted small">{{ t('noModel') }}</p>
    </div>
    <template v-if="!draftId" #below><DraftList /></template>
    <template #actions>
      <el-button v-if="proposes" :disabled="isBlank" @click="stage = 'steps'">{{ t('typeSteps') }}</el-button>
      <el-button v-else-if="hasModel" :disabled="isBlank" @click="propose">{{ t('proposeAgain') }}</el-button>
      <el-button type="primary" native-type="submit" :disabled="isBlank">
        <Sparkles v-if="proposes" />{{ t(proposes ? 'propose' : 'next') }}
      </el-button>
    </template>
  </StageFrame>
</template>

<style scoped>
.goal :deep(textarea) {
  padding: 14px 16px;
  border-radius: var(--radius-large);
  font-size: 16px;
}
</style>
