<script setup lang="ts">
import type { JsonPath } from '../../schemas/json.ts';
import { useForm } from './form.ts';

defineProps<{ path: JsonPath }>();

const form = useForm();
</script>

<template>
  <p v-for="{ message, fix } in form.complaintsAt(path)" :key="message" class="complaint">
    {{ message }}
    <button v-if="fix" type="button" class="button small" @click="fix.run">{{ fix.label }}</button>
  </p>
</template>
