<script setup lang="ts">
import type { OutsideSkill } from '@skillhub/contract';
import { computed } from 'vue';
import { isSerious } from '../../shared/codes/vetting';
import StatusTag from '../../shared/ui/StatusTag.vue';
import { t as install } from '../install/messages';
import { t } from './messages';

const { skill } = defineProps<{ skill: OutsideSkill }>();
const serious = computed(() => skill.vetting.findings.filter(isSerious).length);
const relation = computed(() => skill.existing?.relation);
</script>

<template>
  <StatusTag v-if="relation === 'same'" tone="good">{{ install('same') }}</StatusTag>
  <StatusTag v-else-if="relation === 'update'" tone="accent">{{ install('update') }}</StatusTag>
  <StatusTag v-else-if="relation">{{ t('nameTaken') }}</StatusTag>
  <StatusTag v-if="!skill.valid" tone="bad">{{ install('invalid') }}</StatusTag>
  <StatusTag v-if="serious" tone="warn">{{ install('willBeHeld', { n: serious }) }}</StatusTag>
  <StatusTag v-if="skill.role !== 'skill'">{{ install(skill.role) }}</StatusTag>
</template>
