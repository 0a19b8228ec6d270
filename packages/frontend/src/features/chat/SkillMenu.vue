<script setup lang="ts">
import { useTemplateRef, watch } from 'vue';
import AsyncView from '../../shared/ui/AsyncView.vue';
import { t } from './messages';
import type { SkillMenuState } from './useSkillMenu';

const { menu } = defineProps<{ menu: SkillMenuState }>();

const list = useTemplateRef('list');
watch(
  () => menu.active,
  (index) => list.value?.children[index]?.scrollIntoView({ block: 'nearest' }),
);
</script>

<template>
  <div v-if="menu.isOpen" class="menu panel" @mousedown.prevent>
    <ul id="skill-menu" ref="list" class="scroll" role="listbox" tabindex="-1" :aria-label="t('skills')">
      <li
        v-for="(skill, index) in menu.shown"
        :id="`skill-menu-${index}`"
        :key="skill.name"
        role="option"
        :aria-selected="index === menu.active"
        @click="menu.pick(skill)"
      >
        <p class="clip">
          <strong>/{{ skill.name }}</strong> <code class="muted">{{ skill.argumentHint }}</code>
        </p>
        <p class="clip muted small">{{ skill.description }}</p>
      </li>
    </ul>
    <p v-if="menu.more > 0" class="note muted small">{{ t('moreCommands', { n: menu.more }) }}</p>
  </div>
  <div v-else-if="menu.waiting" class="menu panel">
    <AsyncView :query="menu.waiting"
      ><p class="note muted small">{{ t('noCommands') }}</p></AsyncView
    >
  </div>
  <p v-else-if="menu.chosen" class="chosen clip small" role="status">
    <strong>/{{ menu.chosen.name }}</strong>
    <span class="muted">{{ menu.chosen.argumentHint ?? menu.chosen.description }}</span>
  </p>
</template>

<style scoped>
.menu {
  position: absolute;
  inset: auto 0 calc(100% + 8px);
  z-index: 1;
  padding: 4px;
  box-shadow: var(--shadow-high);
}
ul {
  max-height: min(330px, 45vh);
}
li,
.note {
  padding: 5px 10px;
  border-radius: var(--radius);
}
li {
  line-height: 1.4;
  cursor: pointer;
}
li:hover {
  background: var(--sunken);
}
li[aria-selected='true'] {
  background: var(--accent-wash);
}
.chosen {
  width: 100%;
  padding: 0 7px;
}
.chosen strong {
  margin-right: 8px;
  color: var(--accent);
}
</style>
