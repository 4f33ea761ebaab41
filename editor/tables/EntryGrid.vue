<script setup lang="ts">
import { ArrowDown, ArrowUp } from '@lucide/vue';
import { useEventListener, useVirtualList } from '@vueuse/core';
import { computed, nextTick, ref, useTemplateRef, watch } from 'vue';
import { valueAt } from '../../schemas/json.ts';
import { isNumeric } from '../forms/fields.ts';
import { isEqual } from '../json/values.ts';
import { splitPath } from '../workspace/paths.ts';
import { CellRefusal, cellText, fromClipboard, toClipboard } from './cells.ts';
import type { Column } from './columns.ts';
import { useSelection } from './selection.ts';
import type { CellEdit, Row, Table } from './table.ts';

const props = defineProps<{ table: Table; label: string; openRow: number }>();
const emit = defineEmits<{ enter: [row: Row] }>();

const ROW_HEIGHT = 28;
const { rows, columns, sorting, write, step, editsByName } = props.table;
const { list, containerProps, wrapperProps } = useVirtualList(rows, { itemHeight: ROW_HEIGHT, overscan: 6 });
const grid = containerProps.ref;
const size = (): { rows: number; columns: number } => ({
  rows: rows.value.length,
  columns: columns.value.length,
});
const { cursor, range, has, select, steer } = useSelection(size, { row: props.openRow, column: 1 });

const widthOf = ({ name, schema }: Column): number =>
  schema['x-picker'] === 'prose'
    ? 340
    : Math.max(name.length * 7 + 26, isNumeric(schema) || name.startsWith('params.') ? 60 : 124);
const widths = computed(() => columns.value.map((column) => `${widthOf(column)}px`).join(' '));
const isOverridden = ({ entry, data }: Row, { path }: Column): boolean =>
  !!entry && data !== entry.data && !isEqual(valueAt(data, path), valueAt(entry.data, path));

/** The text of the cell that is being typed in. */
const typed = ref<string>();
const inputs = useTemplateRef<HTMLInputElement[]>('box');

watch([cursor, grid], async ([{ row, column }, element], [old]) => {
  if (!element) return;
  element.scrollTop = Math.min(
    row * ROW_HEIGHT,
    Math.max(element.scrollTop, (row + 2) * ROW_HEIGHT - element.clientHeight),
  );
  const entered = rows.value[row];
  if (entered && row !== old.row && range.value.rows.length === 1) emit('enter', entered);
  await nextTick();
  const heads = element.querySelectorAll('[role=columnheader]');
  heads[column]?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
});

function selected<Value>(visit: (row: Row, column: Column) => Value): Value[][] {
  return range.value.rows.map((row) =>
    range.value.columns.map((column) => visit(rows.value[row]!, columns.value[column]!)),
  );
}

const fill = (text: string): void =>
  write(() => selected((row, column): CellEdit => [row, column, text]).flat());

async function startTyping(text?: string): Promise<void> {
  const [row, column] = [rows.value[cursor.value.row], columns.value[cursor.value.column]];
  if (!row || !column) return;
  typed.value = text ?? cellText(row.data, column);
  await nextTick();
  inputs.value?.[0]?.focus();
}

/** What is typed goes into every selected cell. */
function stopTyping(keep: boolean, down = 0, right = 0): void {
  const text = typed.value;
  if (text === undefined) return;
  typed.value = undefined;
  if (keep) fill(text);
  if (range.value.rows.length === 1 && down + right > 0)
    select({ row: cursor.value.row + down, column: cursor.value.column + right });
  grid.value?.focus();
}

/** To open a cell and leave it is no edit, of it or of the others that are selected. */
function leave(): void {
  const [row, column] = [rows.value[cursor.value.row], columns.value[cursor.value.column]];
  stopTyping(!!row && !!column && typed.value !== cellText(row.data, column));
}

function press(event: KeyboardEvent): void {
  const { key, ctrlKey, metaKey, altKey } = event;
  const command = ctrlKey || metaKey ? key.toLowerCase() : '';
  if (command === 'y' || command === 'z') step(command === 'y' || event.shiftKey);
  else if (command === 'a')
    [false, true].forEach((extend) => select({ row: extend ? 0 : 1e9, column: extend ? 0 : 1e9 }, extend));
  else if (key === 'Enter' || key === 'F2') void startTyping();
  else if (key === 'Delete' || key === 'Backspace') fill('');
  else if (key.length === 1 && !command && !altKey) void startTyping(key);
  else if (!steer(event)) return;
  event.preventDefault();
}

function sortBy(column: Column): void {
  const direction = sorting.value?.column.name === column.name ? sorting.value.direction : 0;
  sorting.value = direction < 0 ? undefined : { column, direction: direction ? -1 : 1 };
}

function pasted(cells: string[][]): CellEdit[] {
  const [top = 0, left = 0] = [range.value.rows[0], range.value.columns[0]];
  return cells.flatMap((texts, down) =>
    texts.map((text, right): CellEdit => {
      const [row, column] = [rows.value[top + down], columns.value[left + right]];
      if (row && column) return [row, column, text];
      throw new CellRefusal(
        'That runs past the edge of the table. To add entries, paste a first row that names the columns, with id among them.',
      );
    }),
  );
}

// With nothing editable in focus, browsers send these to the document.
useEventListener(document, 'copy', (event) => {
  if (document.activeElement !== grid.value) return;
  const cells = selected(({ data }, column) => cellText(data, column));
  const isWhole =
    cells.length === rows.value.length && range.value.columns[0] === 0 && range.value.columns.length > 1;
  const head = isWhole ? [range.value.columns.map((column) => columns.value[column]?.name ?? '')] : [];
  event.clipboardData?.setData('text/plain', toClipboard([...head, ...cells]));
  event.preventDefault();
});
useEventListener(document, 'paste', (event) => {
  if (document.activeElement !== grid.value) return;
  const cells = fromClipboard(event.clipboardData?.getData('text/plain') ?? '');
  const [only, more] = cells.flat();
  if (more === undefined) fill(only ?? '');
  else write(() => editsByName(cells) ?? pasted(cells));
  event.preventDefault();
});
</script>

<template>
  <div
    v-bind="containerProps"
    class="grid scroller"
    role="grid"
    tabindex="0"
    :aria-label="label"
    :aria-rowcount="rows.length + 1"
    aria-multiselectable="true"
    :aria-activedescendant="`cell-${cursor.row}-${cursor.column}`"
    :style="{ '--widths': widths }"
    @keydown.self="press"
  >
    <div class="row head" role="row">
      <div
        v-for="column in columns"
        :key="column.name"
        role="columnheader"
        :aria-sort="
          sorting?.column.name === column.name
            ? sorting.direction > 0
              ? 'ascending'
              : 'descending'
            : undefined
        "
      >
        <button :title="column.schema.description" @click="sortBy(column)">
          {{ column.name }}
          <component
            :is="sorting.direction > 0 ? ArrowUp : ArrowDown"
            v-if="sorting?.column.name === column.name"
          />
        </button>
      </div>
    </div>
    <div :style="{ ...wrapperProps.style, width: 'max-content' }" role="rowgroup">
      <div
        v-for="{ data: row, index } in list"
        :key="index"
        v-memo="[row, columns, cursor, range, typed]"
        class="row"
        :class="{ foreign: splitPath(row.entry?.path ?? '').pack }"
        role="row"
        :aria-rowindex="index + 2"
      >
        <div
          v-for="(column, place) in columns"
          :id="`cell-${index}-${place}`"
          :key="column.name"
          class="one-line"
          :class="{
            cursor: cursor.row === index && cursor.column === place,
            overridden: isOverridden(row, column),
          }"
          role="gridcell"
          :aria-selected="has(index, place)"
          @mousedown="(leave(), select({ row: index, column: place }, $event.shiftKey))"
          @mouseenter="
            $event.buttons === 1 && typed === undefined && select({ row: index, column: place }, true)
          "
          @dblclick="startTyping()"
        >
          <input
            v-if="typed !== undefined && cursor.row === index && cursor.column === place"
            ref="box"
            v-model="typed"
            :aria-label="column.name"
            spellcheck="false"
            @mousedown.stop
            @dblclick.stop
            @blur="leave"
            @keydown.enter.prevent="stopTyping(true, 1)"
            @keydown.tab.prevent="stopTyping(true, 0, 1)"
            @keydown.esc="stopTyping(false)"
          />
          <template v-else>{{ cellText(row.data, column) }}</template>
        </div>
      </div>
    </div>
  </div>
</template>

<style scoped>
.grid {
  flex: 1;
  min-height: 90px;
  overflow: auto;
  outline: none;
  background: var(--night);
  font-size: 12px;
  scroll-padding-left: 124px;
  user-select: none;
}

.row {
  display: grid;
  grid-template-columns: var(--widths);
  width: max-content;
  height: 28px;
  line-height: 27px;

  > div {
    padding: 0 8px;
    border: solid var(--raised);
    border-width: 0 1px 1px 0;
  }
}

.row > div:first-child {
  position: sticky;
  left: 0;
  background: var(--night);
  font-family: var(--mono);
}

.head {
  position: sticky;
  z-index: 1;
  top: 0;
  font-weight: 600;
  white-space: nowrap;

  > div {
    background: var(--panel);
  }

  .lucide {
    vertical-align: -0.25em;
  }
}

.foreign {
  color: var(--dim);
}

.overridden {
  color: var(--gold);
  font-weight: 700;
}

.grid .row > [aria-selected='true'] {
  background: var(--hover);
}

.grid:focus-within .cursor {
  box-shadow: inset 0 0 0 2px var(--gold);
}

input {
  width: 100%;
  outline: none;
  color: var(--text);
}
</style>
