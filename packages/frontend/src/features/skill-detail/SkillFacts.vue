<script setup lang="ts">
import type { SkillDetail } from '@skillhub/contract';
import { computed } from 'vue';
import CodeView from '../../shared/markdown/CodeView.vue';
import StatusTag from '../../shared/ui/StatusTag.vue';
import FactList from './FactList.vue';
import { aboutFacts, conditionFacts, injectionFacts, originFacts, technicalFacts } from './facts';
import { t } from './messages';

const { skill } = defineProps<{ skill: SkillDetail }>();

const about = computed(() => aboutFacts(skill));
const conditions = computed(() => conditionFacts(skill));
const injection = computed(() => injectionFacts(skill));
</script>

<template>
  <section v-if="about.length > 0">
    <h3>{{ t('about') }}</h3>
    <FactList :facts="about" />
  </section>
  <section>
    <h3>{{ t('origin') }}</h3>
    <FactList :facts="originFacts(skill)" />
  </section>
  <section>
    <h3>{{ t('conditions') }}</h3>
    <FactList v-if="conditions.length > 0" :facts="conditions" />
    <p v-else class="muted">{{ t('noConditions') }}</p>
  </section>
  <section v-if="injection.length > 0">
    <h3>{{ t('injection') }}</h3>
    <FactList :facts="injection" />
  </section>
  <section v-if="skill.manifest.install.length > 0">
    <h3>{{ t('packages') }}</h3>
    <ul class="panel divided">
      <li v-for="(installer, index) in skill.manifest.install" :key="index" class="row wrap">
        <StatusTag>{{ installer.kind }}</StatusTag>
        <code class="breaks">{{ installer.package }}</code>
        <span class="grow muted breaks">{{ installer.label }}</span>
        <span v-if="installer.alternative" class="muted small">{{ t('alternative') }}</span>
      </li>
    </ul>
  </section>
  <section v-if="skill.manifest.notActedOn.length > 0">
    <h3>{{ t('notActedOn') }}</h3>
    <p class="row wrap">
      <StatusTag v-for="key in skill.manifest.notActedOn" :key="key">{{ key }}</StatusTag>
      <span class="muted">{{ t('notActedOnText') }}</span>
    </p>
  </section>
  <details>
    <summary class="muted">{{ t('technical') }}</summary>
    <div class="technical stack">
      <FactList :facts="technicalFacts(skill)" />
      <CodeView :code="JSON.stringify(skill.frontmatter, null, 2)" language="json" />
    </div>
  </details>
</template>

<style scoped>
section {
  padding-bottom: 16px;
  border-bottom: 1px solid var(--line);
}
h3 {
  margin-bottom: 8px;
}
.technical {
  margin-top: 12px;
}
</style>
