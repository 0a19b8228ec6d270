<script setup lang="ts">
import { computed } from 'vue';
import CopyButton from '../../shared/ui/CopyButton.vue';
import { t } from './messages';

const { reason } = defineProps<{ reason: string }>();

const COMMANDS = {
  chosen: '',
  notLinux: '',
  install: 'sudo apt install bubblewrap socat python3',
  docker: [
    ...['seccomp', 'apparmor', 'systempaths'].map((name) => `--security-opt ${name}=unconfined`),
    '--security-opt no-new-privileges=true --cap-drop ALL',
  ].join(' \\\n'),
  apparmor: [
    "sudo tee /etc/apparmor.d/bwrap <<'END'",
    'abi <abi/4.0>,',
    'profile bwrap /usr/bin/bwrap flags=(unconfined) {',
    '  userns,',
    '}',
    'END',
    'sudo apparmor_parser -r /etc/apparmor.d/bwrap',
  ].join('\n'),
};

/** Any reason but the server's own few is bubblewrap's complaint, which is nearly always about namespaces. */
const steps = computed((): (keyof typeof COMMANDS)[] => {
  if (reason.includes('SKILLHUB_SANDBOX')) return ['chosen'];
  if (reason.includes('only on Linux')) return ['notLinux'];
  return /not installed|older than/.test(reason) ? ['install'] : ['docker', 'apparmor'];
});
</script>

<template>
  <section class="stack tight">
    <h3>{{ t('getTitle') }}</h3>
    <p class="muted breaks">
      {{ t('whyNot') }} <span lang="en">{{ reason }}</span>
    </p>
    <ul class="panel divided">
      <li v-for="step in steps" :key="step" class="stack tight">
        <p>{{ t(step) }}</p>
        <div v-if="COMMANDS[step]" class="row">
          <code class="command grow breaks">{{ COMMANDS[step] }}</code>
          <CopyButton :text="COMMANDS[step]" />
        </div>
      </li>
    </ul>
  </section>
</template>

<style scoped>
.command {
  padding: 6px 8px;
  border-radius: var(--radius);
  background: var(--hover);
  white-space: pre-wrap;
}
</style>
