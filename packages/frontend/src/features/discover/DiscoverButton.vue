<script setup lang="ts">
import { Compass } from 'lucide-vue-next';
import { PAGES } from '../../shared/pages';
import IconButton from '../../shared/ui/IconButton.vue';
import { t } from './messages';
</script>

<template>
  <IconButton class="phone-only" :icon="Compass" :label="t('title')" @click="$router.push(PAGES.discover)" />
  <el-button class="wide-only" @click="$router.push(PAGES.discover)"><Compass />{{ t('title') }}</el-button>
</template>
