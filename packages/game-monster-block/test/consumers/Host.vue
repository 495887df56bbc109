<script setup lang="ts">
import type {} from 'game-monster-block/vue';
import { useTemplateRef } from 'vue';

const game = useTemplateRef('game');
</script>

<template>
  <og-monster-block
    ref="game"
    class="game"
    :level-count="5"
    :messages="{ play: 'Spelen' }"
    @og-ready="game?.play()"
    @og-round-end="$event.detail.score.toFixed()"
  >
    <button slot="host-controls">Close</button>
  </og-monster-block>

  <!-- @vue-expect-error: no such monster -->
  <og-monster-block monster="gecko" />
  <!-- @vue-expect-error: not in this event -->
  <og-monster-block @og-level-fail="$event.detail.score" />
</template>
