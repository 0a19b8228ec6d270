<script setup lang="ts">
/** A modal that is open while it is mounted. It only asks to be closed, so its owner can refuse. */
const { width = 520 } = defineProps<{ title: string; width?: number; locked?: boolean }>();
const emit = defineEmits<{ close: [] }>();
</script>

<template>
  <el-dialog
    model-value
    align-center
    append-to-body
    :title="title"
    :width="width"
    :show-close="!locked"
    :close-on-click-modal="false"
    :before-close="() => locked || emit('close')"
  >
    <slot />
    <template v-if="$slots.footer" #footer><slot name="footer" /></template>
  </el-dialog>
</template>
