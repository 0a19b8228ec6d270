<script setup lang="ts">
import type { SkillMeta } from '@skillhub/contract';
import { PenLine, Trash2 } from 'lucide-vue-next';
import { common } from '../../shared/messages';
import { can } from '../../shared/session';
import NameTile from '../../shared/ui/NameTile.vue';
import StatusTag from '../../shared/ui/StatusTag.vue';
import ExportButton from '../export/ExportButton.vue';
import { t as library, typeName } from '../library/messages';
import SkillSourceLabel from '../library/SkillSourceLabel.vue';
import SkillStateTag from '../library/SkillStateTag.vue';
import SkillSwitch from '../library/SkillSwitch.vue';
import { t } from './messages';

defineProps<{ skill: SkillMeta; edited?: boolean }>();
defineEmits<{ edit: []; uninstall: [] }>();
</script>

<template>
  <header class="stack">
    <div class="title row">
      <NameTile :name="skill.name" :emoji="skill.emoji" :size="44" />
      <div class="grow">
        <h1 class="breaks">{{ skill.name }}</h1>
        <SkillSourceLabel :skill="skill" />
      </div>
    </div>
    <p v-if="skill.description" class="description breaks scroll">{{ skill.description }}</p>
    <div class="row wrap">
      <SkillSwitch :skill="skill" />
      <strong class="status">{{ t(skill.status ? 'on' : 'off') }}</strong>
      <SkillStateTag :state="skill.state" />
      <StatusTag>{{ typeName(skill.skillType) }}</StatusTag>
      <StatusTag v-if="skill.version">{{ skill.version }}</StatusTag>
      <StatusTag v-if="edited" tone="info">{{ t('edited') }}</StatusTag>
      <div class="actions row">
        <ExportButton :names="[skill.name]" compact />
        <el-button v-if="can('admin')" @click="$emit('edit')"><PenLine />{{ common('edit') }}</el-button>
        <el-button v-if="can('admin')" @click="$emit('uninstall')"><Trash2 />{{ library('uninstall') }}</el-button>
      </div>
    </div>
  </header>
</template>

<style scoped>
header {
  flex: none;
  padding: 20px var(--gutter) 8px;
}
.title {
  gap: 12px;
  padding-right: 32px;
}
.description {
  max-height: 4lh;
  color: var(--ink-soft);
}
.status {
  margin-right: 6px;
}
.actions {
  margin-left: auto;
}
</style>
