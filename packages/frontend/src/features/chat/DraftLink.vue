<script setup lang="ts">
import { draftPage } from '../../shared/pages';
import { can } from '../../shared/session';
import NoteBox from '../../shared/ui/NoteBox.vue';
import { t } from './messages';

/** Leads to the plan that `skill_stack` left for this conversation, whether or not the model passes its link on. */
defineProps<{ conversationId: string }>();
</script>

<template>
  <NoteBox tone="info" :headline="t('stackWaits')">
    <template v-if="can('admin')" #default>
      <RouterLink class="link" :to="draftPage(conversationId)">{{ t('reviewStack') }}</RouterLink>
    </template>
  </NoteBox>
</template>
