import type { PaletteData } from '../../model/palette.js';
import type { Look } from '../../model/terrain-entry.js';
import { restyle } from './restyle.js';

const ink = (pattern: string, foreground: string, background: string): Look => ({
  pattern,
  foreground,
  background,
});

/** The default terrains as on an old hand-tinted chart. */
export const PARCHMENT: PaletteData = {
  name: 'Parchment',
  description: 'Sepia ink and faded washes on old paper.',
  rock: '#b48d5c',
  entries: restyle(
    {
      grass: ink('0050200000000000', '#ac935a', '#ebdbab'),
      meadow: ink('0040000000040000', '#bd8558', '#f2e2b6'),
      pasture: ink('0050200000050200', '#a2925a', '#e2d4a1'),
      scrub: ink('0060600000060000', '#a08650', '#e5d19c'),
      woodland: ink('0038444438101000', '#84733f', '#d9cd94'),
      forest: ink('00387c7c38101000', '#776c39', '#ccc388'),
      conifers: ink('1038107c10fe1000', '#62633a', '#c2bd86'),
      heath: ink('00a0400000000400', '#9e7250', '#e4cb9f'),
      tundra: ink('8000080020000200', '#a8906a', '#e8d6af'),
      marsh: ink('20a8f800028a8f00', '#85895f', '#cbc99d'),
      sand: ink('8008002200840010', '#d6b77c', '#f9ecc6'),
      dunes: ink('1c22498014004200', '#c4a064', '#eddaa8'),
      shingle: ink('c4c0181940062600', '#b8a079', '#e6d7b3'),
      earth: ink('8800220088002200', '#a37d50', '#d8bd8e'),
      mud: ink('0000780000008700', '#86633f', '#c4a577'),
      scree: ink('2062000c84003110', '#a5855a', '#e3cca2'),
      rock: ink('10284c8e1f000000', '#8c6740', '#dec497'),
      basalt: ink('1122448811224488', '#694c33', '#b2966f'),
      snow: ink('0010000001000000', '#d5c6a5', '#f9f1dc'),
      ice: ink('1020400001020400', '#bcc5b3', '#eeeed9'),
      // The wash is strongest along the coast, and fades into the paper.
      ocean: ink('0060900000000000', '#b4bb9f', '#d9d8b8'),
      deepSea: ink('0060900000060900', '#a9b89f', '#cdd3b6'),
      sea: ink('0000780000008700', '#93ab9a', '#bbc9b1'),
      shallows: ink('00fe000000ef0000', '#7d9e94', '#a6bdab'),
      lagoon: ink('ff000000ff000000', '#5f8886', '#8cada3'),
      river: ink('3844830038448300', '#567f80', '#8cada3'),
      lake: ink('00ff000000ff0000', '#6f9791', '#9fb9aa'),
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
