<script setup lang="ts">
import type { ApiToken } from '@skillhub/contract';
import { computed } from 'vue';
import { post } from '../../shared/api/http';
import { attempt, confirmDanger } from '../../shared/feedback';
import { formatBriefTime } from '../../shared/format';
import { common } from '../../shared/messages';
import { can, user } from '../../shared/session';
import StatusTag from '../../shared/ui/StatusTag.vue';
import { t } from './messages';

const { token, showOwner } = defineProps<{ token: ApiToken; showOwner: boolean }>();
const emit = defineEmits<{ changed: [] }>();

const facts = computed(() => [
  ...(showOwner ? [token.owner] : []),
  token.lastUsedAt ? t('used', { time: formatBriefTime(token.lastUsedAt) }) : t('unused'),
  token.expiresAt ? t('expires', { time: formatBriefTime(token.expiresAt) }) : t('noExpiry'),
]);

async function revoke() {
  const title = t('revokeTitle', { name: token.name });
  if (!(await confirmDanger({ title, text: t('revokeText'), action: t('revoke') }))) return;
  await attempt(() => post('/admin/base/comm/token/revoke', { id: token.id }));
  emit('changed');
}
</script>

<template>
  <li class="row">
    <div class="grow">
      <p class="row wrap">
        <strong class="clip">{{ token.name }}</strong>
        <code class="muted">…{{ token.ending }}</code>
        <StatusTag :tone="token.role === 'admin' ? 'accent' : 'neutral'">{{ common(token.role) }}</StatusTag>
        <StatusTag v-if="token.state !== 'active'" tone="warn">{{ t(token.state) }}</StatusTag>
      </p>
      <p class="muted small breaks">{{ facts.join(' · ') }}</p>
    </div>
    <el-button
      v-if="can('admin') || token.userId === user?.id"
      size="small"
      :aria-label="t('revokeNamed', { name: token.name })"
      @click="revoke"
    >
      {{ t('revoke') }}
    </el-button>
  </li>
</template>
