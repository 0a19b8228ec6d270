<script setup lang="ts">
import { computed } from 'vue';
import { skillPage } from '../../shared/pages';
import { useLibrary } from './useLibrary';

const { name } = defineProps<{ name: string }>();

const { byName } = useLibrary();
const skill = computed(() => byName.value.get(name));
</script>

<template>
  <RouterLink v-if="skill" :to="skillPage(skill.id)" class="link clip">{{ name }}</RouterLink>
  <strong v-else class="clip">{{ name }}</strong>
</template>
