<script setup lang="ts">
import { computed } from 'vue';
import { numberText } from '../../runtime/effects/numbers.ts';
import { valueAt } from '../../schemas/json.ts';
import type { Column } from './columns.ts';
import type { Row } from './table.ts';

const props = defineProps<{ rows: readonly Row[]; columns: readonly Column[] }>();

const [WIDTH, HEIGHT, MOST_ROWS, MOST_CHARTS] = [200, 64, 200, 8];
const TONES = ['gold', 'blue', 'red', 'green', 'violet'];

/** One chart for each figure that most rows have. The same figure of each item of a list shares one. */
const charts = computed(() => {
  const { rows, columns } = props;
  if (rows.length < 3 || rows.length > MOST_ROWS) return [];
  const groups = new Map<string, { name: string; values: (number | undefined)[] }[]>();
  for (const { name, path } of columns) {
    const values = rows
      .map(({ data }) => valueAt(data, path))
      .map((value) => (typeof value === 'number' ? value : undefined));
    const known = values.filter((value) => value !== undefined);
    const title = name.replace(/\[\d+\]/g, '');
    if (known.length > rows.length * 0.6 && new Set(known).size > 1 && name !== 'order')
      groups.set(title, [...(groups.get(title) ?? []), { name, values }]);
  }
  return [...groups].slice(0, MOST_CHARTS).map(([title, series]) => {
    const all = series.flatMap(({ values }) => values).filter((value) => value !== undefined);
    const [least, most] = [Math.min(...all), Math.max(...all)];
    const floor = Math.min(0, least);
    const lines = series.map(({ name, values }) =>
      values.flatMap((value, at) =>
        value === undefined
          ? []
          : [
              {
                x: (at * WIDTH) / (rows.length - 1),
                y: HEIGHT * (1 - (value - floor) / (most - floor)),
                text: `${String(rows[at]?.data.name)}, ${name}: ${numberText(value)}`,
              },
            ],
      ),
    );
    return { title, range: `${numberText(least)} to ${numberText(most)}`, lines };
  });
});
</script>

<template>
  <div v-if="charts.length > 0" class="charts" role="group" aria-label="Curves" tabindex="0">
    <figure v-for="{ title, range, lines } in charts" :key="title">
      <figcaption>
        <b>{{ title }}</b> <span class="dim">{{ range }}</span>
      </figcaption>
      <svg
        :viewBox="`-5 -5 ${WIDTH + 10} ${HEIGHT + 10}`"
        role="img"
        :aria-label="`${title}, from the first row to the last`"
      >
        <path :d="`M0 0V${HEIGHT}H${WIDTH}`" class="axes" />
        <g
          v-for="(points, index) in lines"
          :key="index"
          :style="{ color: `var(--${TONES[index % TONES.length]})` }"
        >
          <polyline :points="points.map(({ x, y }) => `${x},${y}`).join(' ')" />
          <circle v-for="({ x, y, text }, at) in points" :key="at" :cx="x" :cy="y" r="2.6">
            <title>{{ text }}</title>
          </circle>
        </g>
      </svg>
    </figure>
  </div>
</template>

<style scoped>
.charts {
  display: flex;
  flex: none;
  gap: 14px;
  padding: 8px 12px;
  overflow-x: auto;
  border-top: 1px solid var(--line);
  font-size: 11px;
}

figure {
  flex: 0 0 215px;
}

svg {
  display: block;
}

.axes,
polyline {
  fill: none;
  stroke: var(--line);
}

polyline {
  stroke: currentColor;
  stroke-width: 1.6;
}

circle {
  fill: currentColor;
}
</style>
