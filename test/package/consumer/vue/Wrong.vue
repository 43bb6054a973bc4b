<!-- Only compiled. Each tag under `@vue-expect-error` must be refused. -->
<script setup lang="ts">
import 'iso-map-elements/vue';
</script>

<template>
  <iso-map center="3 4" zoom="2" :heightRange="[0, 100]" controls class="wide" key="a" />
  <iso-map @tile-click="({ detail }) => detail.elevation" />
  <pattern-editor name="ground" @change="(event) => event.type" />
  <!-- @vue-expect-error: no such projection -->
  <iso-map projection="sideways" />
  <!-- @vue-expect-error: no such pick mode -->
  <iso-map pick-mode="guess" />
  <!-- @vue-expect-error: not a TileMap -->
  <iso-map :map="{ width: 4 }" />
  <!-- @vue-expect-error: no such field -->
  <iso-map @tile-click="({ detail }) => detail.column" />
  <!-- @vue-expect-error: no such attribute -->
  <terrain-palette :zoom="2" />
</template>
