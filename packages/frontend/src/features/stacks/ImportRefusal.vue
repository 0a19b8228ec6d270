<script setup lang="ts">
import { ref } from 'vue';
import type { AsyncState } from '../../shared/async';
import { common } from '../../shared/messages';
import AppDialog from '../../shared/ui/AppDialog.vue';
import ProblemNote from '../../shared/ui/ProblemNote.vue';
import { t } from './messages';

const { send } = defineProps<{ file: File; send: AsyncState<number, [File, string?]> }>();
defineEmits<{ close: [] }>();

const needsName = send.problem?.error === 'NAME_TAKEN';
const name = ref('');
</script>

<template>
  <AppDialog :title="t('import')" :width="480" @close="$emit('close')">
    <el-form id="import-as" class="stack" label-position="top" @submit.prevent="send.run(file, name)">
      <ProblemNote :problem="send.problem" />
      <el-form-item v-if="needsName" :label="common('name')">
        <el-input v-model="name" maxlength="100" pattern=".*\S.*" required autofocus />
      </el-form-item>
    </el-form>
    <template #footer>
      <el-button @click="$emit('close')">{{ common('close') }}</el-button>
      <el-button v-if="needsName" type="primary" native-type="submit" form="import-as" :loading="send.pending">
        {{ t('importAs') }}
      </el-button>
    </template>
  </AppDialog>
</template>
