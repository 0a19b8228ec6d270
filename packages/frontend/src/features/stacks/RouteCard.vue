<script setup lang="ts">
import type { StackRoute } from '@skillhub/contract';
import { LIMITS } from '@skillhub/contract/limits';
import { X } from 'lucide-vue-next';
import { computed } from 'vue';
import { can } from '../../shared/session';
import IconButton from '../../shared/ui/IconButton.vue';
import { t } from './messages';

const { skills } = defineProps<{ n: number; skills: string[] }>();
defineEmits<{ remove: [] }>();
const route = defineModel<StackRoute>({ required: true });

const examples = computed({
  get: () => route.value.examples.join('\n'),
  set: (text) => (route.value.examples = text.split('\n')),
});
const options = computed(() => skills.map((name) => ({ value: name, label: name })));
const helpers = computed(() => options.value.filter(({ value }) => value !== route.value.primary));
const dropFromHelpers = (name: string) =>
  (route.value.supporting = route.value.supporting.filter((one) => one !== name));
</script>

<template>
  <fieldset class="route panel" :aria-label="t('route', { n })">
    <el-form-item :label="t('intent')">
      <el-input
        v-model="route.intent"
        type="textarea"
        autosize
        resize="none"
        :maxlength="LIMITS.routeChars"
        :placeholder="t('intentHint')"
        required
      />
    </el-form-item>
    <div class="pair">
      <el-form-item :label="t('primary')">
        <el-select-v2
          v-model="route.primary"
          :options="options"
          :persistent="false"
          filterable
          @change="dropFromHelpers"
        />
      </el-form-item>
      <el-form-item :label="t('supporting')">
        <el-select-v2
          v-model="route.supporting"
          :options="helpers"
          :placeholder="t('none')"
          :no-data-text="t('skillsFirst')"
          :persistent="false"
          :reserve-keyword="false"
          multiple
          filterable
        />
      </el-form-item>
    </div>
    <el-form-item :label="t('examples')">
      <el-input v-model="examples" type="textarea" :autosize="{ minRows: 2, maxRows: 8 }" />
    </el-form-item>
    <IconButton
      v-if="can('admin')"
      class="remove"
      :icon="X"
      :label="t('removeRoute', { n })"
      @click="$emit('remove')"
    />
  </fieldset>
</template>

<style scoped>
.route {
  position: relative;
  min-width: 0;
  margin: 0;
  padding: 12px 14px 0;
}
.remove {
  position: absolute;
  top: 4px;
  right: 6px;
}
</style>
