<script setup lang="ts">
import type { ChatAgent } from '@skillhub/contract';
import NameTile from '../../shared/ui/NameTile.vue';
import { t } from './messages';

defineProps<{ agent: ChatAgent }>();
</script>

<template>
  <div class="welcome stack breaks">
    <NameTile :name="agent.name" :size="52" />
    <p class="name">{{ agent.name }}</p>
    <p v-if="agent.description">{{ agent.description }}</p>
    <p class="muted">{{ t('welcome') }}</p>
  </div>
</template>

<style scoped>
.welcome {
  align-items: center;
  gap: 4px;
  max-width: 480px;
  margin: auto;
  padding: 24px;
  text-align: center;
}
.name {
  margin-top: 10px;
  font-size: 19px;
  font-weight: 620;
  letter-spacing: -0.02em;
}
</style>
