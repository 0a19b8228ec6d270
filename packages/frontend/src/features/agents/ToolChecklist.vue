<script setup lang="ts">
import type { ToolInfo } from '@skillhub/contract';
import { can } from '../../shared/session';
import StatusTag from '../../shared/ui/StatusTag.vue';
import { describeTool, t } from './messages';

defineProps<{ tools: ToolInfo[] }>();
const granted = defineModel<string[]>({ required: true });
const autoApprove = defineModel<boolean>('autoApprove', { required: true });
</script>

<template>
  <fieldset class="stack tight" :disabled="!can('admin')" :aria-label="t('tools')">
    <h3>{{ t('tools') }}</h3>
    <div class="panel divided">
      <div v-for="tool in tools" :key="tool.name" class="stack">
        <label class="row wrap">
          <input v-if="tool.granted" v-model="granted" type="checkbox" :value="tool.name" />
          <input v-else type="checkbox" checked disabled />
          <code>{{ tool.name }}</code>
          <span class="about muted">{{ describeTool(tool.name) }}</span>
          <StatusTag v-if="!tool.granted">{{ t('withSkills') }}</StatusTag>
        </label>
        <label v-if="tool.name === 'skill_manage' && granted.includes(tool.name)" class="option row wrap">
          <input v-model="autoApprove" type="checkbox" role="switch" :aria-label="t('autoApprove')" />
          {{ t('autoApprove') }}
          <span class="about muted">{{ t('autoApproveText') }}</span>
        </label>
      </div>
    </div>
  </fieldset>
</template>

<style scoped>
code {
  min-width: 110px;
}
label {
  row-gap: 2px;
}
.option {
  padding-left: 23px;
}
.about {
  flex: 1 1 200px;
}
</style>
