<script setup lang="ts">
import type { Discovery } from '@skillhub/contract';
import { t } from './messages';

defineProps<{ submodules: Discovery['submodules'] }>();
defineEmits<{ choose: [url: string, commit: string] }>();
</script>

<template>
  <details>
    <summary>{{ t('submodules', { n: submodules.length }) }}</summary>
    <ul class="panel divided scroll">
      <li v-for="{ path, url, commit } in submodules" :key="path" class="row">
        <code class="clip">{{ path }}</code>
        <span class="grow clip muted small">{{ url ?? t('noAddress') }}</span>
        <el-button v-if="url" size="small" @click="$emit('choose', url, commit)">{{ t('openSubmodule') }}</el-button>
      </li>
    </ul>
  </details>
</template>

<style scoped>
ul {
  max-height: 150px;
  margin-top: 8px;
}
</style>
