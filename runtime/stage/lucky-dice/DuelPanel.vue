<script setup lang="ts">
import type { DuelView } from '../../games/lucky-dice/view/duel.ts';
import CountUp from '../ui/CountUp.vue';
import GameIcon from '../ui/GameIcon.vue';

defineProps<{ duel: DuelView }>();
</script>

<template>
  <div class="duel">
    <section
      v-for="(player, seat) in duel.players"
      :key="seat"
      class="panel"
      :aria-label="player.name"
      :aria-current="seat === duel.seat"
    >
      <h2>{{ player.name }} <span v-if="seat === duel.seat" class="caption">to play</span></h2>
      <b class="display"><CountUp :value="player.total" /></b>
      <p class="dim">{{ player.turnsLeft }} turns · ${{ player.money }}</p>
      <ul>
        <li v-for="die in player.dice" :key="die.key" :title="`${die.name}: ${die.description}`">
          <GameIcon :name="die.icon" /><span class="for-readers">{{ die.name }}</span>
        </li>
      </ul>
    </section>
    <p class="dim rule">Each $1 counts as {{ duel.pointsPerDollar }} points.</p>
  </div>
</template>

<style scoped>
.duel {
  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: 6px;
}

section {
  display: grid;
  grid-template-columns: 1fr auto;
  gap: 0 6px;
  align-items: center;
  padding: 6px 8px;

  &[aria-current='true'] {
    border-color: var(--gold);
    background: linear-gradient(160deg, #4a3a1c, var(--panel) 75%);
  }
}

h2 {
  font-size: 16px;
}

b {
  color: var(--gold);
  font-size: 20px;
}

p {
  font-size: 12px;
}

ul {
  display: flex;
  gap: 2px;
  justify-content: end;
  font-size: 16px;
}

@container stage (width < 760px) {
  .caption,
  .rule {
    display: none;
  }
}

@container stage (width >= 760px) {
  .duel {
    grid-template-columns: 1fr;
  }

  section {
    padding: 12px 14px;
  }

  h2,
  ul {
    font-size: 22px;
  }

  b {
    font-size: 28px;
  }
}
</style>
