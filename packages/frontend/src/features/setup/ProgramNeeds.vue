<script setup lang="ts">
import type { Need } from '@skillhub/contract';
import { RefreshCw } from 'lucide-vue-next';
import { post } from '../../shared/api/http';
import { useAsync } from '../../shared/async';
import { formatList } from '../../shared/format';
import { sandboxPage } from '../../shared/pages';
import AsyncView from '../../shared/ui/AsyncView.vue';
import ProblemNote from '../../shared/ui/ProblemNote.vue';
import { useSandboxStatus } from '../sandbox/status';
import { t } from './messages';
import NeedRow from './NeedRow.vue';

const { refresh } = defineProps<{ needs: Need[]; awaitsPackages: boolean; refresh: () => Promise<unknown> }>();

const sandbox = useSandboxStatus();
const check = useAsync(async () => {
  sandbox.data = await post('/admin/netaclaw/sandbox/probe', {});
  await refresh();
  return true;
});
</script>

<template>
  <section class="stack">
    <h3>{{ t('programs') }}</h3>
    <ul class="panel divided">
      <NeedRow
        v-for="({ subjects, met, hides }, index) in needs"
        :key="index"
        :name="formatList(subjects, 'disjunction')"
        :met="met"
        :hides="hides"
      />
      <li v-if="needs.some(({ met }) => !met)" class="stack">
        <AsyncView v-slot="{ data }" :query="sandbox">
          <p class="muted breaks">
            {{ awaitsPackages && !data.lacks.includes('packages') ? t('packagesFirst') : '' }}
            {{ t(data.lacks.includes('programs') ? 'embedded' : 'provide') }}
            <RouterLink :to="sandboxPage" class="link">{{ t('aboutSandbox') }}</RouterLink>
          </p>
        </AsyncView>
        <div class="row">
          <el-button size="small" :loading="check.pending" @click="check.run()">
            <RefreshCw v-if="!check.pending" />{{ t('check') }}
          </el-button>
          <span class="muted small" role="status">
            {{ check.data && !check.pending && !check.problem ? t('stillMissing') : '' }}
          </span>
        </div>
        <ProblemNote :problem="check.problem" />
      </li>
    </ul>
  </section>
</template>
