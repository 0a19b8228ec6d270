<script setup lang="ts">
defineProps<{ label: string; hint: string; usual: number }>();
const chars = defineModel<number>({ required: true });
</script>

<template>
  <el-form-item :label="label">
    <el-input-number
      v-model="chars"
      :min="1000"
      :max="10_000_000"
      :precision="0"
      :controls="false"
      :value-on-clear="usual"
      align="left"
    />
    <p class="muted small">{{ hint }}</p>
  </el-form-item>
</template>
