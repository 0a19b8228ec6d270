<script setup lang="ts">
import { computed } from 'vue';
import { common } from '../../shared/messages';
import { sandboxPage } from '../../shared/pages';
import { can } from '../../shared/session';
import AsyncView from '../../shared/ui/AsyncView.vue';
import NoteBox from '../../shared/ui/NoteBox.vue';
import ProblemNote from '../../shared/ui/ProblemNote.vue';
import { t } from './messages';
import PackageRow from './PackageRow.vue';
import PackageRun from './PackageRun.vue';
import { usePackages } from './usePackages';

const { name } = defineProps<{ name: string; title: string; hint?: string }>();

const { status, isBusy, toggle } = usePackages(() => name);
const canAct = computed(() => can('admin') && Boolean(status.data?.packages.length) && !status.data?.obstacle);
const isMet = computed(() => status.data?.packages.every(({ met }) => met));
const action = computed(() => (isBusy.value ? common('cancel') : t(isMet.value ? 'reinstall' : 'install')));
</script>

<template>
  <section class="packages stack" :aria-label="title">
    <header class="row">
      <div class="grow stack tight breaks">
        <h3>{{ title }}</h3>
        <p v-if="hint" class="muted small">{{ hint }}</p>
      </div>
      <!-- One button, never disabled, so that the keyboard's focus stays on it. -->
      <el-button
        v-if="canAct"
        size="small"
        :type="isBusy || isMet ? 'default' : 'primary'"
        @click="toggle.pending || toggle.run()"
      >
        {{ action }}
      </el-button>
    </header>
    <AsyncView v-slot="{ data }" :query="status">
      <ul class="panel divided">
        <PackageRow v-for="(item, index) in [...data.packages, ...data.manual]" :key="index" :item="item" />
      </ul>
      <NoteBox v-if="data.obstacle && data.packages.length > 0" tone="info" :headline="t(data.obstacle)">
        <RouterLink v-if="data.obstacle === 'sandbox'" :to="sandboxPage" class="link">{{
          t('aboutSandbox')
        }}</RouterLink>
      </NoteBox>
      <ProblemNote :problem="toggle.problem" />
      <PackageRun v-if="data.run && can('admin')" :run="data.run" :installed-at="data.installedAt" />
    </AsyncView>
  </section>
</template>

<style scoped>
.packages {
  gap: 10px;
}
</style>
