<script setup lang="ts">
import type { OutsidePreview } from '@skillhub/contract';
import StatusTag from '../../shared/ui/StatusTag.vue';
import { t as install } from '../install/messages';
import { t } from './messages';

defineProps<{ needs: OutsidePreview['needs'] }>();
</script>

<template>
  <section class="stack tight">
    <h3>{{ install('dependencies') }}</h3>
    <p v-for="{ name, id, installed } in needs" :key="name" class="row wrap">
      <strong class="breaks">{{ name }}</strong>
      <StatusTag v-if="installed" tone="good">{{ install('same') }}</StatusTag>
      <RouterLink v-else-if="id" :to="{ query: { ...$route.query, skill: id } }" class="link">{{
        t('needsInstall')
      }}</RouterLink>
      <StatusTag v-else tone="warn">{{ install('missing') }}</StatusTag>
    </p>
  </section>
</template>
