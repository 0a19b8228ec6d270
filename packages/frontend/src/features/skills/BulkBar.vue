<script setup lang="ts">
import { X } from 'lucide-vue-next';
import { computed, defineAsyncComponent, ref } from 'vue';
import { useAsync } from '../../shared/async';
import { can } from '../../shared/session';
import IconButton from '../../shared/ui/IconButton.vue';
import ExportButton from '../export/ExportButton.vue';
import { setStatus } from '../library/actions';
import { t as library } from '../library/messages';
import { useLibrary } from '../library/useLibrary';
import { t } from './messages';

const AssignDialog = defineAsyncComponent(() => import('../agents/AssignDialog.vue'));

const { names } = defineProps<{ names: string[]; total: number; next: number }>();
defineEmits<{ selectAll: []; clear: []; uninstall: [] }>();

const assigning = ref(false);
const { byName } = useLibrary();
const on = computed(() => names.filter((name) => byName.value.get(name)?.status));
const switchOff = useAsync(() => setStatus(on.value, 0));
</script>

<template>
  <div class="bulk row wrap" role="toolbar" :aria-label="t('selected', { n: names.length })">
    <p class="row">
      <IconButton :icon="X" :label="t('unselect')" @click="$emit('clear')" />
      <strong>{{ t('selected', { n: names.length }) }}</strong>
      <button v-if="names.length < total" class="link" @click="$emit('selectAll')">
        {{ next < total ? t('selectLiteral', { n: next }) : t('selectAll') }}
      </button>
    </p>
    <div class="actions row wrap">
      <el-button text @click="setStatus(names, 1)">{{ t('switchOn') }}</el-button>
      <el-button text :disabled="on.length === 0" @click="switchOff.pending || switchOff.run()">{{
        library('switchOff')
      }}</el-button>
      <ExportButton :names="names" text />
      <template v-if="can('admin')">
        <el-button text @click="assigning = true">{{ t('give') }}</el-button>
        <el-button text type="danger" @click="$emit('uninstall')">{{ library('uninstall') }}</el-button>
      </template>
    </div>
    <AssignDialog v-if="assigning" :skills="names" @close="assigning = false" />
  </div>
</template>

<style scoped>
.bulk {
  position: absolute;
  inset: auto 0 16px;
  justify-content: center;
  gap: 0 16px;
  width: fit-content;
  max-width: calc(100% - 16px);
  margin: auto;
  padding: 6px;
  border-radius: var(--radius-large);
  background: var(--raised);
  box-shadow: var(--shadow-high);
}
.actions {
  justify-content: center;
  gap: 0;
}
@media (max-width: 760px) {
  .actions .el-button {
    padding-inline: 8px;
  }
}
</style>
