<script setup lang="ts">
import { Trash2 } from 'lucide-vue-next';
import { get, post } from '../../shared/api/http';
import { useQuery } from '../../shared/async';
import { attempt } from '../../shared/feedback';
import { formatBriefTime } from '../../shared/format';
import { draftPage } from '../../shared/pages';
import IconButton from '../../shared/ui/IconButton.vue';
import ProblemNote from '../../shared/ui/ProblemNote.vue';
import ShortList from '../../shared/ui/ShortList.vue';
import { t } from './messages';

const drafts = useQuery(() => get('/admin/netaclaw/builder/draft/list', {}));
const remove = (id: string) => attempt(() => post('/admin/netaclaw/builder/draft/delete', { id }).then(drafts.run));
</script>

<template>
  <ProblemNote :problem="drafts.problem" />
  <section v-if="drafts.data?.length" class="drafts stack" :aria-label="t('drafts')">
    <h3>{{ t('drafts') }}</h3>
    <ShortList v-slot="{ item }" class="panel divided" :items="drafts.data" :step="5">
      <div class="row">
        <div class="grow">
          <p class="clip">
            <RouterLink class="link" :to="draftPage(item.id)">{{
              item.plan.goal || item.plan.steps[0]?.title
            }}</RouterLink>
          </p>
          <p class="muted small clip">
            {{ [item.agent, item.user, formatBriefTime(item.updateTime)].filter(Boolean).join(' · ') }}
          </p>
        </div>
        <IconButton :icon="Trash2" :label="t('deleteDraft', { goal: item.plan.goal })" @click="remove(item.id)" />
      </div>
    </ShortList>
  </section>
</template>

<style scoped>
.drafts {
  margin-top: 28px;
}
</style>
