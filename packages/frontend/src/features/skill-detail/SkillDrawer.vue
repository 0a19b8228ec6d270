<script setup lang="ts">
import { PackageX, X } from 'lucide-vue-next';
import { computed, defineAsyncComponent } from 'vue';
import { get } from '../../shared/api/http';
import { useLiveQuery } from '../../shared/api/live';
import { common } from '../../shared/messages';
import { can } from '../../shared/session';
import AsyncView from '../../shared/ui/AsyncView.vue';
import EmptyState from '../../shared/ui/EmptyState.vue';
import IconButton from '../../shared/ui/IconButton.vue';
import { useParam } from '../../shared/url';
import { uninstall } from '../library/actions';
import { useLibrary } from '../library/useLibrary';
import { t } from './messages';
import SkillHeader from './SkillHeader.vue';
import SkillNotices from './SkillNotices.vue';
import SkillTabs from './SkillTabs.vue';

const EditSkillDialog = defineAsyncComponent(() => import('../skill-editor/EditSkillDialog.vue'));

const { id } = defineProps<{ id: number }>();
const emit = defineEmits<{ close: [] }>();

const library = useLibrary();
const skill = computed(() => library.skills.value.find((each) => each.id === id));
const detail = useLiveQuery(() => get('/admin/netaclaw/skill/info', { id }), ['skills_changed']);
const dialog = useParam('dialog', 'push');
const file = useParam('file');
</script>

<template>
  <el-drawer
    model-value
    append-to-body
    size="940px"
    :with-header="false"
    :title="skill?.name ?? t('skill')"
    :before-close="() => emit('close')"
  >
    <IconButton class="close" :icon="X" :label="common('close')" @click="emit('close')" />
    <template v-if="skill">
      <SkillHeader
        :skill="skill"
        :edited="detail.data?.edited"
        @edit="dialog = 'edit'"
        @uninstall="uninstall([skill.name], () => emit('close'))"
      />
      <SkillNotices :skill="skill" />
      <AsyncView v-slot="{ data }" :query="detail"><SkillTabs :skill="data" :refresh="detail.run" /></AsyncView>
    </template>
    <AsyncView v-else :query="library.query">
      <EmptyState :icon="PackageX" :title="t('gone')" :text="t('goneText')" />
    </AsyncView>
    <EditSkillDialog
      v-if="dialog === 'edit' && detail.data && can('admin')"
      :skill="detail.data"
      :start-path="file"
      @close="dialog = ''"
    />
  </el-drawer>
</template>

<style scoped>
.close {
  position: absolute;
  top: 20px;
  right: 14px;
}
</style>
