import { parseArgs } from 'node:util';

/** The files of page/contenders. */
export const MAP_DRAWERS = ['us', 'draw-image', 'phaser-canvas', 'phaser-webgl', 'pixi'];
const CONTENDERS = [...MAP_DRAWERS, 'three'];
const WORLDS = ['hilly', 'spiky', 'wide'];

const usage = (suites) => `Usage: npm run bench -- [suite ...] [options]

Suites: ${suites.join(', ')}. Default: all.

  --only us,pixi    Run only these: ${CONTENDERS.join(', ')}
  --sizes 256,1024  Map sides, in place of each suite's own
  --world spiky     The ground for redraw, turn and pick: ${WORLDS.join(', ')}. Default: hilly
  --rounds 1        Runs of each case; the median is shown. Default: 3
  --seconds 3       Length of each animated run. Default: 1.5
  --pixel-ratio 2   Device pixels to a CSS pixel. Default: 1`;

function among(known, names) {
  const unknown = names.find((name) => !known.includes(name));
  if (unknown !== undefined) throw new Error(`"${unknown}" is not one of ${known.join(', ')}.`);
  return names.length > 0 ? names : known;
}

function positive(text) {
  if (!(Number(text) > 0)) throw new Error(`Expected a number above zero, got "${text}".`);
  return Number(text);
}

/** The command line's choices. Prints the usage and exits when they make no sense. */
export function readOptions(suites) {
  try {
    const { values, positionals } = parseArgs({
      allowPositionals: true,
      options: {
        only: { type: 'string' },
        sizes: { type: 'string' },
        world: { type: 'string', default: 'hilly' },
        rounds: { type: 'string', default: '3' },
        seconds: { type: 'string', default: '1.5' },
        'pixel-ratio': { type: 'string', default: '1' },
        help: { type: 'boolean' },
      },
    });
    if (values.help) {
      console.log(usage(suites));
      process.exit();
    }
    return {
      suites: among(suites, positionals),
      contenders: among(CONTENDERS, values.only?.split(',') ?? []),
      sizes: values.sizes?.split(',').map(positive),
      world: among(WORLDS, [values.world])[0],
      rounds: positive(values.rounds),
      seconds: positive(values.seconds),
      pixelRatio: positive(values['pixel-ratio']),
    };
  } catch (error) {
    console.error(`${error.message}\n\n${usage(suites)}`);
    process.exit(2);
  }
}
