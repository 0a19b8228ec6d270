<script setup lang="ts">
const hosts = defineModel<string[]>({ required: true });
</script>

<template>
  <p>{{ hosts.join(', ') }}</p>
</template>
