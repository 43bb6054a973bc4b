import type { Stage } from '../../src/engine/stage.js';
import type { TileEdge } from '../../src/model/barriers.js';
import { drapeEdges } from '../shared/drape-edges.js';

const SVG = 'http://www.w3.org/2000/svg';
const STYLE = `position:absolute;inset:0;width:100%;height:100%;pointer-events:none;
  color:var(--iso-preview-color,#ffd84d);fill:currentColor;fill-opacity:.2;
  stroke:currentColor;stroke-width:3;stroke-linejoin:round;filter:drop-shadow(0 0 1px #081020)`;

/** Frames an edge's barrier over the canvas, so that it is never exported. Returns what ends it. */
export function markEdge(stage: Stage, edge: TileEdge): () => void {
  const svg = document.createElementNS(SVG, 'svg');
  const path = svg.appendChild(document.createElementNS(SVG, 'path'));
  svg.style.cssText = STYLE;
  svg.part.add('selected-barrier');
  svg.ariaHidden = 'true';
  const draw = () => {
    const isThere = stage.map?.grid.edges.includes(edge.edge);
    path.setAttribute('d', drapeEdges(stage, isThere ? [edge] : [], 0));
  };
  draw();
  stage.viewport.element.append(svg);
  const stop = stage.events.add((event) => event === 'frame' && draw());
  return () => {
    stop();
    svg.remove();
  };
}
