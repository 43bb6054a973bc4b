// The `iso-map-elements/core` entry: everything that needs no DOM.

import './engine/late-parts.js';
import './raster/live/data-pass.js';
import './raster/live/entity-pass.js';
import './raster/live/fog-pass.js';
import './raster/live/marks-pass.js';
import './raster/live/selection-pass.js';
import './raster/sprites/terrain-art-pass.js';
import './raster/structures/structures-pass.js';
import './raster/tiled/tiled-pass.js';

export {
  BGR555,
  BGR565,
  BGR888,
  PIXEL_FORMATS,
  reduceColor,
  RGB555,
} from './color/named-formats.js';
export { PixelFormat, RGB565, RGB888, type Channel } from './color/pixel-format.js';
export { formatColor, parseColor, type Rgb } from './color/rgb.js';
export { parseTypedColor } from './color/typed-color.js';
export { formatWindowsColor, fromWindowsColor, toWindowsColor } from './color/windows-color.js';
export { loadPalette, savePalette } from './formats/palette-file.js';
export { paletteFromJson, paletteToJson, type PaletteJson } from './formats/palette-json.js';
export { loadPatterns } from './formats/patterns/load-patterns.js';
export { savePatterns } from './formats/patterns/save-patterns.js';
export { PARCHMENT } from './generate/palettes/parchment.js';
export { PRINT } from './generate/palettes/print.js';
export { PATTERN_GALLERY, type GalleryPattern } from './generate/pattern-gallery.js';
export { applyColorKey, type ColorKeyOptions } from './color/color-key.js';
export { loadImage, type LoadImageOptions } from './formats/images.js';
export { droppedFiles } from './formats/dropped-files.js';
export { encodePng } from './formats/encode-png.js';
export { findTiledMaps } from './formats/file-list.js';
export type { Flip } from './model/tiled/gid.js';
export type { TiledGrid } from './model/tiled/grid.js';
export { TiledMap, type ObjectQuery, type PlacedTile } from './model/tiled/tiled-map.js';
export type {
  Properties,
  TiledLayer,
  TiledObject,
  TiledTile,
  Tileset,
} from './model/tiled/types.js';
export { LoadError, type LoadErrorCode } from './formats/load-error.js';
export type { HeightEncoding } from './formats/elevation/encodings.js';
export { loadMap, type LoadMapOptions } from './formats/load-map.js';
export type { Source } from './formats/source.js';
export { MAX_SIDE, type Bounds, type Edge, type Grid, type Point } from './model/grid.js';
export { History, type HistoryOptions, type HistoryStep } from './model/history.js';
export { NATURAL, Terrain } from './model/natural-terrains.js';
export { Palette, type PaletteChange, type PaletteData } from './model/palette.js';
export { searchPalette } from './model/palette-search.js';
export { parsePattern } from './model/pattern.js';
export {
  flipPattern,
  getPatternCell,
  invertPattern,
  makePattern,
  rotatePattern,
  setPatternCell,
  shiftPattern,
} from './model/pattern-operations.js';
export type { Corners } from './model/surface.js';
export type { TerrainEntry } from './model/terrain-entry.js';
export { TileMap, type TileMapOptions } from './model/tile-map.js';
export { applyChange, invertChange, type EditChange, type MapChange } from './model/changes.js';
export type { AreaChange, Runs, TileField } from './model/area.js';
export type { HistoryEvent, MapHistory, OpenEdit } from './model/map-history.js';
export type { DataLayer, DataLayers, LayerValues, TileValue } from './model/data-layers.js';
export { SCHEMES, type ColorScale, type ScaleOptions } from './model/color-scale.js';
export { CLOSURES, isClosed, isDestroyed, makeBarrier } from './model/barrier.js';
export type { Barrier, BarrierOptions, Closure } from './model/barrier.js';
export { BANDS, type Band, type Permeability } from './model/barrier-permeability.js';
export { BARRIER_TYPES, type BarrierType } from './model/barrier-types.js';
export type { Barriers, PlacedBarrier, TileEdge } from './model/barriers.js';
export type { Bridge, BridgeOptions } from './model/bridge.js';
export type { Bridges } from './model/bridges.js';
export type { Entities } from './model/entities.js';
export { standingHeight, type Entity, type EntityOptions, type Position } from './model/entity.js';
export type { Id } from './model/id-collection.js';
export type { Camera, Point3, Projection } from './camera/view.js';
export type { PickMode } from './raster/id-codecs.js';
export type { Shading } from './raster/pass.js';
export { renderMap, type Picture, type Rendering, type RenderOptions } from './raster/render.js';
export type { TileHit } from './raster/tile-hit.js';
export { generateIsland, type IslandOptions } from './generate/generate-island.js';
export { plantTrees } from './generate/island/trees.js';
export type { BoundsLike } from './model/bounds.js';
export { findPath, reachable, type Path, type ReachedTile } from './rules/paths.js';
export type { Mover } from './rules/mover.js';
export type { TiledSource } from './rules/tiled/sources.js';
export type { PathTile, Spot } from './rules/place.js';
export { whyBlocked, type Obstacle } from './rules/why-blocked.js';
export { edgesAround } from './rules/edges-around.js';
export { fieldOfView, lineOfSight, transmission } from './rules/sight.js';
export type { FieldOfViewOptions, SightOptions } from './rules/sight.js';
export { AGENTS, type Agent, type AgentName } from './rules/agents.js';
export { lockBarrier, openBarrier, pickLock, shutBarrier, unlockBarrier } from './rules/doors.js';
export { destroyBarrier, rebuildBarrier, strikeBarrier, weatherBarriers } from './rules/damage.js';
export { Fog, FOG_STATES, type FogChange, type FogState } from './model/fog.js';
export type { Bitmap, Sprite } from './model/bitmap.js';
export { BarMap, type BarOptions } from './model/bar-map.js';
export { colorTable, NO_VALUE, OTHER_VALUE } from './model/color-table.js';
export type { ColorTable, LegendStop } from './model/color-table.js';
export { loadLayer, type LoadLayerOptions } from './formats/layer-csv/load-layer.js';
export { saveMap } from './formats/map-file/save-map.js';
export type { Patch } from './formats/map-file/patch-json.js';
export { exportElevation } from './formats/export/export-elevation.js';
export type { ElevationFormat, ExportedElevation } from './formats/export/export-elevation.js';
export { copyArea, planPaste, type Clip } from './editing/clipboard.js';
export { planClear } from './editing/contents.js';
export { edgesBetween, planBarriers } from './editing/edges.js';
export { planCutHole, planFillHole, planLevel, planLower, planPaint } from './editing/ground.js';
export { planRaise, planRamp, planSmooth, type RaiseOptions } from './editing/ground.js';
export { whyNotEditable, type Editable, type Plan } from './editing/plan.js';
export { planResize, type ResizeOptions } from './editing/resize.js';
export { brushTiles, fillTiles, lineTiles, rectangleTiles } from './editing/shapes.js';
export { MAX_BRUSH_SIZE, type Brush, type LineOptions } from './editing/shapes.js';
export { applyPatch, watchEdits, type EditEvent, type WatchOptions } from './editing/sync.js';
export { Tiles, tilesOf, type TilesLike } from './editing/tiles.js';
