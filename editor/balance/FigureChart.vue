<script setup lang="ts">
import { computed } from 'vue';
import type { Section } from '../../runtime/balance/report.ts';
import { scaleOf } from '../../runtime/balance/scale.ts';
import { intervalText, numberText, rowText } from '../../runtime/balance/wording.ts';

const props = defineProps<{ section: Section; marked?: string }>();
const MOST_COLUMNS = 3;

const columns = computed(() => props.section.columns.slice(0, MOST_COLUMNS));
const rows = computed(() => {
  const { rows } = props.section;
  const scales = columns.value.map(({ id }) => scaleOf(rows.map(({ figures }) => figures[id])));
  return rows.map((row) => ({
    row,
    cells: columns.value.map(({ id, type }, at) => {
      const figure = row.figures[id];
      return (
        figure && {
          value: numberText(type, figure.value),
          interval: intervalText(type, figure),
          mark: scales[at]!(figure),
        }
      );
    }),
  }));
});
</script>

<template>
  <table :aria-label="section.title">
    <thead>
      <tr>
        <th class="title">{{ section.title }}</th>
        <th v-for="{ id, label } in columns" :key="id">{{ label }}</th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="{ row, cells } in rows" :key="row.id" :aria-current="row.id === marked">
        <th scope="row">{{ /^\d+$/.test(row.id) ? section.rowLabel : '' }} {{ rowText(row) }}</th>
        <td v-for="(cell, at) in cells" :key="at">
          <template v-if="cell">
            <b>{{ cell.value }}</b> <small>{{ cell.interval }}</small>
            <div v-if="rows.length > 1" class="axis" aria-hidden="true">
              <i class="zero" :style="{ left: `${cell.mark.zero}%` }" />
              <i class="reach" :style="{ left: `${cell.mark.low}%`, right: `${100 - cell.mark.high}%` }" />
              <i class="point" :style="{ left: `${cell.mark.value}%` }" />
            </div>
          </template>
        </td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
table {
  width: 100%;
  border-collapse: collapse;
  table-layout: fixed;
  font-variant-numeric: tabular-nums;
}

th,
td {
  padding: 3px 12px;
  font-weight: 400;
  text-align: left;
  overflow-wrap: anywhere;
}

thead,
small {
  color: var(--dim);
}

.title {
  color: var(--text);
  font-weight: 600;
}

[aria-current='true'] {
  --bar: var(--gold);
  background: var(--raised);

  th {
    color: var(--gold);
    font-weight: 700;
  }
}

.axis {
  position: relative;
  height: 9px;
  background: linear-gradient(var(--line) 0 0) center / 100% 1px no-repeat;

  i {
    position: absolute;
  }

  @media (prefers-reduced-motion: no-preference) {
    i {
      transition:
        left 0.25s,
        right 0.25s;
    }
  }
}

.zero {
  width: 1px;
  height: 100%;
  background: var(--dim);
}

.reach {
  top: 2px;
  height: 5px;
  border-radius: 3px;
  background: var(--bar, var(--blue));
}

.point {
  top: 1px;
  width: 7px;
  height: 7px;
  margin-left: -3.5px;
  border-radius: 50%;
  background: var(--text);
}
</style>
