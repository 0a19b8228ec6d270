<script setup lang="ts">
import type { Need, SkillDetail } from '@skillhub/contract';
import { computed } from 'vue';
import { get } from '../../shared/api/http';
import { useLiveQuery } from '../../shared/api/live';
import { can } from '../../shared/session';
import AsyncView from '../../shared/ui/AsyncView.vue';
import NoteBox from '../../shared/ui/NoteBox.vue';
import SkillPackages from '../packages/SkillPackages.vue';
import { t } from './messages';
import ProgramNeeds from './ProgramNeeds.vue';
import SystemNeeds from './SystemNeeds.vue';
import ToolNeeds from './ToolNeeds.vue';
import VariableNeeds from './VariableNeeds.vue';

const { skill } = defineProps<{ skill: SkillDetail }>();

const readiness = useLiveQuery(
  () => get('/admin/netaclaw/skill/readiness', { name: skill.name }),
  ['skills_changed'],
  [() => skill.name],
);
const needs = computed(() => readiness.data?.needs ?? []);
const ofKind = (...kinds: Need['kind'][]) => computed(() => needs.value.filter(({ kind }) => kinds.includes(kind)));
const system = ofKind('os', 'config');
const packages = ofKind('package', 'manual');
const programs = ofKind('program', 'any-program');
const variables = ofKind('variable');

const unmet = computed(() => needs.value.filter(({ met }) => !met));
/** A held or invalid skill is not ready, whatever the sandbox has. */
const isSound = computed(() => skill.state === 'ready' || skill.state === 'needs-setup');
</script>

<template>
  <AsyncView v-slot="{ data }" :query="readiness">
    <div class="stack loose">
      <NoteBox
        v-if="unmet.length > 0"
        tone="warn"
        role="status"
        :headline="t(unmet.some(({ hides }) => hides) ? 'hidden' : 'hindered')"
        :fix="can('admin') ? undefined : t('adminOnly')"
      />
      <NoteBox
        v-else-if="isSound"
        tone="good"
        role="status"
        :headline="t(needs.length > 0 ? 'ready' : 'needsNothing')"
      />
      <NoteBox v-else tone="info" role="status" :headline="t(skill.state === 'held' ? 'held' : 'invalid')" />
      <SystemNeeds v-if="system.length > 0" :needs="system" />
      <SkillPackages v-if="packages.length > 0" :skill="skill" :needs="packages" />
      <ProgramNeeds
        v-if="programs.length > 0"
        :needs="programs"
        :awaits-packages="unmet.some(({ kind }) => kind === 'package')"
        :refresh="readiness.run"
      />
      <VariableNeeds :skill="skill" :needs="variables" :secrets="data.secrets" :refresh="readiness.run" />
      <ToolNeeds v-if="data.tools.length > 0" :skill="skill" :tools="data.tools" />
    </div>
  </AsyncView>
</template>
