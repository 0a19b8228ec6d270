<script setup lang="ts">
import type { InputInstance } from 'element-plus';
import { computed, ref, useTemplateRef, watchEffect } from 'vue';
import { t } from './messages';

/** Keeps its form from being sent until it holds `password`. */
const { password } = defineProps<{ password: string }>();

const field = useTemplateRef<InputInstance>('field');
const repeated = ref('');
const complained = ref(false);
const complaint = computed(() => (repeated.value === password ? '' : t('mismatch')));

watchEffect(() => field.value?.input?.setCustomValidity(complaint.value));
</script>

<template>
  <el-form-item :label="t('repeat')">
    <el-input
      ref="field"
      v-model="repeated"
      type="password"
      autocomplete="new-password"
      @invalid.prevent="complained = true"
    />
    <p v-if="complained && complaint" class="complaint small" role="alert">{{ complaint }}</p>
  </el-form-item>
</template>

<style scoped>
.complaint {
  color: var(--bad);
}
</style>
