<script setup lang="ts">
import { useEventListener } from '@vueuse/core';
import en from 'element-plus/es/locale/lang/en';
import zh from 'element-plus/es/locale/lang/zh-cn';
import { watchEffect } from 'vue';
import { useRoute } from 'vue-router';
import { toast } from '../shared/feedback';
import { locale } from '../shared/i18n';
import { token } from '../shared/session';
import AppPreferences from './AppPreferences.vue';
import { t } from './messages';
import { SECTIONS } from './sections';

const route = useRoute();

// Pages load on demand, and their files are gone once the server is upgraded or down.
useEventListener('vite:preloadError', () =>
  toast(t('partMissing'), { failed: true, action: { label: t('reload'), run: () => location.reload() } }),
);

watchEffect(() => {
  const section = SECTIONS.find(({ name }) => name === route.name);
  document.title = section ? `${t(section.name)} · Neta SkillHub` : 'Neta SkillHub';
  document.documentElement.lang = locale.value === 'zh' ? 'zh-CN' : 'en';
});
</script>

<template>
  <el-config-provider :locale="locale === 'zh' ? zh : en">
    <template v-if="route.meta.open">
      <RouterView />
      <AppPreferences class="corner" />
    </template>
    <!-- Keyed, so that nothing loaded for one log-in is shown to the next. -->
    <RouterView v-else-if="token" :key="token" />
  </el-config-provider>
</template>

<style scoped>
.corner {
  position: fixed;
  top: 12px;
  right: 12px;
}
</style>
