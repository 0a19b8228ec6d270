<script setup lang="ts">
import type { CardLanguage } from '@skillhub/contract';
import { Image } from 'lucide-vue-next';
import IconButton from '../../shared/ui/IconButton.vue';
import { useParam } from '../../shared/url';
import CardDialog from './CardDialog.vue';
import { t } from './messages';

defineProps<{ draw: (language: CardLanguage) => Promise<{ svg: string }>; iconOnly?: boolean }>();

const dialog = useParam('dialog', 'push');
</script>

<template>
  <IconButton v-if="iconOnly" :icon="Image" :label="t('card')" @click="dialog = 'card'" />
  <el-button v-else @click="dialog = 'card'"><Image />{{ t('card') }}</el-button>
  <CardDialog v-if="dialog === 'card'" :draw="draw" @close="dialog = ''" />
</template>
