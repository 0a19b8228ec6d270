<script setup lang="ts">
import { Plus } from 'lucide-vue-next';
import { ref } from 'vue';
import { post } from '../../shared/api/http';
import { useQuery } from '../../shared/async';
import { formatTime } from '../../shared/format';
import { common } from '../../shared/messages';
import AsyncView from '../../shared/ui/AsyncView.vue';
import NameTile from '../../shared/ui/NameTile.vue';
import SectionHeader from '../../shared/ui/SectionHeader.vue';
import StatusTag from '../../shared/ui/StatusTag.vue';
import { t } from './messages';
import NewUserDialog from './NewUserDialog.vue';

const users = useQuery(() => post('/admin/base/sys/user/list', {}));
const adding = ref(false);
</script>

<template>
  <SectionHeader :title="t('users')" :text="t('usersText')">
    <el-button type="primary" @click="adding = true"><Plus />{{ t('addUser') }}</el-button>
  </SectionHeader>
  <AsyncView v-slot="{ data }" :query="users">
    <ul class="panel divided">
      <li v-for="user in data" :key="user.id" class="row">
        <NameTile :name="user.username" :size="28" />
        <strong class="clip">{{ user.username }}</strong>
        <StatusTag :tone="user.role === 'admin' ? 'accent' : 'neutral'">{{ common(user.role) }}</StatusTag>
        <time class="muted small wide-only" :datetime="user.createTime">{{ formatTime(user.createTime) }}</time>
      </li>
    </ul>
  </AsyncView>
  <NewUserDialog v-if="adding" @close="adding = false" @added="users.run()" />
</template>

<style scoped>
time {
  margin-left: auto;
}
</style>
