<script setup lang="ts">
import type { SkillMeta, UpdateRequest } from '@skillhub/contract';
import { computed } from 'vue';
import { formatTime } from '../../shared/format';
import { proposalPage } from '../../shared/pages';
import { can } from '../../shared/session';
import ProblemNote from '../../shared/ui/ProblemNote.vue';
import StatusTag from '../../shared/ui/StatusTag.vue';
import { useProposals } from '../library/useProposals';
import { useUpdates } from '../library/useUpdates';
import { standingName, t } from './messages';
import { STANDING_TONES, standingOf } from './standing';

/** What the last check said of one skill, and the way on. The slots come first and last in its line. */
const { skill } = defineProps<{ skill: SkillMeta; hideProposal?: boolean }>();
defineEmits<{ update: [request: UpdateRequest] }>();

const { byName } = useUpdates();
const { about } = useProposals();
const check = computed(() => byName.value.get(skill.name));
const standing = computed(() => standingOf(check.value));
const waiting = computed(() => about(skill.id).find(({ kind }) => kind === 'update' || kind === 'conflict'));
</script>

<template>
  <div class="status stack">
    <div class="row wrap">
      <slot />
      <StatusTag :tone="STANDING_TONES[standing]">{{ standingName(standing) }}</StatusTag>
      <span class="when muted small">{{ check && t('checked', { time: formatTime(check.checkedAt) }) }}</span>
      <RouterLink v-if="waiting && !hideProposal" :to="proposalPage(waiting.id)" class="link small">{{
        t('inInbox')
      }}</RouterLink>
      <el-button
        v-if="can('admin') && (standing === 'available' || standing === 'moved')"
        size="small"
        @click="$emit('update', { name: skill.name, followMove: standing === 'moved' })"
      >
        {{ t(standing === 'moved' ? 'follow' : 'review') }}
      </el-button>
      <slot name="after" />
    </div>
    <ProblemNote v-if="check?.failure && standing === 'failed'" :problem="check.failure" role="note">
      <span class="muted small">
        {{ check.lastSuccessAt ? t('lastSuccess', { time: formatTime(check.lastSuccessAt) }) : t('neverSucceeded') }}
      </span>
    </ProblemNote>
    <p v-else-if="check?.state === 'gone'" class="muted small breaks">
      {{ check.movedTo ? t('movedTo', { path: check.movedTo }) : t('goneText') }}
    </p>
  </div>
</template>

<style scoped>
.status {
  gap: 6px;
}
.when {
  margin-right: auto;
}
</style>
