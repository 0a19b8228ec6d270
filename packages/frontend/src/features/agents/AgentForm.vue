<script setup lang="ts">
import type { ToolInfo } from '@skillhub/contract';
import { LIMITS } from '@skillhub/contract/limits';
import type { AsyncState } from '../../shared/async';
import { common } from '../../shared/messages';
import { can } from '../../shared/session';
import AsyncView from '../../shared/ui/AsyncView.vue';
import NetworkGrant from '../sandbox/NetworkGrant.vue';
import AgentSkills from './AgentSkills.vue';
import { t } from './messages';
import ModelSelect from './ModelSelect.vue';
import ToolChecklist from './ToolChecklist.vue';
import type { AgentSettings } from './useAgentDraft';

defineProps<{ tools: AsyncState<ToolInfo[]> }>();
const form = defineModel<AgentSettings>({ required: true });
</script>

<template>
  <el-form class="agent-form" label-position="top" :disabled="!can('admin')">
    <div class="pair">
      <el-form-item :label="common('name')"
        ><el-input v-model="form.name" maxlength="100" pattern=".*\S.*" required
      /></el-form-item>
      <el-form-item :label="common('description')"
        ><el-input v-model="form.description" maxlength="1000"
      /></el-form-item>
    </div>
    <el-form-item :label="t('prompt')">
      <el-input
        v-model="form.systemPrompt"
        type="textarea"
        :autosize="{ minRows: 3, maxRows: 16 }"
        :placeholder="t('promptHint')"
      />
    </el-form-item>
    <AgentSkills v-model="form.skills" v-model:always-load="form.alwaysLoad" />
    <div class="pair">
      <el-form-item :label="t('model')"><ModelSelect v-model="form.providerId" /></el-form-item>
      <el-form-item :label="t('budget')">
        <el-input-number
          v-model="form.catalogueBudget"
          :min="1000"
          :max="10_000_000"
          :precision="0"
          :controls="false"
          :value-on-clear="LIMITS.catalogueChars"
          align="left"
        />
        <p class="muted small">{{ t('budgetHint') }}</p>
      </el-form-item>
    </div>
    <AsyncView v-slot="{ data }" :query="tools"
      ><ToolChecklist v-model="form.tools" v-model:auto-approve="form.autoApprove" :tools="data"
    /></AsyncView>
    <NetworkGrant v-if="form.tools.includes('bash')" v-model="form.network" />
  </el-form>
</template>

<style scoped>
.agent-form {
  max-width: 960px;
}
</style>
