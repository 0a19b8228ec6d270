<script setup lang="ts">
import { computed } from 'vue';
import type { Problem } from '../../shared/api/problem';
import { explainProblem } from '../../shared/codes/problems';
import { PAGES } from '../../shared/pages';
import NoteBox from '../../shared/ui/NoteBox.vue';
import ProblemNote from '../../shared/ui/ProblemNote.vue';
import { t } from './messages';
import { sourceForm } from './useInstall';

/** `url` is the address that was typed, if not in the install dialog. */
const { problem, url } = defineProps<{ problem: Problem | undefined; url?: string }>();
defineEmits<{ rediscover: [] }>();

// Only a suggestion for the field in Settings. It leaves out any user and password in the address.
const hostSetting = computed(() => {
  const [, scheme = 'https://', host = ''] =
    /^(?:(https?:\/\/)|\S+:\/\/)?(?:[^/]*@)?([^/:]+(?::\d+)?)/.exec((url ?? sourceForm.url).trim()) ?? [];
  return { path: PAGES.settings, query: { tab: 'hosts', host: scheme + host } };
});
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
