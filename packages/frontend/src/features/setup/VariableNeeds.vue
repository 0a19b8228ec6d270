<script setup lang="ts">
import type { Need, Readiness, SkillDetail } from '@skillhub/contract';
import { Plus } from 'lucide-vue-next';
import { computed, ref } from 'vue';
import { post } from '../../shared/api/http';
import { can } from '../../shared/session';
import { vFocus } from '../../shared/ui/focus';
import ShortList from '../../shared/ui/ShortList.vue';
import EditConditionNote from './EditConditionNote.vue';
import { t } from './messages';
import NeedRow from './NeedRow.vue';
import SecretForm from './SecretForm.vue';
import SecretRow from './SecretRow.vue';

const { skill, needs, secrets, refresh } = defineProps<{
  skill: SkillDetail;
  needs: Need[];
  secrets: Readiness['secrets'];
  refresh: () => Promise<unknown>;
}>();

const needOf = (name: string) => needs.find(({ subjects }) => subjects.includes(name));
const isListed = (name: string) => secrets.some((secret) => secret.name === name);
const requiredFirst = computed(() => secrets.toSorted((a, b) => Number(!needOf(a.name)) - Number(!needOf(b.name))));
/** The server takes no value for these. */
const reserved = computed(() => needs.filter(({ subjects }) => !subjects.some(isListed)));
const mentioned = computed(() => skill.vetting.capabilities.secrets.filter((name) => !isListed(name) && !needOf(name)));
/** The name of a variable that is being added. */
const adding = ref<string>();
const hasRows = computed(() => secrets.length + needs.length > 0 || adding.value !== undefined);

async function store(variable: string, value: string) {
  await post('/admin/netaclaw/skill/setSecret', { name: skill.name, variable, value });
  await refresh();
}
</script>

<template>
  <section v-if="hasRows || can('admin')" class="stack">
    <h3>{{ t('variables') }}</h3>
    <template v-if="hasRows">
      <ul class="panel divided">
        <SecretRow
          v-for="secret in requiredFirst"
          :key="secret.name"
          :secret="secret"
          :need="needOf(secret.name)"
          :store="store"
        />
        <NeedRow
          v-for="{ subjects, met, hides } in reserved"
          :key="subjects[0]"
          :name="subjects.join()"
          :met="met"
          :hides="hides"
        >
          <p v-if="met" class="muted">{{ t('given') }}</p>
          <EditConditionNote v-else :text="t('reserved')" />
        </NeedRow>
        <li v-if="adding !== undefined" v-focus>
          <SecretForm closable :variable="adding.trim()" :label="t('value')" :store="store" @close="adding = undefined">
            <el-input
              v-model="adding"
              class="name"
              :aria-label="t('variableName')"
              :placeholder="t('variableName')"
              autocapitalize="characters"
              spellcheck="false"
            />
          </SecretForm>
        </li>
      </ul>
      <p class="muted small">{{ t('protection') }}</p>
    </template>
    <div v-if="can('admin') && adding === undefined" class="row wrap">
      <el-button size="small" @click="adding = ''"><Plus />{{ t('add') }}</el-button>
      <template v-if="mentioned.length > 0">
        <span class="muted small">{{ t('mentioned') }}</span>
        <ShortList v-slot="{ item }" class="row wrap" :items="mentioned" :step="6">
          <button class="link mono breaks" @click="adding = item">{{ item }}</button>
        </ShortList>
      </template>
    </div>
  </section>
</template>

<style scoped>
.name {
  margin-bottom: 4px;
}
</style>
