<script setup lang="ts">
import { can } from '../../shared/session';
import { useQueryPatch } from '../../shared/url';
import { t } from './messages';

/** For a condition that nothing on this server can meet. */
defineProps<{ text: string }>();

const patch = useQueryPatch();
</script>

<template>
  <div class="row wrap">
    <p class="words muted">{{ text }}</p>
    <el-button v-if="can('admin')" size="small" @click="patch({ dialog: 'edit', file: '' }, 'push')">
      {{ t('edit') }}
    </el-button>
  </div>
</template>

<style scoped>
.words {
  flex: 1 1 260px;
}
</style>
