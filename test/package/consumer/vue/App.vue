<script setup lang="ts">
import { ref } from 'vue';
import { TileMap } from 'iso-map-elements';

const map = ref(new TileMap({ width: 5, height: 5 }));
const clicks = ref('');
const error = ref('');
</script>

<template>
  <iso-map
    :map="map"
    pick-mode="direct"
    :zoom="2"
    :showIds="false"
    @tile-click="clicks += `${$event.detail.x}, ${$event.detail.y}`"
  />
  <output>{{ clicks }}</output>
  <button @click="map.setElevation(2, 2, 1)">Raise</button>
  <p>{{ error }}</p>
  <iso-map generate="nothing" @error="error = $event.detail.code" />
</template>
