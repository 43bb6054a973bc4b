import type { PaletteData } from '../../model/palette.js';
import { restyle, type Look } from './restyle.js';

const ink = (pattern: string): Look => ({ pattern, foreground: '#000000', background: '#ffffff' });

/** The default terrains in black ink on white paper. */
export const PRINT: PaletteData = {
  name: 'Print',
  description: 'Black ink on white paper, for a printer or a photocopier.',
  rock: '#8c8c8c',
  // From afar only the share of ink shows, so terrains that often meet differ in it.
  entries: restyle(
    {
      grass: ink('0050200000050200'),
      meadow: ink('0040a04000000000'),
      pasture: ink('0050502000050502'),
      scrub: ink('40e04000060f0600'),
      woodland: ink('00387c7c38101000'),
      forest: ink('70f87020078f0702'),
      conifers: ink('1038387c7cfefe10'),
      heath: ink('8822882288228822'),
      tundra: ink('8800220088002200'),
      marsh: ink('20a8f800028a8f00'),
      sand: ink('8000000008000000'),
      dunes: ink('1c22498014004200'),
      shingle: ink('c4c0181940062600'),
      earth: ink('8008002200840010'),
      mud: ink('00fb00df00fb00df'),
      scree: ink('2062000c84003110'),
      rock: ink('c183070e1c3870e0'),
      basalt: ink('77eeddbb77eeddbb'),
      snow: ink('0000000000000000'),
      ice: ink('1020400001020400'),
      ocean: ink('ff9f6fffffffffff'),
      deepSea: ink('ff9f6ffffff9f6ff'),
      sea: ink('ffff00ffffff00ff'),
      shallows: ink('ffff00ff00ffff00'),
      lagoon: ink('ff00ff00ff00ff00'),
      river: ink('c7bb7cffc7bb7cff'),
      lake: ink('ffff87ffffff78ff'),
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
