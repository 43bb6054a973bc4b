import { isClosed, type Barrier } from '../model/barrier.js';
import { check, checkAmount, checkChoice } from '../model/check.js';
import { fitsGap } from './mover.js';

/** Something that spreads or flies, with the measure by which barriers sort it. */
export type Agent =
  | { readonly type: 'energy'; /** Hertz. */ readonly frequency: number }
  | { readonly type: 'pressure'; /** Pascals. */ readonly pressure: number }
  | { readonly type: 'missile' | 'flyer'; /** Metres. */ readonly size: number }
  | { readonly type: 'fluid'; /** Kilograms to a cubic metre. */ readonly density: number }
  | { readonly type: 'magic' | 'fire' };

/** The agents that can be given by name. */
export const AGENTS = {
  light: { type: 'energy', frequency: 5.5e14 },
  heat: { type: 'energy', frequency: 3e13 },
  radar: { type: 'energy', frequency: 1e10 },
  sound: { type: 'pressure', pressure: 0.02 },
  blast: { type: 'pressure', pressure: 5e4 },
  arrow: { type: 'missile', size: 0.02 },
  bird: { type: 'flyer', size: 0.15 },
  magic: { type: 'magic' },
  water: { type: 'fluid', density: 1000 },
  fire: { type: 'fire' },
} as const satisfies Record<string, Agent>;

export type AgentName = keyof typeof AGENTS;

const MEASURES = {
  energy: 'frequency',
  pressure: 'pressure',
  missile: 'size',
  flyer: 'size',
  fluid: 'density',
  magic: null,
  fire: null,
};

export function readAgent(agent: Agent | AgentName): Agent {
  if (typeof agent === 'string') {
    return AGENTS[checkChoice('agent', agent, Object.keys(AGENTS) as AgentName[])];
  }
  const types = Object.keys(MEASURES);
  check(types.includes(agent?.type), `an agent whose type is one of ${types.join(', ')}`, agent);
  const measure = MEASURES[agent.type];
  if (measure) checkAmount(measure, Reflect.get(agent, measure));
  return agent;
}

/** The share of an agent, from 0 to 1, that gets through one barrier. */
export function shareThrough(barrier: Barrier, agent: Agent): number {
  if (!isClosed(barrier)) return 1;
  const { permeability } = barrier;
  switch (agent.type) {
    case 'energy': {
      const { bands, attenuation } = permeability.energy;
      const passes = bands.some((band) => agent.frequency >= band[0] && agent.frequency <= band[1]);
      return passes ? 1 - attenuation : 0;
    }
    case 'pressure': {
      const { min, max } = permeability.pressure;
      return +(agent.pressure >= min && agent.pressure <= max);
    }
    case 'missile':
    case 'flyer':
      return +fitsGap(agent.size, permeability[agent.type].maxSize);
    case 'fluid':
      return agent.density <= permeability.fluid.density ? permeability.fluid.flowRate : 0;
    default:
      return 1 - permeability[agent.type].attenuation;
  }
}
