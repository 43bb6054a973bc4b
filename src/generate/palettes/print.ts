import type { PaletteData } from '../../model/palette.js';
import type { Look } from '../../model/terrain-entry.js';
import { restyle } from './restyle.js';

const ink = (pattern: string): Look => ({ pattern, foreground: '#000000', background: '#ffffff' });

/** The default terrains in black ink on white paper. */
export const PRINT: PaletteData = {
  name: 'Print',
  description: 'Black ink on white paper, for a printer or a photocopier.',
  rock: '#707070',
  // From afar only the share of ink shows, so terrains that often meet differ in it.
  entries: restyle(
    {
      grass: ink('0000281000000000'),
      meadow: ink('0040000000040000'),
      pasture: ink('0050200000050200'),
      scrub: ink('0040a04000040a04'),
      woodland: ink('0038444438101000'),
      forest: ink('00387c7c38101000'),
      conifers: ink('1038107c10fe1000'),
      heath: ink('00a80000008a0000'),
      tundra: ink('8000080020000200'),
      marsh: ink('20a8f800028a8f00'),
      sand: ink('0000001000000000'),
      dunes: ink('1c22498014004200'),
      shingle: ink('c4c0181940062600'),
      earth: ink('8008002200840010'),
      mud: ink('00fb00df00fb00df'),
      scree: ink('2062000c84003110'),
      rock: ink('1122448811224488'),
      basalt: ink('c183070e1c3870e0'),
      snow: ink('0000000000000000'),
      ice: ink('1020400001020400'),
      // As on an engraving, lines crowd the coast and the open sea is left as paper.
      ocean: ink('0060900000000000'),
      deepSea: ink('0000780000008700'),
      sea: ink('00fe000000ef0000'),
      shallows: ink('ff00ff0000ff0000'),
      lagoon: ink('ff00ff00ff00ff00'),
      river: ink('c7bb7cffc7bb7cff'),
      lake: ink('ff000000ff000000'),
      field: ink('8888888888888888'),
      wheat: ink('a870a87020202000'),
      orchard: ink('0066660000666600'),
      track: ink('aa55aa55aa55aa55'),
      road: ink('ffffffffffffffff'),
      paving: ink('ff808080ff080808'),
      planks: ink('ff404c40ff02c202'),
      lava: ink('dd3dbac7dbbc7bb7'),
    },
    ink,
  ),
};
