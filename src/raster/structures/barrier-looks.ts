import type { BarrierType } from '../../model/barrier-types.js';
import { clamp, hash } from '../../model/math.js';
import type { Material } from './material.js';
import * as made from './materials.js';
import { around, box, pointed, rod, spread, WHOLE, type Part, type Span } from './part.js';

/** What a barrier's parts depend on. Lengths are in tile edges. */
export interface Build {
  height: number;
  /** 1, or less on a low barrier, whose trimmings must shrink with it. */
  trim: number;
  isOpen: boolean;
  /** A small number that makes neighbours differ. */
  variant: number;
}

export interface BarrierLook {
  /** What it seems to be made of from afar, and what its rubble is. */
  material: Material;
  /** Half the thickness of its body. */
  half: number;
  /** Whether it is mostly gaps. */
  isAiry?: boolean;
  /** Whether `parts` shows it open. Any other look just has a way through its middle. */
  opens?: boolean;
  parts(build: Build): Part[];
}

const ends = (width: number): Span[] => [
  [0, width],
  [1 - width, 1],
];

function coped(body: Material, coping: Material, half: number): BarrierLook {
  const parts = ({ height, trim }: Build) => [
    box(body, WHOLE, half, [0, height - 0.08 * trim]),
    box(coping, WHOLE, half + 0.02, [height - 0.08 * trim, height]),
  ];
  return { material: body, half, parts };
}

/** A wall with a hole in it. */
function pierced(body: Material, half: number, height: number, jamb: number, [sill, head]: Span) {
  const between: Span = [jamb, 1 - jamb];
  return [
    ...ends(jamb).map((along) => box(body, along, half, [0, height])),
    box(body, between, half, [0, sill]),
    box(body, between, half, [head, height], 'overhead'),
  ];
}

/** A door's leaf with its two iron straps. */
function leaf(wood: Material, along: Span, across: Span, height: number): Part[] {
  const proud = ([from, to]: Span): Span => [from - 0.008, to + 0.008];
  const strap = (at: number) => around(height * at, Math.min(height * 0.04, 0.035));
  return [
    box(wood, along, across, [0.02 * height, height]),
    ...[0.2, 0.8].map((at) => rod(made.IRON, proud(along), proud(across), strap(at))),
  ];
}

const posts = (material: Material, half: number, height: number) =>
  [0, 1].map((at) => rod(material, around(at, half), half, [0, height]));

const battlement = ({ height }: Build) => [
  box(made.SANDSTONE, WHOLE, 0.12, [0, height - Math.min(height * 0.42, 0.36)]),
  ...spread(2, (at) =>
    box(made.SANDSTONE, around(at, 0.15), 0.12, [height - Math.min(height * 0.42, 0.36), height]),
  ),
];

const palisade = ({ height, trim, variant }: Build) => [
  ...spread(4, (at, log) => {
    const top = height - hash(log, variant) * 0.1 * trim;
    return pointed(box(made.LOGS, around(at, 0.125), 0.055, [0, top]), 0.24 * trim);
  }),
  ...[0.22, 0.66].map((at) => rod(made.BEAM, WHOLE, 0.07, around(height * at, 0.03 * trim))),
];

const fence = ({ height, trim }: Build) => [
  ...[0.28, 0.66].map((at) => rod(made.RAIL, WHOLE, 0.016, around(height * at, 0.04 * trim))),
  ...spread(3, (at) => rod(made.PINE, around(0.125 + at * 0.75, 0.055), 0.022, [0, height * 0.9])),
  ...posts(made.PINE, 0.045, height),
];

const railing = ({ height, trim }: Build) => [
  box(made.COPING, WHOLE, 0.06, [0, 0.1 * trim]),
  ...spread(5, (at) => rod(made.IRON, around(1 / 12 + at / 1.2, 0.01), 0.01, [0.1 * trim, height])),
  rod(made.IRON, WHOLE, 0.02, around(height * 0.84, 0.02 * trim)),
  ...posts(made.IRON, 0.026, height),
];

const hedge = ({ height, trim, variant }: Build) => [
  box(made.LEAVES, WHOLE, 0.16, [0, height - 0.13 * trim]),
  ...spread(3, (at, tuft) => {
    const top = height - hash(tuft, variant) * 0.06 * trim;
    const across = around((hash(variant, tuft + 5) - 0.5) * 0.06, 0.115);
    return pointed(
      box(made.LEAVES, around(at, 1 / 6), across, [height - 0.13 * trim, top]),
      0.06 * trim,
    );
  }),
];

function door({ height, trim, isOpen }: Build): Part[] {
  const head = height - 0.12 * trim;
  return [
    ...pierced(made.BEAM, 0.08, height, 0.11, [0.03 * trim, head]),
    ...(isOpen
      ? leaf(made.OAK, [0.11, 0.17], [0.03, 0.72], head)
      : leaf(made.OAK, [0.11, 0.89], around(0, 0.03), head)),
    ...(isOpen ? [] : [rod(made.IRON, around(0.78, 0.025), 0.06, around(head / 2, 0.03 * trim))]),
  ];
}

function gate({ height, trim, isOpen }: Build): Part[] {
  const top = height - 0.22 * trim;
  const shut = (along: Span, outer: number) => {
    const [boards, ...straps] = leaf(made.TARRED, along, around(0, 0.035), top);
    const arched: Span = outer ? [top + 0.16 * trim, top] : [top, top + 0.16 * trim];
    return [{ ...boards, top: arched }, ...straps];
  };
  return [
    ...ends(0.12).flatMap((along) => [
      box(made.STONE, along, 0.13, [0, height - 0.07 * trim]),
      box(made.COPING, along, 0.15, [height - 0.07 * trim, height]),
    ]),
    box(made.COPING, [0.12, 0.88], 0.1, [0, 0.02 * trim]),
    ...(isOpen
      ? [0.15, 0.85].flatMap((at) => leaf(made.TARRED, around(at, 0.03), [0.1, 0.48], top))
      : [...shut([0.12, 0.495], 0), ...shut([0.505, 0.88], 1)]),
  ];
}

function portcullis({ height, trim, isOpen }: Build): Part[] {
  const head = height - 0.28 * trim;
  const foot = isOpen ? head * 0.84 : 0.03 * trim;
  const rungs = clamp(Math.round((head - foot) / 0.24), 1, 16);
  const grille = [
    ...spread(4, (at) => rod(made.IRON, around(0.1 + at * 0.8, 0.017), 0.02, [foot, head])),
    ...spread(rungs, (at) =>
      rod(made.IRON, [0.12, 0.88], 0.014, around(foot + (head - foot) * at, 0.018 * trim)),
    ),
  ];
  return [...pierced(made.STONE, 0.12, height, 0.12, [0.03 * trim, head]), ...grille];
}

function window({ height, trim, isOpen }: Build): Part[] {
  const [sill, head, eaves] = [height * 0.33, height * 0.76, height - 0.08 * trim];
  const light: Span = [0.2, 0.8];
  const shutters = [0.17, 0.83].map((at) =>
    box(made.OAK, around(at, 0.02), [0.08, 0.38], [sill, head]),
  );
  const glazingBars = [
    rod(made.BEAM, around(0.5, 0.018), 0.018, [sill, head]),
    rod(made.BEAM, light, 0.018, around(sill + (head - sill) * 0.68, 0.02 * trim)),
  ];
  return [
    ...pierced(made.PLASTER, 0.08, eaves, 0.2, [sill - 0.06 * trim, head]),
    box(made.BEAM, [0.16, 0.84], 0.11, [sill - 0.06 * trim, sill]),
    box(made.BEAM, [0.16, 0.84], 0.09, [head, head + 0.07 * trim], 'overhead'),
    ...ends(0.2).map((along) => box(made.ROOF_TILE, along, 0.1, [eaves, height])),
    box(made.ROOF_TILE, light, 0.1, [eaves, height], 'overhead'),
    ...(isOpen ? shutters : glazingBars),
  ];
}

/** Thin round the slit and thick beside it, so that the slit can be seen through from an angle. */
const arrowSlit = ({ height }: Build) => [
  ...pierced(made.SLATE, 0.025, height, 0.44, [height * 0.3, height * 0.72]),
  ...pierced(made.SLATE, 0.12, height, 0.27, [height * 0.26, height * 0.76]),
];

function curtain({ height, trim, isOpen }: Build): Part[] {
  const hang: Span = [0.05 * height, height - 0.09 * trim];
  return [
    ...(isOpen ? ends(0.17) : [WHOLE]).map((along) =>
      box(made.CLOTH, along, isOpen ? 0.05 : 0.025, hang),
    ),
    rod(made.BRASS, WHOLE, 0.014, [hang[1], hang[1] + 0.045 * trim]),
    ...posts(made.BEAM, 0.03, height),
  ];
}

function forceField({ height, trim, isOpen }: Build): Part[] {
  const beam = (at: number) => rod(made.GLOW, WHOLE, 0.016, around(height * at, 0.02 * trim));
  return [
    box(made.IRON, WHOLE, 0.05, [0, 0.04 * trim]),
    ...posts(made.IRON, 0.04, height),
    ...(isOpen ? [] : [0.25, 0.5, 0.75, 0.97].map(beam)),
    ...(isOpen ? [] : [box(made.FIELD, WHOLE, 0.01, [0.04 * trim, height * 0.97], 'sheer')]),
  ];
}

export const LOOKS: Record<BarrierType, BarrierLook> = {
  wall: coped(made.PLASTER, made.ROOF_TILE, 0.08),
  'stone-wall': coped(made.STONE, made.COPING, 0.12),
  'brick-wall': coped(made.BRICK, made.COPING, 0.08),
  battlement: { material: made.SANDSTONE, half: 0.12, parts: battlement },
  palisade: { material: made.LOGS, half: 0.06, parts: palisade },
  fence: { material: made.PINE, half: 0.03, isAiry: true, parts: fence },
  railing: { material: made.IRON, half: 0.03, isAiry: true, parts: railing },
  hedge: { material: made.LEAVES, half: 0.16, parts: hedge },
  door: { material: made.OAK, half: 0.04, opens: true, parts: door },
  gate: { material: made.TARRED, half: 0.04, opens: true, parts: gate },
  portcullis: { material: made.IRON, half: 0.03, isAiry: true, opens: true, parts: portcullis },
  window: { material: made.PLASTER, half: 0.08, opens: true, parts: window },
  'arrow-slit': { material: made.SLATE, half: 0.12, parts: arrowSlit },
  curtain: { material: made.CLOTH, half: 0.03, opens: true, parts: curtain },
  'force-field': { material: made.GLOW, half: 0.03, isAiry: true, opens: true, parts: forceField },
};
