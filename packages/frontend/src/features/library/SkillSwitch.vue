<script setup lang="ts">
import type { SkillMeta } from '@skillhub/contract';
import { useAsync } from '../../shared/async';
import { setStatus } from './actions';
import { t } from './messages';

const { skill } = defineProps<{ skill: SkillMeta }>();

// The switch moves when the server says that the skill changed, so it never shows what is not so.
const flip = useAsync(() => setStatus([skill.name], skill.status ? 0 : 1));
</script>

<template>
  <button
    class="switch"
    role="switch"
    :aria-checked="skill.status === 1"
    :aria-busy="flip.pending"
    :aria-label="t('switchLabel', { name: skill.name })"
    @click="flip.pending || flip.run()"
  />
</template>

<style scoped>
.switch {
  position: relative;
  flex: none;
  width: 30px;
  height: 18px;
  border-radius: 9px;
  background: var(--line-strong);
  transition: background 0.15s;
}
.switch::before {
  content: '';
  position: absolute;
  inset: -9px -6px;
}
.switch::after {
  content: '';
  position: absolute;
  top: 2px;
  left: 2px;
  width: 14px;
  height: 14px;
  border-radius: 50%;
  background: #fff;
  box-shadow: 0 1px 2px rgb(0 0 0 / 25%);
  transition: translate 0.15s;
}
.switch[aria-checked='true'] {
  background: var(--accent);
}
.switch[aria-checked='true']::after {
  translate: 12px;
}
.switch[aria-busy='true'] {
  opacity: 0.7;
}
</style>
