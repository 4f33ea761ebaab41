<script setup lang="ts">
defineProps<{ title: string; note: string }>();
</script>

<template>
  <section>
    <div class="counter panel">
      <header>
        <h2>{{ title }}</h2>
        <p class="dim">{{ note }}</p>
      </header>
      <div class="wares"><slot /></div>
    </div>
    <footer><slot name="actions" /></footer>
  </section>
</template>

<style scoped>
section {
  display: grid;
  grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
  gap: 8px;
}

.counter {
  display: flex;
  flex-direction: column;
  overflow-y: auto;

  /* The awning. */
  &::before {
    flex: none;
    height: 26px;
    background: repeating-linear-gradient(90deg, #c8445a 0 36px, #f6efdf 36px 72px);
    content: '';
    mask:
      radial-gradient(18px 14px at 50% 12px, #000 96%, #0000) 0 0 / 36px 100%,
      linear-gradient(#000 12px, #0000 0);
  }
}

header {
  display: flex;
  flex-wrap: wrap;
  gap: 0 16px;
  align-items: baseline;
  justify-content: space-between;
  margin: 8px 12px;
  font-size: 12px;
}

h2 {
  color: var(--gold);
  font-size: clamp(20px, 2.6cqw, 28px);
}

.wares {
  display: grid;
  gap: 8px;
  margin: auto 0;
  padding: 0 8px 8px;
}

:slotted(ul) {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(100%, 260px), 1fr));
  gap: 8px;
}

footer {
  display: grid;
  grid-auto-columns: 1fr;
  grid-auto-flow: column;
  gap: 8px;
}

@container stage (width >= 1040px) {
  .wares {
    gap: 12px;
    padding: 0 12px 12px;
  }

  :slotted(.upright-row) {
    grid-template-columns: repeat(auto-fit, minmax(135px, 1fr));
    gap: 12px;
    width: min(100%, var(--count) * 250px);
    margin: 0 auto;
  }
}
</style>
