<script setup lang="ts">
import type { SkillFile } from '@skillhub/contract';
import { defineAsyncComponent } from 'vue';
import { readBlob } from '../../shared/api/blob';
import { useQuery } from '../../shared/async';
import { usesCrlf } from '../../shared/code/lineEnds';
import AsyncView from '../../shared/ui/AsyncView.vue';
import { t } from './messages';

const TextDiff = defineAsyncComponent(() => import('../../shared/code/TextDiff.vue'));

const { before, after } = defineProps<{ path: string; before: SkillFile | null; after: SkillFile | null }>();

const read = (file: SkillFile | null) => (file ? readBlob(file.sha256) : { text: '' });

async function load(): Promise<{ note?: Parameters<typeof t>[0]; texts?: Record<'before' | 'after', string> }> {
  if (before?.sha256 === after?.sha256) return { note: 'sameContent' };
  const [old, now] = await Promise.all([read(before), read(after)]);
  if ('noText' in now) return { note: now.noText };
  // What would go live can be read, whatever it replaces.
  if ('noText' in old)
    return now.text ? { note: 'wasNoText', texts: { before: '', after: now.text } } : { note: old.noText };
  if (old.text === now.text) return { note: now.text ? 'encoding' : 'empty' };
  const texts = { before: old.text, after: now.text };
  if (!old.text || !now.text || usesCrlf(old.text) === usesCrlf(now.text)) return { texts };
  return { texts, note: usesCrlf(now.text) ? 'toCrlf' : 'fromCrlf' };
}

const diff = useQuery(load, [() => before?.sha256, () => after?.sha256]);
</script>

<template>
  <AsyncView v-slot="{ data }" :query="diff">
    <p v-if="data.note" class="muted">{{ t(data.note) }}</p>
    <TextDiff v-if="data.texts" :path="path" v-bind="data.texts" />
  </AsyncView>
</template>

<style scoped>
p {
  padding: 8px 12px;
}
</style>
