<script setup lang="ts">
import ModalDialog from '../../runtime/stage/ui/ModalDialog.vue';
import PickList from '../ui/PickList.vue';
import { commandsNow, type Command } from './commands.ts';
import { useLayout } from './layout.ts';

const layout = useLayout();
const commands = commandsNow();

function run(command: Command): void {
  layout.dialog = undefined;
  command.run();
}
</script>

<template>
  <ModalDialog title="Go to, or do" @close="layout.dialog = undefined">
    <PickList :choices="commands" label="Commands, files and entries" @pick="run" />
  </ModalDialog>
</template>
