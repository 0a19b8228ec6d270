<script setup lang="ts">
import type { UpdateRequest } from '@skillhub/contract';
import { post } from '../../shared/api/http';
import { useAsync } from '../../shared/async';
import { common } from '../../shared/messages';
import AppDialog from '../../shared/ui/AppDialog.vue';
import FoldBox from '../../shared/ui/FoldBox.vue';
import ProblemNote from '../../shared/ui/ProblemNote.vue';
import ShortList from '../../shared/ui/ShortList.vue';
import { t } from './messages';
import UpdatePreviewView from './UpdatePreviewView.vue';
import UpdateTally from './UpdateTally.vue';

const { skills } = defineProps<{ skills: UpdateRequest[] }>();
defineEmits<{ close: [] }>();

const update = useAsync(() => post('/admin/netaclaw/skill/updateAll', { skills }));
</script>

<template>
  <AppDialog :title="t('updateAll')" :width="860" :locked="update.pending" @close="$emit('close')">
    <UpdateTally v-if="update.data" :results="update.data" />
    <div v-else class="stack">
      <ProblemNote :problem="update.problem" />
      <p class="muted">{{ t('allText') }}</p>
      <ShortList v-slot="{ item }" class="stack tight" :items="skills" :step="100">
        <FoldBox>
          <template #title
            ><strong class="breaks">{{ item.name }}</strong></template
          >
          <UpdatePreviewView class="changes" :request="item" />
        </FoldBox>
      </ShortList>
    </div>
    <template #footer>
      <el-button v-if="!update.data" :disabled="update.pending" @click="$emit('close')">{{
        common('cancel')
      }}</el-button>
      <el-button type="primary" :loading="update.pending" @click="update.data ? $emit('close') : update.run()">
        {{ update.data ? t('done') : t('updateMany', { n: skills.length }) }}
      </el-button>
    </template>
  </AppDialog>
</template>

<style scoped>
.changes {
  padding: 12px;
}
</style>
