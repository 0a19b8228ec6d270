<script setup lang="ts">
import { ref } from 'vue';
import { attempt } from '../../shared/feedback';
import StatusTag from '../../shared/ui/StatusTag.vue';
import { subscribe } from './actions';
import { t } from './messages';

/** The slot follows the description. */
const { url, subscribed } = defineProps<{ name: string; url: string; description: string; subscribed?: boolean }>();
const emit = defineEmits<{ subscribed: [] }>();
const [pending, done] = [ref(false), ref(subscribed)];

async function take() {
  pending.value = true;
  done.value = await attempt(() => subscribe({ url }).then(() => emit('subscribed')));
  pending.value = false;
}
</script>

<template>
  <div class="row" role="group" :aria-label="name">
    <div class="grow breaks">
      <strong>{{ name }}</strong>
      <p class="muted small">{{ description }}</p>
      <slot />
    </div>
    <StatusTag v-if="done" tone="good">{{ t('subscribed') }}</StatusTag>
    <el-button v-else size="small" :loading="pending" @click="take">{{ t('subscribe') }}</el-button>
  </div>
</template>
