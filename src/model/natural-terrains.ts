import type { PaletteData } from './palette.js';

type Row = [
  name: string,
  pattern: string,
  foreground: string,
  background: string,
  cost: number,
  aliases: string,
];

const IMPASSABLE = Infinity;

const entry = (
  [name, pattern, foreground, background, movementCost, aliases]: Row,
  water: boolean,
) => ({ name, aliases: aliases.split(', '), pattern, foreground, background, water, movementCost });
const land = (...row: Row) => entry(row, false);
const water = (...row: Row) => entry(row, true);

// Maps store these positions, so new terrains go at the end.
const TERRAINS = {
  grass: land('Grass', '0050200000050200', '#6a9f45', '#7fb352', 1, 'plain, lawn'),
  meadow: land('Meadow', '0040000400200002', '#d9df8e', '#8fbb58', 1, 'flowers'),
  pasture: land('Pasture', '4044041011014008', '#5c9140', '#70a64c', 1, 'tall grass'),
  scrub: land('Scrub', '00606002000c8c00', '#6c8c45', '#98ad60', 1.5, 'bush'),
  woodland: land('Woodland', '60f0f0660f0f0600', '#427e3b', '#629a48', 2, 'trees, grove'),
  forest: land('Forest', '70faf8760f4f0620', '#48863f', '#2f6635', 3, 'woods'),
  conifers: land('Conifers', '2070f82002078f02', '#25573c', '#3f7649', 3, 'pine, taiga'),
  heath: land('Heath', '00606002000c8c00', '#847c60', '#93a063', 1.5, 'moor'),
  tundra: land('Tundra', '8008002200840010', '#84876a', '#a3a57e', 1.5, 'alpine'),
  marsh: land('Marsh', '005050f80005058f', '#4b7d52', '#6c9c6b', 4, 'swamp, bog'),
  sand: land('Sand', '8008002200840010', '#d8c28a', '#ecdba6', 1.5, 'beach'),
  dunes: land('Dunes', '00c3241800c32418', '#cdb070', '#dfc788', 2, 'desert'),
  shingle: land('Shingle', 'c4c0181940062600', '#a39c8a', '#c2baa3', 1.5, 'pebbles, gravel'),
  earth: land('Earth', '8008002200840010', '#8a6b48', '#a4835a', 1, 'dirt, soil'),
  mud: land('Mud', '00703000060e0080', '#5f4a36', '#786046', 3, 'clay'),
  scree: land('Scree', '2062000c84003110', '#8a8377', '#a8a193', 3, 'rubble'),
  rock: land('Rock', '80433c2040821d10', '#79736d', '#948d84', 4, 'stone, mountain'),
  basalt: land('Basalt', '80433c2040821d10', '#4f4d52', '#67646a', 4, 'dark rock'),
  snow: land('Snow', '0010000001004000', '#d8e3ee', '#f3f6f9', 3, 'peak'),
  ice: land('Ice', '0204080020400000', '#f0f9fc', '#c8e3ef', 2, 'glacier'),
  ocean: water('Ocean', '0000700000008700', '#2a6699', '#215a8e', IMPASSABLE, 'deep water'),
  deepSea: water('Deep sea', '0000700000008700', '#3176a7', '#27699c', IMPASSABLE, 'offshore'),
  sea: water('Sea', '0060900000060900', '#3f8ab6', '#2f7bab', IMPASSABLE, 'water'),
  shallows: water('Shallows', '0060900000060900', '#58a7c6', '#3f95bb', IMPASSABLE, 'coast'),
  lagoon: water('Lagoon', '0030000003001000', '#86cdd3', '#5fb7c6', 4, 'reef, ford'),
  river: water('River', '4044040400202101', '#7cc0dc', '#4c9fca', 6, 'stream'),
  lake: water('Lake', '0030000003001000', '#62a9cb', '#418fba', IMPASSABLE, 'pond'),
  field: land('Field', 'ff000000ff000000', '#85633f', '#a17c4f', 1.5, 'farmland, ploughed'),
  wheat: land('Wheat', 'cc44cc88cc44cc88', '#cba94c', '#e0c366', 1.5, 'crops'),
  orchard: land('Orchard', '0066660000666600', '#4f8a3d', '#92b95e', 1.5, 'vineyard'),
  track: land('Track', 'c4c0181940062600', '#b39b70', '#c6b084', 0.75, 'path, trail'),
  road: land('Road', 'ff888888ff222222', '#8b8883', '#aaa69f', 0.5, 'cobbles, street'),
  paving: land('Paving', 'ff808080ff080808', '#b3aa98', '#d1c9b8', 0.5, 'floor, flagstones'),
  planks: land('Planks', 'ff20ff02ff80ff08', '#94693e', '#b08250', 0.75, 'deck, wood'),
  lava: land('Lava', '22c2453824438448', '#f79a2b', '#7a2a1c', IMPASSABLE, 'magma'),
};

/** The index of each terrain in the default table, such as `Terrain.forest`. */
export const Terrain = Object.fromEntries(
  Object.keys(TERRAINS).map((key, index) => [key, index]),
) as Readonly<Record<keyof typeof TERRAINS, number>>;

/** The default table. */
export const NATURAL: PaletteData = {
  name: 'Natural',
  description: 'Land and water in summer colours.',
  entries: Object.values(TERRAINS),
};
