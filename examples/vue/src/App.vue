<script setup lang="ts">
import { type GameState, mergeSaves } from 'game-monster-block';
import type {} from 'game-monster-block/vue';
import { ref } from 'vue';

const open = ref(true);
const save = ref<GameState | null>(null);
</script>

<template>
  <main>
    <button @click="open = !open">{{ open ? 'Close' : 'Open' }}</button>
    <output>Level {{ save?.currentLevel ?? 1 }}</output>
    <og-monster-block
      v-if="open"
      mode="levels"
      :level-count="5"
      :state="save"
      @og-state-change="save = mergeSaves(save, $event.detail.state)"
    />
  </main>
</template>
