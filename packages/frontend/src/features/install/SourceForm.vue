<script setup lang="ts">
import { vFocus } from '../../shared/ui/focus';
import { t } from './messages';
import { sourceForm } from './useInstall';

const refGiven = Boolean(sourceForm.branch || sourceForm.version);
</script>

<template>
  <el-form v-focus label-position="top">
    <el-form-item :label="t('url')">
      <el-input
        v-model="sourceForm.url"
        size="large"
        placeholder="https://github.com/anthropics/skills"
        inputmode="url"
        autocapitalize="off"
        spellcheck="false"
        required
      />
      <p class="muted small">{{ t('urlHint') }}</p>
    </el-form-item>
    <details :open="refGiven">
      <summary class="muted">{{ t('ref') }}</summary>
      <div class="pair">
        <el-form-item :label="t('branch')"
          ><el-input v-model="sourceForm.branch" :placeholder="t('defaultBranch')"
        /></el-form-item>
        <el-form-item :label="t('version')"
          ><el-input v-model="sourceForm.version" :placeholder="t('latest')"
        /></el-form-item>
      </div>
    </details>
  </el-form>
</template>

<style scoped>
.pair {
  margin: 10px 0 -14px;
}
</style>
