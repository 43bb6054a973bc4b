import type { PaletteData } from '../../model/palette.js';
import { restyle, type Look } from './restyle.js';

const ink = (pattern: string, foreground: string, background: string): Look => ({
  pattern,
  foreground,
  background,
});

/** The default terrains as on an old hand-tinted chart. */
export const PARCHMENT: PaletteData = {
  name: 'Parchment',
  description: 'Sepia ink and faded washes on old paper.',
  rock: '#a5835a',
  entries: restyle(
    {
      grass: ink('0050200000000000', '#b39f69', '#e3d3a2'),
      meadow: ink('0040000000040000', '#bd8d63', '#e9daac'),
      pasture: ink('0050200000050200', '#a99962', '#d9cc98'),
      scrub: ink('0060600000060000', '#a08a55', '#dbc894'),
      woodland: ink('0038444438101000', '#8a7d4a', '#cdc28b'),
      forest: ink('00387c7c38101000', '#7a7343', '#bdb67f'),
      conifers: ink('1038107c10fe1000', '#66683f', '#b2b07e'),
      heath: ink('00a0400000000400', '#9e7a5a', '#d8c096'),
      tundra: ink('8000080020000200', '#a8946e', '#ddcda8'),
      marsh: ink('20a8f800028a8f00', '#85895f', '#cbc99d'),
      sand: ink('8008002200840010', '#d2b67f', '#f3e5bd'),
      dunes: ink('1c22498014004200', '#c4a064', '#eddaa8'),
      shingle: ink('c4c0181940062600', '#b8a079', '#e6d7b3'),
      earth: ink('8800220088002200', '#a37d50', '#d8bd8e'),
      mud: ink('0000780000008700', '#86633f', '#c4a577'),
      scree: ink('2062000c84003110', '#a0835c', '#d7c19a'),
      rock: ink('10284c8e1f000000', '#8c6b46', '#d0b78d'),
      basalt: ink('1122448811224488', '#694c33', '#b2966f'),
      snow: ink('0010000001000000', '#d5c6a5', '#f9f1dc'),
      ice: ink('1020400001020400', '#bcc5b3', '#eeeed9'),
      ocean: ink('0060900000000000', '#86a096', '#a1b5a5'),
      deepSea: ink('0060900000060900', '#90a89c', '#a9bbaa'),
      sea: ink('0000780000008700', '#94ac9f', '#b4c3af'),
      shallows: ink('00fe000000ef0000', '#9db3a3', '#c3ceb6'),
      lagoon: ink('ff000000ff000000', '#a9bba7', '#d5dabe'),
      river: ink('3844830038448300', '#6f918c', '#a3baab'),
      lake: ink('ff000000ff000000', '#88a59b', '#b1c3b0'),
      field: ink('ff000000ff000000', '#b18d5a', '#e0c996'),
      wheat: ink('a870a87020202000', '#be9a4f', '#ead49a'),
      orchard: ink('0066660000666600', '#968c53', '#dcd09d'),
      track: ink('8800220088002200', '#a5683f', '#dfbd8c'),
      road: ink('ff888888ff222222', '#96502f', '#cb9467'),
      paving: ink('ff808080ff080808', '#ab8a62', '#e8d6b0'),
      planks: ink('ff404c40ff02c202', '#8b633b', '#d0ae7a'),
      lava: ink('22c2453824438448', '#e0a468', '#9c4429'),
    },
    (pattern) => ink(pattern, '#8c6b46', '#e9daac'),
  ),
};
