/** A ready-made pattern. */
export interface GalleryPattern {
  readonly name: string;
  readonly group: string;
  readonly pattern: string;
}

const GROUPS = {
  Plants: {
    Tufts: '0050200000050200',
    'Tall grass': 'a8a870208a8a0702',
    Flowers: '40a04000040a0400',
    Bushes: '60f06000060f0600',
    Trees: '70f8f87227070f02',
    Pines: '1038107c10fe1000',
    Orchard: '00387c7c38101000',
    Reeds: '20a8f800028a8f00',
    Leaves: '307060000c0e0600',
    Wheat: 'a870a87020202000',
  },
  Water: {
    Calm: '0000780000008700',
    Ripples: '0060900000060900',
    Waves: '001028c70001827c',
    Swell: '003cc300003cc300',
    Current: '3844830038448300',
    Rain: '1020400001020400',
    Bubbles: '6090906006090906',
    Scales: '8181423c181824c3',
  },
  Ground: {
    Specks: '0010000001004000',
    Sand: '8008002200840010',
    Gravel: 'c4c0181940062600',
    Pebbles: '7088887006090600',
    Dunes: '1c22498014004200',
    Hills: '2050880002058800',
    Peaks: '10284c8e1f000000',
    Cracks: '1010e8040c1221c0',
    Furrows: 'ff000000ff000000',
    Snowflakes: '105428c628541000',
  },
  Built: {
    Bricks: 'ff808080ff080808',
    Cobbles: '1c22418080804122',
    Flagstones: 'ff80808080808080',
    Planks: 'ff404c40ff02c202',
    Parquet: 'fa0afa0aafa0afa0',
    Chevrons: '81c3e77e3c180000',
    Shingles: '88888877222222dd',
    Trellis: '8041221408142241',
    Chequers: 'f0f0f0f00f0f0f0f',
    Spiral: 'fe02fa8aba82fe00',
  },
  Shading: {
    Dots: '8000000008000000',
    'Light tint': '8800220088002200',
    'Quarter tint': '8822882288228822',
    'Half tint': 'aa55aa55aa55aa55',
    Hatch: '1122448811224488',
    Stripes: '0f1e3c78f0e1c387',
    Crosses: '40e04000040e0400',
    Mesh: 'ff888888ff888888',
    Zigzag: '8041221408000000',
    Diamonds: '10387cfe7c381000',
  },
};

/** Patterns to start from, each of which joins up with itself on all four sides. */
export const PATTERN_GALLERY: readonly GalleryPattern[] = Object.entries(GROUPS).flatMap(
  ([group, patterns]) =>
    Object.entries(patterns).map(([name, pattern]) => ({ name, group, pattern })),
);
