import { isClosed, isDestroyed, type Barrier } from '../../model/barrier.js';
import { clamp, hash, lerp } from '../../model/math.js';
import { LOOKS, type Build, type BarrierLook } from './barrier-looks.js';
import type { Material } from './material.js';
import { BRASS, GHOST, IRON, PINE } from './materials.js';
import { around, box, cutDown, inDrawingOrder, pointed, rod, spread, WHOLE } from './part.js';
import type { Part, Span } from './part.js';

/** How many tile edges high rubble is at most, and what is left of a barrier that is cut away. */
const STUMP = 0.2;
const LEAST_HEIGHT = 0.03;
const DAMAGE_STAGES = 3;
/** How deeply damage bites into each fifth of a barrier's top. */
const BITES = [0, 0.55, 1, 0.7, 0.2];
const MOST_KEPT = 2048;

/** How one barrier is to be shown. */
export interface Showing {
  /** In tile edges. */
  height: number;
  variant: number;
  /** Whether it is too small on the screen for more than one box. */
  isDistant: boolean;
  isLowered: boolean;
}

/** What is left of some parts between two places along the edge. */
function between(parts: Part[], [from, to]: Span): Part[] {
  return parts.flatMap((part) => {
    const [start, end] = part.along;
    const along: Span = [Math.max(start, from), Math.min(end, to)];
    const cut = ([first, last]: Span): Span => [
      lerp(first, last, (along[0] - start) / (end - start)),
      lerp(first, last, (along[1] - start) / (end - start)),
    ];
    return along[0] < along[1]
      ? { ...part, along, top: cut(part.top), bottom: cut(part.bottom) }
      : [];
  });
}

const withWayThrough = (parts: Part[]): Part[] => [
  ...between(parts, [-1, 0.17]),
  ...between(parts, [0.83, 2]),
];

function padlock({ half }: BarrierLook, { height, trim }: Build): Part[] {
  const middle = height * 0.45;
  const [foot, shoulder] = around(middle, 0.11 * trim);
  const crown = shoulder + 0.14 * trim;
  return [
    box(BRASS, around(0.5, 0.13), half + 0.07, [foot, shoulder]),
    ...[0.43, 0.57].map((at) => rod(IRON, around(at, 0.018), half + 0.05, [shoulder, crown])),
    rod(IRON, around(0.5, 0.088), half + 0.05, [crown - 0.04 * trim, crown]),
    rod(IRON, around(0.5, 0.018), half + 0.075, around(middle, 0.045 * trim)),
  ];
}

/** Two beams nailed crosswise. */
function bars({ half }: BarrierLook, { height, trim }: Build): Part[] {
  const lean = Math.min(height * 0.16, 0.24);
  return [lean, -lean].map((rise, layer) => {
    const at = (offset: number): Span => around(height * 0.48 + offset, rise);
    const beam = rod(PINE, [0.04, 0.96], half + 0.07 + layer * 0.015, WHOLE);
    return { ...beam, bottom: at(-0.065 * trim), top: at(0.065 * trim) };
  });
}

function debris({ material, half }: BarrierLook, { trim, variant }: Build, count: number): Part[] {
  return spread(count, (at, index) => {
    const random = (salt: number) => hash(index * 8 + salt, variant);
    const size = 0.035 + random(0) * 0.04;
    const across = (index % 2 ? 1 : -1) * (half + 0.04 + random(1) * 0.14);
    const lump = box(material, around(lerp(0.1, 0.9, at), size * 1.2), around(across, size), WHOLE);
    const top = (salt: number) => (0.04 + random(salt) * 0.08) * trim;
    return { ...lump, bottom: [0, 0], top: [top(2), top(3)] };
  });
}

function rubble(look: BarrierLook, build: Build): Part[] {
  const heap = spread(4, (at, index) => {
    const top = STUMP * build.trim * lerp(0.4, 1, hash(index, build.variant + 9));
    return pointed(box(look.material, around(at, 0.125), look.half + 0.02, [0, top]), top * 0.4);
  });
  return [...heap, ...debris(look, build, 6)];
}

function battered(parts: Part[], { height, variant }: Build, stage: number): Part[] {
  const deepest = (height * 0.42 * stage) / DAMAGE_STAGES;
  return parts.flatMap((whole) => {
    const part = { ...whole, material: whole.material.cracked(stage) };
    if (Math.max(...part.top) <= height - deepest) return part;
    return spread(BITES.length, (_, fifth) => {
      const span: Span = [fifth ? fifth / 5 : -1, fifth < 4 ? (fifth + 1) / 5 : 2];
      const bite = BITES[variant % 2 ? fifth : 4 - fifth];
      return cutDown(between([part], span), height - deepest * bite);
    });
  });
}

const thinned = new Map<Material, Material>();

/** One box that stands for the whole barrier. */
function block(barrier: Barrier, { material, half, isAiry }: BarrierLook, height: number): Part {
  const up: Span = [0, isClosed(barrier) ? height : Math.min(height, STUMP)];
  if (!barrier.visible) return box(GHOST, WHOLE, 0.05, up);
  if (isAiry && !thinned.has(material)) thinned.set(material, material.withOpacity(150));
  return box(isAiry ? thinned.get(material)! : material, WHOLE, half, up);
}

function assemble(barrier: Barrier, stage: number, showing: Showing): Part[] {
  const { closure } = barrier;
  const look = LOOKS[barrier.type];
  const height = Math.max(showing.height, LEAST_HEIGHT);
  if (showing.isDistant || !barrier.visible) return [block(barrier, look, height)];
  const trim = Math.min(height / 0.9, 1);
  const build = { height, trim, isOpen: closure === 'open', variant: showing.variant };
  if (isDestroyed(barrier)) return rubble(look, build);

  let parts = look.parts(build);
  if (build.isOpen && !look.opens) parts = withWayThrough(parts);
  if (stage) parts = [...battered(parts, build, stage), ...debris(look, build, stage + 1)];
  if (closure === 'locked') parts.push(...padlock(look, build));
  if (closure === 'barred') parts.push(...bars(look, build));
  return parts;
}

const kept = new Map<string, readonly Part[]>();

/** The boxes of a barrier as it now is. Barriers that look alike share them. */
export function partsOf(barrier: Barrier, showing: Showing): readonly Part[] {
  const { type, closure, visible, damage, strength } = barrier;
  const stage = isDestroyed(barrier)
    ? DAMAGE_STAGES + 1
    : clamp(Math.ceil((damage / strength) * DAMAGE_STAGES), 0, DAMAGE_STAGES);
  const key = [type, closure, visible, stage, ...Object.values(showing)].join();
  if (!kept.has(key)) {
    if (kept.size === MOST_KEPT) kept.clear();
    const parts = assemble(barrier, stage, showing);
    kept.set(key, inDrawingOrder(showing.isLowered ? cutDown(parts, STUMP) : parts));
  }
  return kept.get(key)!;
}
