<script setup lang="ts">
import { LIMITS } from '@skillhub/contract/limits';
import { common } from '../messages';

defineProps<{ label?: string }>();
const password = defineModel<string>({ required: true });
</script>

<template>
  <el-form-item :label="label ?? common('password')">
    <el-input
      v-model="password"
      type="password"
      autocomplete="new-password"
      :minlength="LIMITS.passwordChars"
      required
      show-password
    />
    <p class="muted small">{{ common('passwordRule', { n: LIMITS.passwordChars }) }}</p>
  </el-form-item>
</template>
