<script setup lang="ts">
import { ref } from 'vue';
import { common } from '../../shared/messages';
import PageHeader from '../../shared/ui/PageHeader.vue';
import SectionHeader from '../../shared/ui/SectionHeader.vue';
import TokenList from '../tokens/TokenList.vue';
import ChangePasswordDialog from './ChangePasswordDialog.vue';
import { t } from './messages';

const changing = ref(false);
</script>

<template>
  <PageHeader :title="t('account')" />
  <div class="grow scroll">
    <div class="account stack">
      <SectionHeader :title="common('password')" :text="t('passwordText')">
        <el-button @click="changing = true">{{ t('changePassword') }}</el-button>
      </SectionHeader>
      <hr />
      <TokenList own />
    </div>
  </div>
  <ChangePasswordDialog v-if="changing" @close="changing = false" />
</template>

<style scoped>
.account {
  gap: 16px;
  max-width: 860px;
  padding: 12px var(--gutter) 24px;
}
hr {
  margin: 8px 0;
  border: solid var(--line);
  border-width: 1px 0 0;
}
</style>
