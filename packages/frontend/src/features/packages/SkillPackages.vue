<script setup lang="ts">
import type { Need, SkillDetail } from '@skillhub/contract';

/** `needs` are those of the kinds `package` and `manual`. */
defineProps<{ skill: SkillDetail; needs: Need[] }>();
</script>

<template>
  <section>{{ needs.flatMap((need) => need.subjects).join(', ') }}</section>
</template>
