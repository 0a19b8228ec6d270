<script setup lang="ts">
import { X } from 'lucide-vue-next';
import { get } from '../../shared/api/http';
import { useQuery } from '../../shared/async';
import { common } from '../../shared/messages';
import AsyncView from '../../shared/ui/AsyncView.vue';
import IconButton from '../../shared/ui/IconButton.vue';
import NameTile from '../../shared/ui/NameTile.vue';
import InstallBar from './InstallBar.vue';
import { licenceName, t } from './messages';
import OutsideParts from './OutsideParts.vue';
import OutsideTags from './OutsideTags.vue';
import RepositoryFacts from './RepositoryFacts.vue';

const { id } = defineProps<{ id: string }>();
const emit = defineEmits<{ close: [] }>();

// Not live: a refresh must never change what lies under the Install button.
const preview = useQuery(() => get('/admin/netaclaw/outside/preview', { id }));
</script>

<template>
  <el-drawer
    model-value
    append-to-body
    size="860px"
    :with-header="false"
    :title="preview.data?.skill.name ?? t('title')"
    :before-close="() => emit('close')"
  >
    <div class="top row">
      <template v-if="preview.data">
        <NameTile :name="preview.data.skill.name" :emoji="preview.data.skill.manifest.emoji" :size="42" />
        <div class="grow">
          <p class="row wrap">
            <span class="name breaks" role="heading" aria-level="1">{{ preview.data.skill.name }}</span>
            <OutsideTags :skill="preview.data.skill" />
          </p>
          <p class="from row wrap muted small">
            <span class="breaks"
              >{{ preview.data.skill.subscription.title }} · {{ licenceName(preview.data.skill) }}</span
            >
            <RepositoryFacts :stats="preview.data.skill.subscription.stats" />
          </p>
        </div>
      </template>
      <IconButton class="close" :icon="X" :label="common('close')" @click="emit('close')" />
    </div>
    <AsyncView v-slot="{ data }" :query="preview">
      <OutsideParts :key="data.skill.fingerprint" :preview="data" />
      <InstallBar
        :key="data.skill.fingerprint + data.skill.existing?.relation"
        :preview="data"
        @stale="preview.run()"
      />
    </AsyncView>
  </el-drawer>
</template>

<style scoped>
.top {
  flex: none;
  gap: 12px;
  padding: 20px 14px 8px var(--gutter);
}
.name {
  font-size: 18px;
  font-weight: 600;
}
.from {
  row-gap: 0;
}
.close {
  align-self: start;
  margin-left: auto;
}
</style>
