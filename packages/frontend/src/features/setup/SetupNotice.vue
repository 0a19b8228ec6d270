<script setup lang="ts">
import NoteBox from '../../shared/ui/NoteBox.vue';
import { t } from './messages';

defineEmits<{ open: [] }>();
</script>

<template>
  <NoteBox tone="warn" :headline="t('notice')">
    <button class="link" @click="$emit('open')">{{ t('open') }}</button>
  </NoteBox>
</template>
