<script setup lang="ts">
import type { DiscoveredSkill, SourceRequest } from '@skillhub/contract';
import { ArrowLeft } from 'lucide-vue-next';
import { computed } from 'vue';
import { post } from '../../shared/api/http';
import { useQuery } from '../../shared/async';
import { isSerious } from '../../shared/codes/vetting';
import MarkdownView from '../../shared/markdown/MarkdownView.vue';
import { common } from '../../shared/messages';
import AsyncView from '../../shared/ui/AsyncView.vue';
import DiagnosticList from '../../shared/ui/DiagnosticList.vue';
import IconButton from '../../shared/ui/IconButton.vue';
import NoteBox from '../../shared/ui/NoteBox.vue';
import VettingView from '../../shared/ui/VettingView.vue';
import WideningNote from '../diff/WideningNote.vue';
import PackageName from '../packages/PackageName.vue';
import DependencyList from './DependencyList.vue';
import { t } from './messages';
import OverwriteChoice from './OverwriteChoice.vue';
import PartList from './PartList.vue';
import type { Plan } from './plan';

const { skill, source, plan } = defineProps<{ skill: DiscoveredSkill; source: SourceRequest; plan: Plan }>();
defineEmits<{ close: [] }>();

const preview = useQuery(() => post('/admin/netaclaw/skill/preview', { ...source, path: skill.path }));
/** The dependencies have a list of their own. */
const widening = computed(() => plan.wideningOf(skill).filter(({ kind }) => kind !== 'depends-on'));
</script>

<template>
  <section class="preview fill stack scroll" :aria-label="skill.name">
    <header class="row">
      <IconButton class="phone-only" :icon="ArrowLeft" :label="common('back')" @click="$emit('close')" />
      <div class="grow breaks">
        <h2>{{ skill.name }}</h2>
        <p v-if="skill.path !== '.'" class="mono muted">{{ skill.path }}</p>
      </div>
    </header>
    <p v-if="skill.description" class="breaks">{{ skill.description }}</p>
    <p v-if="skill.copies.length > 0" class="muted small breaks">
      {{ t('copies', { paths: skill.copies.join(', ') }) }}
    </p>
    <DiagnosticList :diagnostics="skill.diagnostics" />
    <OverwriteChoice v-if="skill.existing?.relation === 'update'" :skill="skill" :plan="plan" />
    <WideningNote :widening="widening" />
    <DependencyList v-if="skill.dependencies.length > 0" :skill="skill" :plan="plan" />
    <details v-if="skill.valid" class="vetted" :open="skill.vetting.findings.length > 0">
      <summary>{{ t('vetting') }}</summary>
      <VettingView :vetting="skill.vetting">
        <NoteBox
          v-if="skill.vetting.findings.some(isSerious) && skill.existing?.relation !== 'same'"
          tone="warn"
          :headline="t('heldNote')"
        />
      </VettingView>
    </details>
    <div v-if="skill.packages.length > 0" class="stack tight">
      <h3>{{ t('packages') }}</h3>
      <PackageName v-for="(one, index) in skill.packages" :key="index" :kind="one.kind" :name="one.package" />
      <p class="muted small">{{ t('packagesHint') }}</p>
    </div>
    <PartList v-if="skill.parts.length > 0" :skill="skill" :plan="plan" />
    <div class="body">
      <AsyncView v-slot="{ data }" :query="preview">
        <MarkdownView :text="data.content" />
      </AsyncView>
    </div>
  </section>
</template>

<style scoped>
.preview {
  padding: 16px 18px;
  background: var(--surface);
}
.vetted[open] > summary {
  margin-bottom: 12px;
}
.body {
  padding-top: 14px;
  border-top: 1px solid var(--line);
}
</style>
