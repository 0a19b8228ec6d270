<script setup lang="ts">
import logo from '../../shared/ui/logo.svg';
import { t } from './messages';

defineProps<{ title: string }>();
</script>

<template>
  <main class="auth">
    <header>
      <img :src="logo" alt="" width="44" height="44" />
      <p class="brand">Neta SkillHub</p>
      <p class="muted">{{ t('tagline') }}</p>
    </header>
    <section class="card panel stack">
      <h1>{{ title }}</h1>
      <slot />
    </section>
  </main>
</template>

<style scoped>
.auth {
  display: grid;
  grid-template-columns: minmax(0, 380px);
  place-content: center;
  gap: 24px;
  min-height: 100%;
  padding: 24px 16px 12vh;
  background:
    radial-gradient(ellipse 70% 55% at 50% 0, color-mix(in srgb, var(--accent) 14%, transparent), transparent),
    radial-gradient(var(--line) 1px, transparent 1px) 0 0 / 22px 22px;
}
header {
  text-align: center;
}
.brand {
  margin-top: 6px;
  font-size: 22px;
  font-weight: 660;
  letter-spacing: -0.03em;
}
.card {
  gap: 16px;
  padding: 24px;
  box-shadow: var(--shadow-high);
  border: 0;
}
.card :deep(.el-button[type='submit']) {
  width: 100%;
  margin-top: 6px;
}
.card :deep([role='alert']) {
  margin-bottom: 10px;
}
</style>
