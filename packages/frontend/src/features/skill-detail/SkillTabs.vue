<script setup lang="ts">
import type { SkillDetail } from '@skillhub/contract';
import { computed } from 'vue';
import DiagnosticList from '../../shared/ui/DiagnosticList.vue';
import TabBar from '../../shared/ui/TabBar.vue';
import { useChoiceParam, useQueryPatch } from '../../shared/url';
import SkillGraph from '../graph/SkillGraph.vue';
import SkillHistory from '../history/SkillHistory.vue';
import SetupNotice from '../setup/SetupNotice.vue';
import SkillSetup from '../setup/SkillSetup.vue';
import SkillTrigger from '../trigger/SkillTrigger.vue';
import VettingReportView from '../vetting/VettingReportView.vue';
import { t } from './messages';
import SkillAgents from './SkillAgents.vue';
import SkillFacts from './SkillFacts.vue';
import SkillFiles from './SkillFiles.vue';
import SkillInstructions from './SkillInstructions.vue';

const { skill } = defineProps<{ skill: SkillDetail; refresh: () => Promise<unknown> }>();

const TABS = [
  'instructions',
  'trigger',
  'setup',
  'files',
  'dependencies',
  'details',
  'vetting',
  'history',
  'agents',
  'diagnostics',
] as const;
const tab = useChoiceParam('tab', TABS);
const patch = useQueryPatch();
const tabs = computed(() => {
  const counts: Record<string, number> = {
    files: skill.files.length,
    vetting: skill.vetting.findings.length,
    diagnostics: skill.diagnostics.length,
  };
  return TABS.map((name) => ({ name, label: t(name), count: counts[name] }));
});

const open = (file: string) => patch({ tab: 'files', file }, 'push');
</script>

<template>
  <TabBar v-model="tab" :tabs="tabs" />
  <SkillFiles v-if="tab === 'files'" :skill="skill" role="tabpanel" @open="open" />
  <div v-else :key="tab" class="pane fill scroll" role="tabpanel">
    <SetupNotice v-if="skill.state === 'needs-setup' && tab !== 'setup'" @open="tab = 'setup'" />
    <SkillInstructions v-if="tab === 'instructions'" :skill="skill" @open="open" />
    <SkillTrigger v-else-if="tab === 'trigger'" :id="skill.id" />
    <SkillSetup v-else-if="tab === 'setup'" :skill="skill" />
    <SkillGraph v-else-if="tab === 'dependencies'" :id="skill.id" />
    <SkillFacts v-else-if="tab === 'details'" :skill="skill" />
    <VettingReportView
      v-else-if="tab === 'vetting'"
      :report="skill.vetting"
      :subject="{ name: skill.name }"
      :refresh="refresh"
    />
    <SkillHistory v-else-if="tab === 'history'" :skill="skill" />
    <SkillAgents v-else-if="tab === 'agents'" :id="skill.id" :name="skill.name" />
    <DiagnosticList v-else-if="skill.diagnostics.length > 0" :diagnostics="skill.diagnostics" />
    <p v-else class="muted">{{ t('noDiagnostics') }}</p>
  </div>
</template>

<style scoped>
.pane {
  gap: 16px;
  padding: 20px var(--gutter) 32px;
}
</style>
