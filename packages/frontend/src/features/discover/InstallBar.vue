<script setup lang="ts">
import type { OutsidePreview } from '@skillhub/contract';
import { Download } from 'lucide-vue-next';
import { computed } from 'vue';
import { post } from '../../shared/api/http';
import { useAsync } from '../../shared/async';
import { isSerious } from '../../shared/codes/vetting';
import { can } from '../../shared/session';
import NoteBox from '../../shared/ui/NoteBox.vue';
import ProblemNote from '../../shared/ui/ProblemNote.vue';
import WideningNote from '../diff/WideningNote.vue';
import ConflictChoice from '../install/ConflictChoice.vue';
import { t as install } from '../install/messages';
import OverwriteChoice from '../install/OverwriteChoice.vue';
import { createPlan } from '../install/plan';
import SkillLink from '../library/SkillLink.vue';
import { useOutcomeToast } from '../library/useOutcomeToast';
import { t } from './messages';

const { preview } = defineProps<{ preview: OutsidePreview }>();
const emit = defineEmits<{ stale: [] }>();

const { offer, gaps, skill } = preview;
const plan = createPlan({ skills: [offer], gaps });
plan.tick(offer, true);
const conflict = plan.conflicts.value.get(offer.path);
const choice = computed(() => plan.request().choices?.[offer.path]);
const widening = computed(() => plan.wideningOf(offer).filter(({ kind }) => kind !== 'depends-on'));

const tell = useOutcomeToast();
const installing = useAsync(async () => {
  const skills = [{ id: skill.id, fingerprint: skill.fingerprint, ...choice.value }];
  for (const result of await post('/admin/netaclaw/outside/install', { skills }))
    tell(result, t('installedToast', { name: result.name }));
  emit('stale');
});
</script>

<template>
  <footer v-if="offer.existing?.relation === 'same'" class="row">
    <span class="muted">{{ t('installedAs') }}</span><SkillLink :name="offer.existing.name" />
  </footer>
  <footer v-else-if="can('admin') && offer.valid" class="stack scroll">
    <NoteBox v-if="offer.vetting.findings.some(isSerious)" tone="warn" :headline="install('heldNote')" />
    <WideningNote :widening="widening" />
    <ProblemNote :problem="installing.problem">
      <el-button size="small" @click="emit('stale')">{{ t('lookAgain') }}</el-button>
    </ProblemNote>
    <div class="act row wrap">
      <ConflictChoice v-if="conflict" class="choice" :skill="offer" :conflict="conflict" :plan="plan" />
      <OverwriteChoice v-else-if="offer.existing" class="choice" :skill="offer" :plan="plan" />
      <el-button
        type="primary"
        :disabled="conflict && (choice?.onConflict ?? 'fail') === 'fail'"
        :loading="installing.pending"
        @click="installing.run()"
        ><Download />{{ t(offer.existing?.relation === 'update' ? 'update' : 'install') }}</el-button
      >
    </div>
  </footer>
</template>

<style scoped>
footer {
  flex: none;
  max-height: 50%;
  padding: 12px var(--gutter);
  border-top: 1px solid var(--line);
}
.act {
  align-items: end;
  justify-content: end;
}
.choice {
  flex: 1 1 260px;
}
</style>
