<script setup lang="ts">
import { Search } from 'lucide-vue-next';

defineProps<{ label: string }>();
const text = defineModel<string>({ required: true });
</script>

<template>
  <el-input v-model="text" :aria-label="label" :placeholder="label" clearable>
    <template #prefix><Search /></template>
  </el-input>
</template>
