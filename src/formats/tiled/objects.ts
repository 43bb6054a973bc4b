import { flipOf, GID_MASK } from '../../model/tiled/gid.js';
import type { TiledObject, TiledText, TiledTile } from '../../model/tiled/types.js';
import { classIn, propertiesIn } from './properties.js';
import { choiceIn, colorIn, flagIn, listIn, numberIn, partIn, textIn, type Raw } from './raw.js';

const SHAPES = ['text', 'polygon', 'polyline', 'ellipse', 'capsule', 'point'] as const;

const shapeOf = (raw: Raw) => SHAPES.find((shape) => raw[shape]);

function readText(raw: Raw): TiledText {
  return {
    text: textIn(raw, 'text'),
    fontFamily: textIn(raw, 'fontfamily', 'sans-serif'),
    pixelSize: numberIn(raw, 'pixelsize', 16),
    color: colorIn(raw, 'color') ?? '#000000ff',
    wrap: flagIn(raw, 'wrap'),
    bold: flagIn(raw, 'bold'),
    italic: flagIn(raw, 'italic'),
    underline: flagIn(raw, 'underline'),
    strikeout: flagIn(raw, 'strikeout'),
    kerning: flagIn(raw, 'kerning', true),
    horizontalAlign: choiceIn(raw, 'halign', ['left', 'center', 'right', 'justify']),
    verticalAlign: choiceIn(raw, 'valign', ['top', 'center', 'bottom']),
  };
}

export interface ObjectContext {
  isHexagonal: boolean;
  tile(gid: number): TiledTile | undefined;
}

/** An object overrides only what it states. `template` has its gid in the map's numbering already. */
export function readObject(own: Raw, template: Raw, context?: ObjectContext): TiledObject {
  const raw = { ...template, ...own };
  const value = numberIn(raw, 'gid', 0) >>> 0;
  const tile = value ? context?.tile(value) : undefined;
  const shape = value ? 'tile' : (shapeOf(own) ?? shapeOf(template) ?? 'rectangle');
  return {
    id: numberIn(own, 'id', 0),
    name: textIn(own, 'name') || textIn(template, 'name'),
    class: classIn(own) || classIn(template) || (tile?.class ?? ''),
    properties: { ...tile?.properties, ...propertiesIn(template), ...propertiesIn(own) },
    shape,
    x: numberIn(own, 'x', 0),
    y: numberIn(own, 'y', 0),
    width: numberIn(raw, 'width', 0) || (tile?.width ?? 0),
    height: numberIn(raw, 'height', 0) || (tile?.height ?? 0),
    rotation: numberIn(raw, 'rotation', 0),
    visible: flagIn(raw, 'visible', true),
    opacity: numberIn(raw, 'opacity', 1),
    ...(shape === 'tile' && { gid: value & GID_MASK, flip: flipOf(value, !!context?.isHexagonal) }),
    ...(shape === 'text' && { text: readText(partIn(raw, 'text')) }),
    ...((shape === 'polygon' || shape === 'polyline') && {
      points: listIn(raw, shape).map((point) => ({
        x: numberIn(point, 'x'),
        y: numberIn(point, 'y'),
      })),
    }),
  };
}
