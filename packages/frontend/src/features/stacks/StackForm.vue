<script setup lang="ts">
import type { StackProfile } from '@skillhub/contract';
import { LIMITS } from '@skillhub/contract/limits';
import { Plus } from 'lucide-vue-next';
import { nextTick, useTemplateRef } from 'vue';
import { common } from '../../shared/messages';
import { can } from '../../shared/session';
import ActiveSkills from './ActiveSkills.vue';
import { t } from './messages';
import RouteCard from './RouteCard.vue';

const form = defineModel<StackProfile>({ required: true });
const section = useTemplateRef('section');

/** It starts with a skill that leads no route yet. */
async function addRoute() {
  const { skills, routes } = form.value;
  const primary = skills.find((name) => !routes.some((route) => route.primary === name)) ?? skills[0] ?? '';
  routes.push({ intent: '', examples: [], primary, supporting: [] });
  await nextTick();
  section.value?.querySelector<HTMLElement>('fieldset:last-of-type textarea')?.focus();
}
</script>

<template>
  <el-form class="stack" label-position="top" :disabled="!can('admin')">
    <div class="pair">
      <el-form-item :label="common('name')">
        <el-input v-model="form.name" maxlength="100" pattern=".*\S.*" required />
      </el-form-item>
      <el-form-item :label="t('outside')">
        <el-select v-model="form.outsideSearch">
          <el-option
            v-for="value in ['only-for-uncovered-capabilities', 'never'] as const"
            :key="value"
            :value="value"
            :label="t(value)"
          />
        </el-select>
      </el-form-item>
    </div>
    <ActiveSkills v-model="form.skills" :routes="form.routes" />
    <section ref="section" class="routes stack" :aria-label="t('routes')">
      <header>
        <h3>{{ t('routes') }}</h3>
        <p class="muted small">{{ t('routesText') }}</p>
      </header>
      <RouteCard
        v-for="(route, at) in form.routes"
        :key="at"
        :model-value="route"
        :n="at + 1"
        :skills="form.skills"
        @remove="form.routes.splice(at, 1)"
      />
      <p v-if="can('admin')" class="row">
        <el-button :disabled="form.skills.length === 0 || form.routes.length >= LIMITS.stackRoutes" @click="addRoute">
          <Plus />{{ t('addRoute') }}
        </el-button>
        <span v-if="form.skills.length === 0" class="muted small">{{ t('skillsFirst') }}</span>
      </p>
    </section>
  </el-form>
</template>

<style scoped>
.routes {
  margin-top: 16px;
}
</style>
