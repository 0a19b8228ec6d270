<script setup lang="ts">
import type { OutsidePreview } from '@skillhub/contract';
import { computed } from 'vue';
import { formatSize } from '../../shared/format';
import MarkdownView from '../../shared/markdown/MarkdownView.vue';
import { common } from '../../shared/messages';
import DiagnosticList from '../../shared/ui/DiagnosticList.vue';
import FoldBox from '../../shared/ui/FoldBox.vue';
import ShortList from '../../shared/ui/ShortList.vue';
import TabBar from '../../shared/ui/TabBar.vue';
import VettingView from '../../shared/ui/VettingView.vue';
import { useChoiceParam } from '../../shared/url';
import { licenceName, t } from './messages';
import OutsideFile from './OutsideFile.vue';
import OutsideNeeds from './OutsideNeeds.vue';

const { preview } = defineProps<{ preview: OutsidePreview }>();
const part = useChoiceParam('part', ['instructions', 'files', 'vetting']);
const tabs = computed(() => [
  { name: 'instructions' as const, label: t('instructions') },
  { name: 'files' as const, label: common('fileTree'), count: preview.files.length },
  { name: 'vetting' as const, label: t('vetting'), count: preview.offer.vetting.findings.length },
]);
const vetting = computed(() => {
  const { vetting: found } = preview.offer;
  return { ...found, capabilities: { ...found.capabilities, licence: licenceName(preview.skill) } };
});
const details = computed(() => {
  const { origin, fingerprint } = preview.skill;
  return [
    [t('address'), origin.url],
    [t('folder'), origin.path],
    [t(origin.source === 'well-known' ? 'digest' : 'commit'), origin.commitHash],
    [t('fingerprint'), fingerprint],
  ];
});
</script>

<template>
  <TabBar v-model="part" :tabs="tabs" />
  <div :key="part" class="part grow scroll" role="tabpanel">
    <div v-if="part === 'instructions'" class="stack">
      <p class="description breaks">{{ preview.skill.manifest.description }}</p>
      <DiagnosticList :diagnostics="preview.offer.diagnostics" />
      <OutsideNeeds v-if="preview.needs.length > 0" :needs="preview.needs" />
      <MarkdownView :text="preview.content" />
    </div>
    <ShortList v-else-if="part === 'files'" v-slot="{ item }" class="stack tight" :items="preview.files" :step="100">
      <FoldBox>
        <template #title>
          <span class="mono breaks grow">{{ item.path }}</span>
          <span class="muted small">{{ formatSize(item.size) }}</span>
        </template>
        <OutsideFile :skill="preview.skill" :path="item.path" />
      </FoldBox>
    </ShortList>
    <div v-else class="stack loose">
      <VettingView :vetting="vetting" />
      <details>
        <summary class="muted">{{ t('technical') }}</summary>
        <dl class="facts">
          <template v-for="([label, value], index) in details" :key="index">
            <dt class="muted">{{ label }}</dt>
            <dd class="mono breaks">{{ value }}</dd>
          </template>
        </dl>
      </details>
    </div>
  </div>
</template>

<style scoped>
.part {
  padding: 18px var(--gutter) 24px;
}
.description {
  color: var(--ink-soft);
}
.facts {
  margin-top: 10px;
}
</style>
