<script setup lang="ts">
import type { Choice, Matter } from '@skillhub/contract';
import { t } from './consentMessages';
import { reasonText } from './reasons';

const decisions = defineModel<Record<string, Choice>>({ required: true });
defineProps<{ matters: Matter[] }>();

/** To untick a matter's only choice leaves it undecided. */
function decide(id: string, choice: Choice) {
  const { [id]: before, ...others } = decisions.value;
  decisions.value = before === choice ? others : { ...others, [id]: choice };
}
</script>

<template>
  <section class="stack" :aria-label="t('matters')">
    <div>
      <h3>{{ t('matters') }}</h3>
      <p class="muted">{{ t('mattersText') }}</p>
    </div>
    <div class="matters panel divided">
      <div
        v-for="{ id, skills, reason, choices } in matters"
        :key="id"
        class="stack tight breaks"
        role="group"
        :aria-label="reasonText(reason)"
      >
        <strong v-if="skills.length > 0">{{ skills.join(' · ') }}</strong>
        <p>{{ reasonText(reason) }}</p>
        <label v-for="choice in choices" :key="choice" class="row">
          <input
            :type="choices.length > 1 ? 'radio' : 'checkbox'"
            :name="id"
            :checked="decisions[id] === choice"
            @change="decide(id, choice)"
          />
          {{ t(choice) }}
        </label>
      </div>
    </div>
  </section>
</template>

<style scoped>
.matters {
  border-color: color-mix(in srgb, var(--warn) 45%, transparent);
}
label {
  align-self: start;
  cursor: pointer;
}
</style>
