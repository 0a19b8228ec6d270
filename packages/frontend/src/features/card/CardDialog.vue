<script setup lang="ts">
import type { CardLanguage } from '@skillhub/contract';
import { Download } from 'lucide-vue-next';
import { ref } from 'vue';
import { saveBlob } from '../../shared/api/http';
import { useQuery } from '../../shared/async';
import { locale } from '../../shared/i18n';
import AppDialog from '../../shared/ui/AppDialog.vue';
import AsyncView from '../../shared/ui/AsyncView.vue';
import { t } from './messages';

const { draw } = defineProps<{ draw: (language: CardLanguage) => Promise<{ svg: string }> }>();
defineEmits<{ close: [] }>();

const TYPE = 'image/svg+xml';

const language = ref(locale.value);
const card = useQuery(() => draw(language.value), [language]);
const save = () => card.data && saveBlob(new Blob([card.data.svg], { type: TYPE }), 'skill-stack.svg');
</script>

<template>
  <AppDialog :title="t('title')" :width="720" @close="$emit('close')">
    <div class="view scroll" tabindex="0">
      <AsyncView v-slot="{ data }" :query="card">
        <img :src="`data:${TYPE},${encodeURIComponent(data.svg)}`" :alt="t('picture')" />
      </AsyncView>
    </div>
    <template #footer>
      <div class="row grow">
        <el-radio-group v-model="language" class="grow" :aria-label="t('language')">
          <el-radio-button value="en">English</el-radio-button>
          <el-radio-button value="zh">中文</el-radio-button>
        </el-radio-group>
        <el-button type="primary" :disabled="!card.data" @click="save"><Download />{{ t('download') }}</el-button>
      </div>
    </template>
  </AppDialog>
</template>

<style scoped>
.view {
  width: 100%;
  max-height: calc(100dvh - 220px);
  aspect-ratio: 4 / 5;
}
img {
  display: block;
  width: 100%;
}
</style>
