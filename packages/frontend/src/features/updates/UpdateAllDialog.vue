<script setup lang="ts">
import type { UpdateRequest } from '@skillhub/contract';
import { computed } from 'vue';
import { post } from '../../shared/api/http';
import { useAsync, useQuery } from '../../shared/async';
import { common } from '../../shared/messages';
import AppDialog from '../../shared/ui/AppDialog.vue';
import AsyncView from '../../shared/ui/AsyncView.vue';
import FoldBox from '../../shared/ui/FoldBox.vue';
import ProblemNote from '../../shared/ui/ProblemNote.vue';
import ShortList from '../../shared/ui/ShortList.vue';
import WideningSummary from '../diff/WideningSummary.vue';
import { t } from './messages';
import UpdatePreviewView from './UpdatePreviewView.vue';
import UpdateTally from './UpdateTally.vue';

const { skills } = defineProps<{ skills: UpdateRequest[] }>();
defineEmits<{ close: [] }>();

const reach = useQuery(() => post('/admin/netaclaw/skill/updateReach', { skills }));
const widening = computed(() => reach.data?.filter((each) => each.widening.length > 0) ?? []);
const failed = computed(() => reach.data?.filter(({ failure }) => failure) ?? []);
/** Sending an update with its hash says that it was shown, so one that could not be is left out. */
const shown = computed(() => skills.filter((_, index) => reach.data && !reach.data[index]?.failure));
const update = useAsync(() => post('/admin/netaclaw/skill/updateAll', { skills: shown.value }));
</script>

<template>
  <AppDialog :title="t('updateAll')" :width="860" :locked="update.pending" @close="$emit('close')">
    <UpdateTally v-if="update.data" :results="update.data" />
    <div v-else class="stack">
      <ProblemNote :problem="update.problem" />
      <p class="muted">{{ t('allText') }}</p>
      <AsyncView :query="reach">
        <WideningSummary :skills="widening" />
        <div v-for="{ name, failure } in failed" :key="name" class="stack tight">
          <p class="breaks">{{ t('leftOut', { name }) }}</p>
          <ProblemNote :problem="failure" />
        </div>
        <ShortList v-slot="{ item }" class="stack tight" :items="shown" :step="100">
          <FoldBox>
            <template #title
              ><strong class="breaks">{{ item.name }}</strong></template
            >
            <UpdatePreviewView class="changes" :request="item" />
          </FoldBox> </ShortList
      ></AsyncView>
    </div>
    <template #footer>
      <el-button v-if="!update.data" :disabled="update.pending" @click="$emit('close')">{{
        common('cancel')
      }}</el-button>
      <el-button
        type="primary"
        :disabled="shown.length === 0"
        :loading="update.pending"
        @click="update.data ? $emit('close') : update.run()"
      >
        {{ update.data ? t('done') : t('updateMany', { n: reach.data ? shown.length : skills.length }) }}
      </el-button>
    </template>
  </AppDialog>
</template>

<style scoped>
.changes {
  padding: 12px;
}
</style>
