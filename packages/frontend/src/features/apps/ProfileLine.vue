<script setup lang="ts">
import type { AppMatrix } from '@skillhub/contract';
import { computed, ref, watch } from 'vue';
import { skillPage } from '../../shared/pages';
import FormDialog from '../../shared/ui/FormDialog.vue';
import { useParam } from '../../shared/url';
import { t } from './messages';
import type { MatrixEditor } from './useMatrix';

const DEFAULT_WRAPPER = 'Skill_References';

const { matrix, editor } = defineProps<{ matrix: AppMatrix; editor: MatrixEditor }>();

const dialog = useParam('dialog', 'push');
const shown = computed(() => `<${matrix.wrapper ?? DEFAULT_WRAPPER}>`);
const typed = ref('');
watch(dialog, () => (typed.value = matrix.wrapper ?? ''), { immediate: true });
const apply = () => editor.offer((changes) => ({ ...changes, wrapper: typed.value.trim() || null }));
</script>

<template>
  <div class="row wrap muted small">
    <template v-if="matrix.profile">
      {{ t('profile') }}
      <RouterLink :to="skillPage(matrix.profile.id)" class="link clip">{{ matrix.profile.name }}</RouterLink>
      <RouterLink :to="skillPage(matrix.profile.id, { tab: 'history' })">
        {{ t('revision', { revision: matrix.profile.revision }) }}
      </RouterLink>
    </template>
    <span v-else>{{ t('noProfile') }}</span>
    <button
      v-if="editor.editable.value"
      type="button"
      class="link mono clip"
      :title="t('wrapper')"
      @click="dialog = 'tag'"
    >
      {{ shown }}
    </button>
    <span v-else class="mono clip" :title="t('wrapper')">{{ shown }}</span>
    <FormDialog
      v-if="dialog === 'tag' && editor.editable.value"
      :title="t('wrapper')"
      :action="t('apply')"
      :save="apply"
      @close="dialog = ''"
    >
      <el-form-item :label="t('tag')">
        <el-input v-model="typed" :placeholder="DEFAULT_WRAPPER" />
        <p class="muted small">{{ t('wrapperHelp') }}</p>
      </el-form-item>
    </FormDialog>
  </div>
</template>
