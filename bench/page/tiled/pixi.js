import { Tilemap } from '@pixi/tilemap';
import { Application, Assets, Container } from 'pixi.js';
import { canvasSize, mount, nextFrame } from '../frames.js';

const CHUNK_SIDE = 32;
/** How far, in the map's pixels, a tile's art may stick out from its chunk. */
const OVERHANG = 512;

function buildChunk(map, layer, sources, left, top) {
  const chunk = new Container();
  // A tilemap shows only its first texture rightly, so each tileset gets its own.
  const parts = [];
  for (let y = top; y < Math.min(top + CHUNK_SIDE, map.height); y++) {
    for (let x = left; x < Math.min(left + CHUNK_SIDE, map.width); x++) {
      const gid = layer.data[y * map.width + x];
      if (!gid) continue;
      const index = map.tilesets.findLastIndex(({ firstgid }) => firstgid <= gid);
      const { firstgid, columns, tilewidth, tileheight, tileoffset } = map.tilesets[index];
      (parts[index] ??= chunk.addChild(new Tilemap([sources[index]]))).tile(
        0,
        ((x - left - y + top - 1) * map.tilewidth) / 2 + tileoffset.x,
        ((x - left + y - top + 2) * map.tileheight) / 2 - tileheight + tileoffset.y,
        {
          u: ((gid - firstgid) % columns) * tilewidth,
          v: Math.floor((gid - firstgid) / columns) * tileheight,
          tileWidth: tilewidth,
          tileHeight: tileheight,
        },
      );
    }
  }
  chunk.position.set(((left - top) * map.tilewidth) / 2, ((left + top) * map.tileheight) / 2);
  return chunk;
}

/** Pixi with its tilemap kit and the least reading that these maps need: static chunks, hidden while out of view. */
export async function show(url, zoom) {
  const app = new Application();
  const starting = app.init({
    ...canvasSize(),
    preference: 'webgl',
    backgroundAlpha: 0,
    autoStart: false,
  });
  const map = await (await fetch(url)).json();
  const textures = await Promise.all(map.tilesets.map(({ image }) => Assets.load(image)));
  await starting;
  mount(app.canvas);
  const scale = zoom * devicePixelRatio;
  const land = app.stage.addChild(new Container({ scale }));
  const sources = textures.map(({ source }) => source);
  for (const layer of map.layers.filter(({ visible }) => visible)) {
    for (let top = 0; top < map.height; top += CHUNK_SIDE) {
      for (let left = 0; left < map.width; left += CHUNK_SIDE)
        land.addChild(buildChunk(map, layer, sources, left, top));
    }
  }
  const { screen } = app;
  land.x = screen.width / 2 - ((map.width - map.height) * map.tilewidth * scale) / 4;
  land.y = screen.height / 2 - ((map.width + map.height) * map.tileheight * scale) / 4;

  function panBy(dx, dy) {
    land.x -= dx * devicePixelRatio;
    land.y -= dy * devicePixelRatio;
    const reach = ((CHUNK_SIDE * map.tilewidth) / 2 + OVERHANG) * scale;
    for (const chunk of land.children) {
      const x = land.x + chunk.x * scale;
      const y = land.y + chunk.y * scale;
      chunk.visible =
        x > -reach &&
        x < screen.width + reach &&
        y > -reach &&
        y < screen.height + OVERHANG * scale;
    }
    app.render();
  }

  panBy(0, 0);
  return { panBy, idle: nextFrame };
}
