<script setup lang="ts">
import type { Match, SkillMeta } from '@skillhub/contract';
import { CircleArrowUp } from 'lucide-vue-next';
import { computed } from 'vue';
import { proposalPage, setupPage } from '../../shared/pages';
import MarkedText from '../../shared/ui/MarkedText.vue';
import NameTile from '../../shared/ui/NameTile.vue';
import StatusTag from '../../shared/ui/StatusTag.vue';
import MatchReason from '../library/MatchReason.vue';
import { typeName } from '../library/messages';
import SkillSourceLabel from '../library/SkillSourceLabel.vue';
import SkillStateTag from '../library/SkillStateTag.vue';
import SkillSwitch from '../library/SkillSwitch.vue';
import WarningCount from '../library/WarningCount.vue';
import { useProposals } from '../library/useProposals';
import { useUpdates } from '../library/useUpdates';
import { t } from './messages';

const { skill } = defineProps<{
  skill: SkillMeta;
  selected: boolean;
  /** While there is a search. */
  found?: { match: Match | undefined; byMeaning: boolean };
}>();
defineEmits<{ open: []; toggle: [] }>();

const { byName } = useUpdates();
const { about } = useProposals();
const waiting = computed(() => about(skill.id)[0]);
</script>

<template>
  <article class="card panel" :class="{ selected, found, off: !skill.status }" :aria-label="skill.name">
    <header class="row">
      <NameTile class="tile" :name="skill.name" :emoji="skill.emoji" />
      <div class="grow">
        <h2>
          <button class="name clip" @click="$emit('open')">
            <MarkedText :pieces="found?.match?.name ?? [skill.name]" />
          </button>
        </h2>
        <SkillSourceLabel :skill="skill" />
      </div>
      <SkillSwitch :skill="skill" />
    </header>
    <p class="description breaks">
      <MarkedText v-if="skill.description" :pieces="found?.match?.description ?? [skill.description]" />
      <template v-else>{{ t('noDescription') }}</template>
    </p>
    <div v-if="found" class="why">
      <MatchReason v-if="found.match" :match="found.match" :by-meaning="found.byMeaning" />
    </div>
    <footer class="row">
      <StatusTag v-if="!skill.status">{{ t('off') }}</StatusTag>
      <RouterLink
        v-if="skill.state === 'needs-setup'"
        :to="{ query: { ...$route.query, ...setupPage(skill.id).query } }"
        class="setup row"
      >
        <SkillStateTag :state="skill.state" />
      </RouterLink>
      <SkillStateTag v-else-if="skill.status || skill.state !== 'ready'" :state="skill.state" />
      <StatusTag>{{ typeName(skill.skillType) }}</StatusTag>
      <WarningCount :diagnostics="skill.diagnostics" />
      <RouterLink v-if="waiting" :to="proposalPage(waiting.id)" class="review link small clip">{{
        t('toReview')
      }}</RouterLink>
      <StatusTag v-else-if="byName.get(skill.name)?.state === 'available'" tone="accent"
        ><CircleArrowUp />{{ t('update') }}</StatusTag
      >
      <label class="pick">
        <input
          type="checkbox"
          :checked="selected"
          :aria-label="t('select', { name: skill.name })"
          @change="$emit('toggle')"
        />
      </label>
    </footer>
  </article>
</template>

<style scoped>
.card {
  position: relative;
  display: flex;
  flex-direction: column;
  justify-content: space-between;
  height: 136px;
  padding: 13px 14px 12px;
}
.card.found {
  height: 176px;
}
.why {
  height: 36px;
}
.card:hover {
  border-color: var(--line-strong);
}
.card.selected {
  border-color: var(--accent);
  background: var(--accent-wash);
}
.off {
  background: transparent;
  box-shadow: none;
}
.off .tile {
  filter: grayscale(1);
  opacity: 0.6;
}
.off :is(.name, .description) {
  color: var(--ink-muted);
}
header {
  gap: 10px;
}
h2 {
  font-size: 13.5px;
  line-height: 1.35;
}
.name {
  display: block;
  max-width: 100%;
  outline: none;
}
.name::after {
  content: '';
  position: absolute;
  inset: -1px;
  border-radius: var(--radius-large);
}
.name:focus-visible::after {
  outline: 2px solid var(--accent);
  outline-offset: -1px;
}
.description {
  display: -webkit-box;
  height: 2lh;
  color: var(--ink-soft);
  font-size: 12.5px;
  overflow: hidden;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 2;
}
footer {
  gap: 5px;
}
.setup {
  position: relative;
  flex: none;
  border-radius: 5px;
}
.setup:hover > * {
  text-decoration: underline;
}
.review {
  position: relative;
  margin-left: 3px;
}
.pick {
  position: relative;
  display: flex;
  margin: -10px -10px -10px auto;
  padding: 10px;
  cursor: pointer;
}
@media (hover: hover) {
  .card:not(:hover, :focus-within) .pick {
    opacity: var(--checkbox-opacity, 0.35);
  }
}
</style>
