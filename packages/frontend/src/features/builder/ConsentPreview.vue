<script setup lang="ts">
import type { ConsentPreview } from '@skillhub/contract';
import { withoutScheme } from '../../shared/format';
import FoldBox from '../../shared/ui/FoldBox.vue';
import { t } from './consentMessages';
import { t as builderText } from './messages';
import SkillLine from './SkillLine.vue';

defineProps<{ preview: ConsentPreview }>();

const TONES = { install: 'info', keep: 'neutral', 'switch-on': 'warn' } as const;
</script>

<template>
  <section class="stack" :aria-label="t('skills')">
    <h3>{{ t('skills') }}</h3>
    <ul class="panel divided">
      <SkillLine
        v-for="{ key, name, action, url } in preview.skills"
        :key="key"
        :name="name"
        :note="action === 'install' && url ? withoutScheme(url) : ''"
        :tone="TONES[action]"
        >{{ t(action) }}</SkillLine
      >
    </ul>
  </section>
  <section class="stack" :aria-label="t('routes')">
    <h3>{{ t('routes') }}</h3>
    <ul class="panel divided breaks">
      <li v-for="({ intent, primary, supporting }, at) in preview.routes" :key="at">
        <p>{{ intent }}</p>
        <p class="muted small">{{ [primary, ...supporting].join(' → ') }}</p>
      </li>
    </ul>
  </section>
  <FoldBox>
    <template #title>{{ builderText('technical') }}</template>
    <div class="divided breaks">
      <dl v-for="{ key, name, fingerprint, commit } in preview.skills" :key="key" class="facts">
        <dt>
          <strong>{{ name }}</strong>
        </dt>
        <dd />
        <dt class="muted">{{ builderText('fingerprint') }}</dt>
        <dd class="mono">{{ fingerprint }}</dd>
        <dt class="muted">{{ builderText('commit') }}</dt>
        <dd class="mono">{{ commit ?? builderText('unknown') }}</dd>
      </dl>
    </div>
  </FoldBox>
</template>
