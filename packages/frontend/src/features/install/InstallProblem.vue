<script setup lang="ts">
import { computed } from 'vue';
import type { Problem } from '../../shared/api/problem';
import { explainProblem } from '../../shared/codes/problems';
import { PAGES } from '../../shared/pages';
import NoteBox from '../../shared/ui/NoteBox.vue';
import ProblemNote from '../../shared/ui/ProblemNote.vue';
import { t } from './messages';

const { problem } = defineProps<{ problem: Problem | undefined }>();
defineEmits<{ rediscover: [] }>();

const hostSetting = computed(() => ({ path: PAGES.settings, query: { tab: 'hosts', host: problem?.data?.origin } }));
const connectionSetting = computed(() => ({
  path: PAGES.settings,
  query: { tab: 'hosts', connection: problem?.data?.scope, repository: problem?.data?.repository },
}));
</script>

<template>
  <NoteBox v-if="problem?.error === 'CANCELLED'" v-bind="explainProblem(problem)" tone="info" role="status" />
  <ProblemNote v-else :problem="problem">
    <RouterLink v-if="problem?.error === 'HOST_NOT_ALLOWED'" :to="hostSetting" class="link">{{
      t('allowHost')
    }}</RouterLink>
    <RouterLink v-if="problem?.data?.scope" :to="connectionSetting" class="link">{{ t('setUpHost') }}</RouterLink>
    <el-button v-if="problem?.error === 'SOURCE_CHANGED'" size="small" @click="$emit('rediscover')">{{
      t('find')
    }}</el-button>
  </ProblemNote>
</template>
