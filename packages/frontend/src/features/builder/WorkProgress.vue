<script setup lang="ts">
import { useInterval } from '@vueuse/core';
import { LoaderCircle } from 'lucide-vue-next';
import { common } from '../../shared/messages';
import { t } from './messages';
import type { Doing } from './useWork';

defineProps<{ doing: Doing }>();
defineEmits<{ cancel: [] }>();

const seconds = useInterval(1000);
</script>

<template>
  <div class="row">
    <p class="row grow" role="status"><LoaderCircle class="spin" />{{ t(doing) }}</p>
    <span v-if="seconds > 1" class="muted small">{{ t('seconds', { n: seconds }) }}</span>
    <el-button @click="$emit('cancel')">{{ common('cancel') }}</el-button>
  </div>
</template>
