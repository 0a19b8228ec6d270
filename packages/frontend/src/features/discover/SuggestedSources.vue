<script setup lang="ts">
import type { Subscription } from '@skillhub/contract';
import { computed } from 'vue';
import { withoutScheme } from '../../shared/format';
import SectionHeader from '../../shared/ui/SectionHeader.vue';
import { t } from './messages';
import RepositoryOffer from './RepositoryOffer.vue';
import { about, SUGGESTIONS } from './suggestions';

const { sources } = defineProps<{ sources: Subscription[] }>();
defineEmits<{ subscribed: [] }>();

const keyOf = ({ url }: { url: string }) => withoutScheme(url).toLowerCase();
const offered = computed(() => SUGGESTIONS.filter((each) => !sources.map(keyOf).includes(keyOf(each))));
</script>

<template>
  <section v-if="offered.length > 0" class="stack">
    <SectionHeader :title="t('suggested')" :text="t('suggestedText')" />
    <div class="panel divided">
      <RepositoryOffer
        v-for="each in offered"
        :key="each.name"
        v-bind="each"
        :description="about(each.name)"
        @subscribed="$emit('subscribed')"
      />
    </div>
  </section>
</template>
