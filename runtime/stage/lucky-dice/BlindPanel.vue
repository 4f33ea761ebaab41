<script setup lang="ts">
import { Check, Lightbulb, ListOrdered, Pause, Play } from '@lucide/vue';
import { PopoverContent, PopoverPortal, PopoverRoot, PopoverTrigger } from 'reka-ui';
import { computed } from 'vue';
import type { LuckyView } from '../../games/lucky-dice/view/index.ts';
import { clockText } from '../clock-text.ts';
import { scoreText } from '../score-text.ts';
import CountUp from '../ui/CountUp.vue';
import FigureTile from '../ui/FigureTile.vue';
import GameIcon from '../ui/GameIcon.vue';
import BossRules from './BossRules.vue';
import DuelPanel from './DuelPanel.vue';
import { BOSS_ICON } from './kinds.ts';
import ScoringTable from './ScoringTable.vue';
import TitleBadge from './TitleBadge.vue';
import { seenTips } from './tutorial.ts';

const props = defineProps<{ view: LuckyView; paused: boolean }>();
defineEmits<{ pause: [] }>();

const share = (points: number): string => `${Math.min(100, (100 * points) / props.view.blind.target)}%`;
const won = computed(
  () => props.view.blind.index + Number(['payout', 'shop', 'pack', 'victory'].includes(props.view.phase)),
);
const stage = computed(() => {
  const { ante, run } = props.view;
  return `${run.of > 1 ? `Run ${run.number} · ` : ''}Ante ${ante.number}${ante.of === null ? ' · Endless' : ` of ${ante.of}`}`;
});
const coming = computed(
  () => props.view.ante.blinds.slice(props.view.blind.index + 1).find(({ boss }) => boss)?.boss,
);
</script>

<template>
  <aside aria-label="The blind" :class="{ shopping: view.shop || view.pack }">
    <DuelPanel v-if="view.duel" :duel="view.duel" />
    <section v-else class="panel goal" :class="{ boss: view.blind.boss }">
      <header>
        <GameIcon v-if="view.blind.boss" :name="view.blind.boss.icon ?? BOSS_ICON" />
        <h2>{{ view.blind.boss?.name ?? view.blind.name }}</h2>
        <span class="caption">{{ stage }}</span>
        <PopoverRoot>
          <PopoverTrigger class="button quiet square narrow-only" aria-label="Scoring table"
            ><ListOrdered
          /></PopoverTrigger>
          <PopoverPortal>
            <PopoverContent class="popover" :collision-padding="8"
              ><ScoringTable :rows="view.table" />
              <p v-if="coming" class="coming">
                <b>{{ coming.name }}</b> is this ante’s boss. {{ coming.description }}
              </p>
            </PopoverContent>
          </PopoverPortal>
        </PopoverRoot>
      </header>
      <BossRules v-if="view.blind.boss" :boss="view.blind.boss" />
      <div
        class="bar"
        role="progressbar"
        aria-label="Score"
        :aria-valuenow="view.blind.score"
        :aria-valuemax="view.blind.target"
      >
        <span class="at-risk" :style="{ width: share(view.blind.score + (view.turn.points ?? 0)) }" />
        <span class="banked" :style="{ width: share(view.blind.score) }" />
        <p class="display"><CountUp :value="view.blind.score" /> / {{ scoreText(view.blind.target) }}</p>
      </div>
    </section>

    <div class="figures">
      <FigureTile label="This turn" tone="blue">{{
        view.turn.points === null ? '?' : scoreText(view.turn.points)
      }}</FigureTile>
      <FigureTile label="Turns" :tone="view.blind.turnsLeft <= 1 ? 'red' : undefined">{{
        view.blind.turnsLeft
      }}</FigureTile>
      <FigureTile label="Money" tone="gold">$<CountUp :value="view.money" /></FigureTile>
    </div>

    <div v-if="view.clock" class="figures clocks">
      <FigureTile
        v-if="view.clock.now !== null"
        label="Decide in"
        :tone="view.clock.now <= 3 ? 'red' : undefined"
        >{{ view.clock.now }}</FigureTile
      >
      <FigureTile v-if="view.clock.run !== null" label="Time left">{{
        clockText(view.clock.run)
      }}</FigureTile>
      <button class="button" @click="$emit('pause')">
        <component :is="paused ? Play : Pause" /> {{ paused ? 'Run the clock' : 'Pause' }}
      </button>
    </div>

    <p v-if="view.run.isSpecial && !view.duel" class="panel mode wide-only">
      <b>{{ view.run.mode.name }}.</b> <span class="dim">{{ view.run.mode.description }}</span>
    </p>
    <ol v-if="!view.duel" class="panel ante wide-only" :aria-label="view.ante.name">
      <li
        v-for="({ name, target, boss }, index) in view.ante.blinds"
        :key="index"
        :aria-current="index === won ? 'step' : undefined"
      >
        <Check v-if="index < won" />
        <GameIcon v-else :name="boss ? (boss.icon ?? BOSS_ICON) : 'token'" />
        <span
          >{{ boss?.name ?? name }}<small v-if="boss && !view.blind.boss">{{ boss.description }}</small></span
        >
        <b>{{ scoreText(target) }}</b>
      </li>
    </ol>
    <ScoringTable class="panel wide-only" :rows="view.table" />
    <TitleBadge class="wide-only" />
    <button class="button quiet wide-only" @click="seenTips = []"><Lightbulb /> Show the tips again</button>
  </aside>
</template>

<style scoped>
aside {
  display: flex;
  flex-direction: column;
  gap: 6px;
  min-height: 0;
}

.goal {
  display: grid;
  gap: 4px;
  padding: 2px 8px 8px 10px;
}

.boss {
  border-color: var(--red);
  background: linear-gradient(160deg, #4a1c2e, var(--panel) 75%);

  .game-icon {
    color: var(--red);
    font-size: 26px;
  }
}

header {
  display: flex;
  gap: 0 8px;
  align-items: center;
}

h2 {
  flex: 1;
  font-size: 20px;
  overflow-wrap: anywhere;
}

.coming {
  max-width: 280px;
  padding: 0 12px 10px;
  font-size: 12px;
}

.bar {
  position: relative;
  overflow: hidden;
  border-radius: 8px;
  background: var(--night);

  > span {
    position: absolute;
    inset: 0 auto 0 0;
    transition: width 0.35s;
  }

  p {
    position: relative;
    padding: 4px;
    font-size: 18px;
    text-align: center;
    text-shadow: 0 1px 2px #000;
  }
}

.banked {
  background: #1d8459;
}

.at-risk {
  background: repeating-linear-gradient(-45deg, #2a5687 0 6px, #1f3f66 6px 12px);
}

.figures {
  display: grid;
  grid-template-columns: repeat(3, auto);
  gap: 6px;
}

.clocks {
  display: flex;
  flex-wrap: wrap;
  white-space: nowrap;

  > * {
    flex: 1;
  }
}

.mode {
  padding: 8px 12px;
  font-size: 12px;
}

.ante {
  padding: 4px;

  li {
    display: grid;
    grid-template-columns: 18px 1fr auto;
    gap: 8px;
    align-items: baseline;
    padding: 5px 8px;
    border-radius: 8px;
    color: var(--dim);
  }

  .lucide,
  .game-icon {
    translate: 0 2px;
  }

  small {
    display: block;
  }

  [aria-current] {
    background: var(--raised);
    color: var(--text);
  }
}

@container stage (width < 760px) {
  .wide-only,
  .shopping .goal {
    display: none;
  }
}

@container stage (width >= 760px) {
  aside {
    gap: 10px;
    overflow-y: auto;
  }

  .narrow-only {
    display: none;
  }

  .goal {
    gap: 10px;
    padding: 14px;
  }

  header {
    flex-wrap: wrap;

    .caption {
      order: -1;
      width: 100%;
      margin-bottom: 4px;
    }
  }

  h2 {
    font-size: 28px;
  }

  .bar p {
    font-size: 25px;
  }
}
</style>
