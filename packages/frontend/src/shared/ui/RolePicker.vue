<script setup lang="ts">
import type { Role } from '@skillhub/contract';
import { defineMessages } from '../i18n';
import { common } from '../messages';
import { can } from '../session';

/** Offers the user's own role and those below it. */
const chosen = defineModel<Role>({ required: true });
const roles = (['member', 'operator', 'admin'] as const).filter(can);

const t = defineMessages('roles', {
  role: ['Role', '角色'],
  admin: [
    'Does everything: installs skills, edits agents and changes settings.',
    '拥有全部权限：安装技能、编辑智能体、修改设置。',
  ],
  operator: ['Sees everything, switches skills on and off, and chats.', '可以查看所有内容、启停技能，以及对话。'],
  member: ['Only chats.', '只能对话。'],
});
</script>

<template>
  <div class="panel divided" role="radiogroup" :aria-label="t('role')">
    <label v-for="role in roles" :key="role" class="row">
      <input v-model="chosen" type="radio" name="role" :value="role" />
      <span>
        <strong>{{ common(role) }}</strong>
        <br />
        <span class="muted small">{{ t(role) }}</span>
      </span>
    </label>
  </div>
</template>
