<script setup lang="ts">
import type { Conversation } from '@skillhub/contract';
import { refThrottled, useResizeObserver } from '@vueuse/core';
import { ArrowDown, LoaderCircle } from 'lucide-vue-next';
import { computed, ref, useTemplateRef, watch } from 'vue';
import IconButton from '../../shared/ui/IconButton.vue';
import ChatTurn from './ChatTurn.vue';
import { t } from './messages';
import ReplyText from './ReplyText.vue';
import { toTurns } from './transcript';

const { conversation } = defineProps<{ conversation: Conversation }>();
defineEmits<{ retry: []; files: []; reply: [text: string] }>();

const NEAR_END_PIXELS = 40;
const RENDER_MILLISECONDS = 50;

// Its own computed, so that a delta does not redraw the finished turns.
const messages = computed(() => conversation.messages);
const turns = computed(() => toTurns(messages.value));
const running = computed(() => conversation.draft !== null);
const draft = refThrottled(
  computed(() => conversation.draft),
  RENDER_MILLISECONDS,
);

const scroller = useTemplateRef('scroller');
const following = ref(true);
let lastTop = 0;

function toEnd() {
  following.value = true;
  scroller.value?.scrollTo(0, scroller.value.scrollHeight);
}

/** Only scrolling up stops the following: growing text also moves the end away. */
function onScroll() {
  if (!scroller.value) return;
  const { scrollTop, scrollHeight, clientHeight } = scroller.value;
  if (scrollHeight - scrollTop - clientHeight < NEAR_END_PIXELS) following.value = true;
  else if (scrollTop < lastTop) following.value = false;
  lastTop = scrollTop;
}

useResizeObserver(useTemplateRef('content'), () => following.value && toEnd());
watch(() => turns.value.length, toEnd);
</script>

<template>
  <div ref="scroller" class="grow scroll" @scroll="onScroll" @toggle.capture="following = running">
    <div ref="content" class="thread stack loose" role="log" :aria-busy="running" :aria-label="t('title')">
      <ChatTurn
        v-for="(turn, index) in turns"
        :key="index"
        :turn="turn"
        :conversation-id="conversation.id"
        :last="index === turns.length - 1"
        :running="running"
        @retry="$emit('retry')"
        @files="$emit('files')"
        @reply="$emit('reply', $event)"
      >
        <template v-if="running && index === turns.length - 1">
          <ReplyText v-if="conversation.draft && draft" :text="draft" :conversation-id="conversation.id" />
          <p v-else class="row muted"><LoaderCircle class="spin" />{{ t('working') }}</p>
        </template>
      </ChatTurn>
      <slot />
    </div>
    <div v-if="!following && running" class="latest">
      <IconButton class="panel" :icon="ArrowDown" :label="t('latest')" @click="toEnd" />
    </div>
  </div>
</template>

<style scoped>
.thread {
  max-width: 800px;
  margin: 0 auto;
  padding: 8px var(--gutter) 24px;
}
.latest {
  position: sticky;
  bottom: 40px;
  height: 0;
  text-align: center;
}
</style>
