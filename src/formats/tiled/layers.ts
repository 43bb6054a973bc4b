import type { Cells } from '../../model/tiled/cells.js';
import {
  BLEND_MODES,
  type GroupLayer,
  type LayerBase,
  type TiledImage,
  type TiledLayer,
  type TiledObject,
} from '../../model/tiled/types.js';
import { checkNesting, type Budget } from './limits.js';
import { readObject, type ObjectContext } from './objects.js';
import { describe } from './properties.js';
import { choiceIn, colorIn, flagIn, listIn, numberIn, textIn, type Raw } from './raw.js';

/** All that the layers need from other files, and their decoded data. */
export interface LayerContext extends ObjectContext {
  budget: Budget;
  templates: Map<string, Raw>;
  cells: Map<Raw, Cells>;
  images: Map<Raw, TiledImage | undefined>;
}

const typeOf = (raw: Raw) =>
  choiceIn(raw, 'type', ['tilelayer', 'objectgroup', 'imagelayer', 'group']);

/** The layers of each type, wherever they are in the tree. */
export function gatherLayers(map: Raw, budget: Budget): Record<ReturnType<typeof typeOf>, Raw[]> {
  const found: ReturnType<typeof gatherLayers> = {
    tilelayer: [],
    objectgroup: [],
    imagelayer: [],
    group: [],
  };
  const visit = (parent: Raw, depth: number) => {
    checkNesting(depth);
    for (const layer of listIn(parent, 'layers')) {
      budget.spend('layers');
      found[typeOf(layer)].push(layer);
      if (typeOf(layer) === 'group') visit(layer, depth + 1);
    }
  };
  visit(map, 0);
  return found;
}

function readBase(raw: Raw, parent: GroupLayer | null): LayerBase {
  // Before Tiled 0.15, an image layer's offset was its x and y.
  const offset = (axis: string) =>
    numberIn(raw, `offset${axis}`, typeOf(raw) === 'imagelayer' ? numberIn(raw, axis, 0) : 0);
  return {
    ...describe(raw),
    id: numberIn(raw, 'id', 0),
    parent,
    visible: flagIn(raw, 'visible', true),
    opacity: numberIn(raw, 'opacity', 1),
    tint: colorIn(raw, 'tintcolor'),
    offset: { x: offset('x'), y: offset('y') },
    parallax: { x: numberIn(raw, 'parallaxx', 1), y: numberIn(raw, 'parallaxy', 1) },
    blendMode: choiceIn(raw, 'mode', BLEND_MODES),
  };
}

/** Each use of a tile or template copies what it has, so a small file could ask for very much. */
function payForUse(gid: number, extra: number, { budget, tile }: LayerContext): void {
  budget.spend('placed frames, corners and properties', extra + (tile(gid)?.animation.length || 1));
}

function readPlacedObject(raw: Raw, context: LayerContext): TiledObject {
  const object = readObject(raw, context.templates.get(textIn(raw, 'template')) ?? {}, context);
  payForUse(
    object.gid ?? 0,
    (object.points?.length ?? 0) + Object.keys(object.properties).length,
    context,
  );
  return object;
}

export function readLayers(
  owner: Raw,
  parent: GroupLayer | null,
  context: LayerContext,
): TiledLayer[] {
  return listIn(owner, 'layers').map((raw): TiledLayer => {
    const base = readBase(raw, parent);
    switch (typeOf(raw)) {
      case 'tilelayer': {
        const cells = context.cells.get(raw)!;
        for (const gid of cells.kinds) payForUse(gid, 0, context);
        return { ...base, type: 'tile', cells };
      }
      case 'imagelayer':
        return {
          ...base,
          type: 'image',
          image: context.images.get(raw),
          repeatX: flagIn(raw, 'repeatx'),
          repeatY: flagIn(raw, 'repeaty'),
        };
      case 'objectgroup':
        return {
          ...base,
          type: 'object',
          color: colorIn(raw, 'color'),
          drawOrder: choiceIn(raw, 'draworder', ['topdown', 'index']),
          objects: listIn(raw, 'objects').map((object) => readPlacedObject(object, context)),
        };
      case 'group': {
        const group = { ...base, type: 'group' as const, layers: [] as TiledLayer[] };
        group.layers = readLayers(raw, group, context);
        return group;
      }
    }
  });
}
