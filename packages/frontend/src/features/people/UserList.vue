<script setup lang="ts">
import { Plus } from 'lucide-vue-next';
import { ref } from 'vue';
import { post } from '../../shared/api/http';
import { useQuery } from '../../shared/async';
import { formatTime } from '../../shared/format';
import { common } from '../../shared/messages';
import { can, user } from '../../shared/session';
import AsyncView from '../../shared/ui/AsyncView.vue';
import NameTile from '../../shared/ui/NameTile.vue';
import SectionHeader from '../../shared/ui/SectionHeader.vue';
import StatusTag from '../../shared/ui/StatusTag.vue';
import { t } from './messages';
import NewUserDialog from './NewUserDialog.vue';
import UserMenu from './UserMenu.vue';

const users = useQuery(() => post('/admin/base/sys/user/list', {}));
const adding = ref(false);

function reload() {
  adding.value = false;
  void users.run();
}
</script>

<template>
  <SectionHeader :title="t('users')" :text="t('usersText')">
    <el-button v-if="can('admin')" type="primary" @click="adding = true"><Plus />{{ t('addUser') }}</el-button>
  </SectionHeader>
  <AsyncView v-slot="{ data }" :query="users">
    <ul class="panel divided">
      <li v-for="account in data" :key="account.id" class="row">
        <NameTile :name="account.username" />
        <div class="grow">
          <p class="row wrap">
            <strong class="clip">{{ account.username }}</strong>
            <StatusTag :tone="account.role === 'admin' ? 'accent' : 'neutral'">{{ common(account.role) }}</StatusTag>
            <StatusTag v-if="account.disabled" tone="warn">{{ t('disabled') }}</StatusTag>
            <span v-if="account.id === user?.id" class="muted small">{{ t('you') }}</span>
          </p>
          <p class="muted small">
            {{ account.lastLoginAt ? t('lastLogin', { time: formatTime(account.lastLoginAt) }) : t('neverLoggedIn') }}
          </p>
        </div>
        <UserMenu v-if="can('admin')" :account="account" @changed="reload" />
      </li>
    </ul>
  </AsyncView>
  <NewUserDialog v-if="adding" @close="reload" />
</template>
