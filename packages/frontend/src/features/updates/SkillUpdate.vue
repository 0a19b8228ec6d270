<script setup lang="ts">
import type { SkillMeta, UpdateRequest } from '@skillhub/contract';
import { shallowRef } from 'vue';
import { can } from '../../shared/session';
import { useUpdates } from '../library/useUpdates';
import { t } from './messages';
import UpdateDialog from './UpdateDialog.vue';
import UpdateStatus from './UpdateStatus.vue';
import { useCheck } from './useCheck';

defineProps<{ skill: SkillMeta }>();

const { query } = useUpdates();
const check = useCheck();
const request = shallowRef<UpdateRequest>();
</script>

<template>
  <UpdateStatus v-if="query.data" :skill="skill" hide-proposal @update="request = $event">
    <template v-if="can('admin')" #after>
      <el-button size="small" :loading="check.pending" @click="check.run([skill.name])">{{ t('checkOne') }}</el-button>
    </template>
  </UpdateStatus>
  <UpdateDialog v-if="request" :request="request" @close="request = undefined" />
</template>
