<script setup lang="ts">
import { RefreshCw } from 'lucide-vue-next';
import { post } from '../../shared/api/http';
import { useAsync } from '../../shared/async';
import { locale } from '../../shared/i18n';
import AsyncView from '../../shared/ui/AsyncView.vue';
import NoteBox from '../../shared/ui/NoteBox.vue';
import ProblemNote from '../../shared/ui/ProblemNote.vue';
import SectionHeader from '../../shared/ui/SectionHeader.vue';
import GetBubblewrap from './GetBubblewrap.vue';
import { t } from './messages';
import ProgramList from './ProgramList.vue';
import SandboxLimits from './SandboxLimits.vue';
import { useSandboxStatus } from './status';

const PROGRAMS: Record<string, string> = { python: 'python3', network: 'socat' };

const sandbox = useSandboxStatus();
const check = useAsync(async () => (sandbox.data = await post('/admin/netaclaw/sandbox/probe', {})));
</script>

<template>
  <SectionHeader :title="t('title')" :text="t('text')">
    <span class="muted small" role="status">
      {{ check.data ? t('checked', { time: new Date(check.data.probedAt).toLocaleTimeString(locale) }) : '' }}
    </span>
    <el-button :loading="check.pending" @click="check.run()"
      ><RefreshCw v-if="!check.pending" />{{ t('check') }}</el-button
    >
  </SectionHeader>
  <ProblemNote :problem="check.problem" />
  <AsyncView v-slot="{ data: { kind, reason, lacks, limits, programs } }" :query="sandbox">
    <NoteBox :tone="lacks.length ? 'info' : 'good'" :headline="t(kind)" :fix="t(`${kind}Text`)" />
    <section v-if="lacks.length" class="stack tight">
      <h3>{{ t('lacksTitle') }}</h3>
      <ul class="panel divided">
        <li v-for="lack in lacks" :key="lack" class="row wrap">
          <span class="lack">{{ t(`${lack}Lack`) }}</span>
          <span class="muted">
            {{ kind === 'embedded' ? t('needsBubblewrap') : t('needsInstall', { program: PROGRAMS[lack] ?? lack }) }}
          </span>
        </li>
      </ul>
    </section>
    <GetBubblewrap v-if="reason" :reason="reason" />
    <SandboxLimits :limits="limits" />
    <ProgramList :programs="programs" />
  </AsyncView>
</template>

<style scoped>
.lack {
  flex: 1 1 auto;
}
</style>
