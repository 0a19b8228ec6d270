<script setup lang="ts">
import type { Agent, ToolInfo } from '@skillhub/contract';
import { LIMITS } from '@skillhub/contract/limits';
import type { AsyncState } from '../../shared/async';
import { common } from '../../shared/messages';
import { can } from '../../shared/session';
import AsyncView from '../../shared/ui/AsyncView.vue';
import NetworkGrant from '../sandbox/NetworkGrant.vue';
import AgentSkills from './AgentSkills.vue';
import AppField from './AppField.vue';
import BudgetField from './BudgetField.vue';
import { t } from './messages';
import ModelSelect from './ModelSelect.vue';
import StackField from './StackField.vue';
import ToolChecklist from './ToolChecklist.vue';
import type { AgentSettings } from './useAgentDraft';

defineProps<{ tools: AsyncState<ToolInfo[]>; saved?: Agent }>();
const form = defineModel<AgentSettings>({ required: true });
</script>

<template>
  <el-form class="agent-form" label-position="top" :disabled="!can('admin')">
    <div class="pair">
      <el-form-item :label="common('name')">
        <el-input v-model="form.name" maxlength="100" pattern=".*\S.*" required />
        <p v-if="saved?.app && form.app && form.name.trim() !== saved.name" class="muted small" role="status">
          {{ t('renameInApp', { name: saved.name }) }}
        </p>
      </el-form-item>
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
    <StackField v-model="form.stackId" />
    <AgentSkills v-model="form.skills" v-model:always-load="form.alwaysLoad" v-model:always-list="form.alwaysList" />
    <div class="pair">
      <el-form-item :label="t('model')"><ModelSelect v-model="form.providerId" /></el-form-item>
      <AppField v-model="form.app" :saved="saved" />
    </div>
    <div class="pair">
      <BudgetField
        v-model="form.catalogueBudget"
        :label="t('budget')"
        :hint="t('budgetHint')"
        :usual="LIMITS.catalogueChars"
      />
      <BudgetField
        v-model="form.injectionBudget"
        :label="t('injectionBudget')"
        :hint="t('injectionBudgetHint')"
        :usual="LIMITS.injectionChars"
      />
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
