<script setup lang="ts">
import { FolderDown } from 'lucide-vue-next';
import { ref } from 'vue';
import { download } from '../../shared/api/http';
import { attempt } from '../../shared/feedback';
import { t } from './messages';

/** Without `names`, the whole library. `compact` shows only the icon on a phone. */
const { names } = defineProps<{ names?: string[]; text?: boolean; compact?: boolean }>();

const pending = ref(false);

async function save() {
  pending.value = true;
  const filename = `${names?.length === 1 ? names.join() : 'skills'}.zip`;
  await attempt(() => download('/admin/netaclaw/skill/export', { names }, filename));
  pending.value = false;
}
</script>

<template>
  <el-button :text="text" :loading="pending" :aria-label="t(names ? 'some' : 'all')" :title="t('hint')" @click="save">
    <FolderDown v-if="!text && !pending" /><span :class="{ 'wide-only': compact }">{{
      t(names ? 'some' : 'all')
    }}</span>
  </el-button>
</template>
