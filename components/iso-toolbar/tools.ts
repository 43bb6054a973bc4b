import { planPaste, type Clip } from '../../src/editing/clipboard.js';
import { rectangleTiles } from '../../src/editing/shapes.js';
import { tilesOf } from '../../src/editing/tiles.js';
import type { Point } from '../../src/model/grid.js';
import { BUILD_TOOLS } from './build-tools.js';
import { PAINT_TOOLS, SCULPT_TOOLS } from './ground-tools.js';
import type { Tool } from './tool.js';

/** One for the page, so that tiles can go from one map to another. */
export const clipboard: { clip: Clip | null } = { clip: null };

/** Where the copy lies with its middle on a tile. */
function pasteFrame({ x, y }: Point) {
  const { width, height } = clipboard.clip!;
  return { x: x - ((width - 1) >> 1), y: y - ((height - 1) >> 1), width, height };
}

const VIEW_TOOLS = {
  pan: { key: 'h' },
  select: {
    key: 'm',
    gesture: 'span',
    needs: 'heights',
    options: ['selection'],
    cover: ({ map, from, to }) => rectangleTiles(map, from, to),
    finish: (_, tiles, bench) => bench.select(tiles),
  },
  paste: {
    key: 'p',
    gesture: 'click',
    needs: 'heights',
    cover: ({ map, to }) => tilesOf(map, pasteFrame(to)),
    plans: ({ map, to }) => [planPaste(map, clipboard.clip!, pasteFrame(to))],
  },
} satisfies Record<string, Tool>;

export const TOOL_GROUPS = {
  view: VIEW_TOOLS,
  paint: PAINT_TOOLS,
  sculpt: SCULPT_TOOLS,
  build: BUILD_TOOLS,
};

const ALL = { ...VIEW_TOOLS, ...PAINT_TOOLS, ...SCULPT_TOOLS, ...BUILD_TOOLS };

export type ToolName = keyof typeof ALL;
export const TOOLS: Record<ToolName, Tool> = ALL;
export const TOOL_NAMES = Object.keys(TOOLS) as ToolName[];
