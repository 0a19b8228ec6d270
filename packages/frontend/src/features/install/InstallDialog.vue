<script setup lang="ts">
import { computed, ref } from 'vue';
import { common } from '../../shared/messages';
import AppDialog from '../../shared/ui/AppDialog.vue';
import AssignDialog from '../agents/AssignDialog.vue';
import InstallPackages from './InstallPackages.vue';
import InstallProblem from './InstallProblem.vue';
import InstallTally from './InstallTally.vue';
import JobProgress from './JobProgress.vue';
import { t } from './messages';
import SkillChooser from './SkillChooser.vue';
import SourceForm from './SourceForm.vue';
import { usableAmong } from './tally';
import UploadZone from './UploadZone.vue';
import { useInstall } from './useInstall';

const emit = defineEmits<{ close: [] }>();

const {
  stage,
  progress,
  discovery,
  installation,
  discover,
  discoverFiles,
  rediscover,
  openSubmodule,
  install,
  cancel,
  back,
} = useInstall();
const tickedCount = computed(() => discovery.data?.plan.ticked.value.size ?? 0);
const usable = computed(() => usableAmong(installation.data ?? []).map(({ name }) => name));
const skipped = computed(() => installation.data?.some(({ outcome }) => outcome === 'conflict'));
const assigning = ref(false);
</script>

<template>
  <AssignDialog v-if="assigning" :skills="usable" @close="assigning = false" @given="emit('close')" />
  <AppDialog
    v-else
    :title="t('title')"
    :width="stage === 'pick' ? 1120 : 580"
    :locked="installation.pending"
    @close="emit('close')"
  >
    <div class="fill stack">
      <SourceForm v-if="stage === 'source'" id="install-source" @submit.prevent="discover" />
      <InstallProblem :problem="discovery.problem ?? installation.problem" @rediscover="rediscover" />
      <UploadZone v-if="stage === 'source'" @pick="discoverFiles" />
      <JobProgress v-if="stage === 'working'" :progress="progress" />
      <SkillChooser v-if="stage === 'pick' && discovery.data" v-bind="discovery.data" @submodule="openSubmodule" />
      <template v-if="installation.data && discovery.data">
        <InstallTally :results="installation.data" :found="discovery.data.found.skills" />
        <InstallPackages :results="installation.data" :found="discovery.data.found.skills" />
      </template>
    </div>

    <template #footer>
      <el-button v-if="stage === 'working'" @click="cancel">{{ common('cancel') }}</el-button>
      <template v-else-if="stage === 'source'">
        <el-button @click="emit('close')">{{ common('cancel') }}</el-button>
        <el-button type="primary" native-type="submit" form="install-source">{{ t('find') }}</el-button>
      </template>
      <template v-else-if="stage === 'pick'">
        <span class="grow muted">{{
          t('ticked', { n: tickedCount, total: discovery.data?.found.skills.length ?? 0 })
        }}</span>
        <el-button @click="back">{{ common('back') }}</el-button>
        <el-button type="primary" :disabled="tickedCount === 0" @click="install">{{
          t('install', { n: tickedCount })
        }}</el-button>
      </template>
      <template v-else>
        <el-button v-if="skipped" class="again" @click="rediscover">{{ t('chooseAgain') }}</el-button>
        <span v-else-if="usable.length > 0" class="grow muted small wide-only">{{ t('nextStep') }}</span>
        <el-button @click="emit('close')">{{ t('done') }}</el-button>
        <el-button v-if="usable.length > 0" type="primary" @click="assigning = true">{{ t('give') }}</el-button>
      </template>
    </template>
  </AppDialog>
</template>

<style scoped>
.again {
  margin-right: auto;
}
</style>
