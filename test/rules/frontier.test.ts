import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { Frontier } from '../../src/rules/frontier.js';

describe('Frontier', () => {
  it('gives the lowest priority first, whatever the width of its buckets', () => {
    const widths = fc.constantFrom(0, 0.001, 1, 32, 1e18, Infinity);
    const turns = fc.array(fc.option(fc.double({ min: 0, max: 900, noNaN: true }), { freq: 3 }), {
      size: 'large',
    });
    const property = fc.property(widths, turns, (bucketsAUnit, turns) => {
      const frontier = new Frontier(bucketsAUnit);
      const waiting = [];
      turns.forEach((priority, node) => {
        if (priority === null)
          expect(turns[frontier.pop()]).to.equal(waiting.sort((a, b) => b - a).pop());
        else {
          waiting.push(priority);
          frontier.push(node, priority);
        }
      });
    });
    fc.assert(property, { seed: 1, numRuns: 200 });
  });
});
