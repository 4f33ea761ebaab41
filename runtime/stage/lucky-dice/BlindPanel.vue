<script setup lang="ts">
import { Check, Lightbulb, ListOrdered } from '@lucide/vue';
import { PopoverContent, PopoverPortal, PopoverRoot, PopoverTrigger } from 'reka-ui';
import { computed } from 'vue';
import { numberText } from '../../effects/numbers.ts';
import type { LuckyView } from '../../games/lucky-dice/view/index.ts';
import CountUp from '../ui/CountUp.vue';
import FigureTile from '../ui/FigureTile.vue';
import GameIcon from '../ui/GameIcon.vue';
import BossRules from './BossRules.vue';
import { BOSS_ICON } from './kinds.ts';
import ScoringTable from './ScoringTable.vue';
import { seenTips } from './tutorial.ts';

const props = defineProps<{ view: LuckyView }>();

const share = (points: number): string => `${Math.min(100, (100 * points) / props.view.blind.target)}%`;
const won = computed(
  () => props.view.blind.index + Number(['payout', 'shop', 'pack', 'victory'].includes(props.view.phase)),
);
const coming = computed(
  () => props.view.ante.blinds.slice(props.view.blind.index + 1).find(({ boss }) => boss)?.boss,
);
</script>

<template>
  <aside aria-label="The blind" :class="{ shopping: view.shop || view.pack }">
    <section class="panel goal" :class="{ boss: view.blind.boss }">
      <header>
        <GameIcon v-if="view.blind.boss" :name="view.blind.boss.icon ?? BOSS_ICON" />
        <h2>{{ view.blind.boss?.name ?? view.blind.name }}</h2>
        <span class="caption">Ante {{ view.ante.number }} of {{ view.ante.of }}</span>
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
        <p class="display"><CountUp :value="view.blind.score" /> / {{ numberText(view.blind.target) }}</p>
      </div>
    </section>

    <div class="figures">
      <FigureTile label="This turn" tone="blue">{{
        view.turn.points === null ? '?' : numberText(view.turn.points)
      }}</FigureTile>
      <FigureTile label="Turns" :tone="view.blind.turnsLeft <= 1 ? 'red' : undefined">{{
        view.blind.turnsLeft
      }}</FigureTile>
      <FigureTile label="Money" tone="gold">$<CountUp :value="view.money" /></FigureTile>
    </div>

    <ol class="panel ante wide-only" :aria-label="view.ante.name">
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
        <b>{{ numberText(target) }}</b>
      </li>
    </ol>
    <ScoringTable class="panel wide-only" :rows="view.table" />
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
