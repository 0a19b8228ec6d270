<script setup lang="ts">
import type { Need, Readiness } from '@skillhub/contract';
import { ref } from 'vue';
import { attempt, confirmDanger } from '../../shared/feedback';
import { formatTime } from '../../shared/format';
import { common } from '../../shared/messages';
import { can } from '../../shared/session';
import { vFocus } from '../../shared/ui/focus';
import StatusTag from '../../shared/ui/StatusTag.vue';
import { t } from './messages';
import NeedRow from './NeedRow.vue';
import SecretForm from './SecretForm.vue';

const { secret, store } = defineProps<{
  secret: Readiness['secrets'][number];
  /** None if the skill can do without it. */
  need?: Need;
  store: (variable: string, value: string) => Promise<unknown>;
}>();

const replacing = ref(false);

async function remove() {
  const { name } = secret;
  if (await confirmDanger({ title: t('removeTitle', { name }), text: t('removeText'), action: common('remove') }))
    await attempt(() => store(name, ''));
}
</script>

<template>
  <NeedRow :name="secret.name" :met="secret.state === 'set'" :hides="need?.hides" :optional="!need">
    <template #note>
      <StatusTag v-if="!need">{{ t(secret.declared ? 'optional' : 'undeclared') }}</StatusTag>
      <span v-if="secret.state !== 'unreadable'" class="muted small">
        {{ secret.updateTime ? t('setOn', { time: formatTime(secret.updateTime) }) : t('unset') }}
      </span>
    </template>
    <template v-if="can('admin') && secret.state !== 'unset' && !replacing" #actions>
      <el-button v-if="secret.state === 'set'" size="small" @click="replacing = true">{{ t('replace') }}</el-button>
      <el-button size="small" @click="remove">{{ common('remove') }}</el-button>
    </template>
    <p v-if="secret.state === 'unreadable'" class="muted">{{ t('unreadable') }}</p>
    <template v-if="can('admin')">
      <SecretForm
        v-if="replacing"
        v-focus
        closable
        :variable="secret.name"
        :label="t('valueOf', { name: secret.name })"
        :store="store"
        @close="replacing = false"
      />
      <SecretForm
        v-else-if="secret.state !== 'set'"
        :variable="secret.name"
        :label="t('valueOf', { name: secret.name })"
        :store="store"
      />
    </template>
  </NeedRow>
</template>
