import { AGENTS, type Agent } from '../../components/index.js';

/** One of the seven agents, as the story offers it. */
export interface Source {
  name: string;
  color: string;
  /** What to try with it. */
  hint: string;
  /** Examples, from least to most. The story starts on the one called `usual`. */
  examples: Record<string, Agent>;
  usual: string;
}

const sized = (type: 'missile' | 'flyer', sizes: Record<string, number>) =>
  Object.fromEntries(
    Object.entries(sizes).map(([name, size]) => [`${name}, ${size * 100} cm`, { type, size }]),
  );

export const SOURCES: Source[] = [
  {
    name: 'Energy',
    color: '#ffd27a',
    hint: 'Radar sees through wood. The force field passes light, but no heat.',
    examples: {
      'Radar, 10 GHz': AGENTS.radar,
      'Heat, 30 THz': AGENTS.heat,
      'Light, 550 THz': AGENTS.light,
      'Ultraviolet, 1 PHz': { type: 'energy', frequency: 1e15 },
    },
    usual: 'Light',
  },
  {
    name: 'Pressure',
    color: '#7ef0d0',
    hint: 'A shout carries through a door. Only masonry stops a blast.',
    examples: {
      'Whisper, 0.001 Pa': { type: 'pressure', pressure: 0.001 },
      'Talk, 0.02 Pa': AGENTS.sound,
      'Shout, 1 Pa': { type: 'pressure', pressure: 1 },
      'Blast, 50 kPa': AGENTS.blast,
    },
    usual: 'Talk',
  },
  {
    name: 'Missiles',
    color: '#ff9fb0',
    hint: 'An arrow finds the slit. A boulder needs an open door.',
    examples: sized('missile', { Arrow: 0.02, Stone: 0.1, Cannonball: 0.18, Boulder: 0.8 }),
    usual: 'Arrow',
  },
  {
    name: 'Flyers',
    color: '#b8f26a',
    hint: 'Each bird needs a gap as wide as itself.',
    examples: sized('flyer', { Bee: 0.01, Sparrow: 0.15, Owl: 0.5, Eagle: 2 }),
    usual: 'Sparrow',
  },
  {
    name: 'Magic',
    color: '#cf9bff',
    hint: 'Wood and iron weaken a spell. Stand outside, and cast through two sides.',
    examples: { Spell: AGENTS.magic },
    usual: 'Spell',
  },
  {
    name: 'Fluid',
    color: '#5cc4ff',
    hint: 'Water seeps under a door, and pours through a fence.',
    examples: {
      'Water, 1,000 kg/m³': AGENTS.water,
      'Lava, 2,700 kg/m³': { type: 'fluid', density: 2700 },
    },
    usual: 'Water',
  },
  {
    name: 'Fire',
    color: '#ff8438',
    hint: 'A hedge hardly slows it. A door holds most of it back.',
    examples: { Flames: AGENTS.fire },
    usual: 'Flames',
  },
];
