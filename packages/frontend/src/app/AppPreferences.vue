<script setup lang="ts">
import { Check, Languages, SunMoon } from 'lucide-vue-next';
import { locale } from '../shared/i18n';
import IconButton from '../shared/ui/IconButton.vue';
import { t } from './messages';
import { themeChoice } from './theme/mode';

const THEMES = ['light', 'dark', 'auto'] as const;
</script>

<template>
  <div class="preferences row">
    <IconButton
      :icon="Languages"
      :label="locale === 'zh' ? 'Switch to English' : '切换到中文'"
      @click="locale = locale === 'zh' ? 'en' : 'zh'"
    />
    <el-dropdown trigger="click" :persistent="false">
      <IconButton :icon="SunMoon" :label="t('theme')" />
      <template #dropdown>
        <el-dropdown-menu>
          <el-dropdown-item v-for="theme in THEMES" :key="theme" class="row" @click="themeChoice = theme">
            <span class="grow">{{ t(theme) }}</span>
            <Check v-if="theme === themeChoice" />
          </el-dropdown-item>
        </el-dropdown-menu>
      </template>
    </el-dropdown>
  </div>
</template>

<style scoped>
.preferences {
  flex: none;
  gap: 0;
}
</style>
