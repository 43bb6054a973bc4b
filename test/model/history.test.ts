import { expect } from '@open-wc/testing';
import { History } from '../../src/model/history.js';

/** A value that records every change to itself, as a subscriber would. */
function tracked(options) {
  const box = {
    value: 0,
    history: new History((value) => box.set(value), options),
    set(to, mergeKey) {
      box.history.record({ from: box.value, to, mergeKey, label: `Set ${to}` });
      box.value = to;
    },
    undoAll() {
      const values = [];
      while (box.history.undo()) values.push(box.value);
      return values;
    },
  };
  return box;
}

describe('History', () => {
  it('undoes and redoes in order', () => {
    const box = tracked();
    [1, 2, 3].forEach((value) => box.set(value));
    expect(box.history.nextUndo.label).to.equal('Set 3');
    expect(box.history.redo()).to.be.false;
    expect(box.undoAll()).to.eql([2, 1, 0]);
    expect(box.history.redo() && box.history.redo()).to.be.true;
    expect(box.value).to.equal(2);
  });

  it('drops what was undone at a real step, but not at one that changes nothing', () => {
    const box = tracked();
    box.set(1);
    box.history.undo();
    box.set(0);
    expect(box.history.nextRedo.to).to.equal(1);
    box.set(5);
    expect(box.history.nextRedo).to.be.undefined;
  });

  it('forgets the oldest steps past its limit, and all when cleared', () => {
    const box = tracked({ limit: 2 });
    [1, 2, 3, 4].forEach((value) => box.set(value));
    expect(box.undoAll()).to.eql([3, 2]);
    box.history.redo();
    box.history.clear();
    expect(box.history.undo() || box.history.redo()).to.be.false;
  });

  it('merges steps until the key changes or the merge is ended', () => {
    const box = tracked();
    [1, 2, 3].forEach((value) => box.set(value, 'drag'));
    box.history.endMerge();
    [4, 5].forEach((value) => box.set(value, 'drag'));
    box.set(6, 'typing');
    expect(box.undoAll()).to.eql([5, 3, 0]);
    box.history.redo();
    expect(box.value).to.equal(3);
  });

  it('does not merge across an undo', () => {
    const box = tracked();
    box.set(1);
    box.set(2, 'drag');
    box.history.undo();
    box.set(3, 'drag');
    expect(box.undoAll()).to.eql([1, 0]);
  });

  it('keeps nothing of a drag that returns to its start', () => {
    const box = tracked();
    box.set(1);
    [2, 1].forEach((value) => box.set(value, 'drag'));
    expect(box.history.nextUndo.label).to.equal('Set 1');
    box.set(7, 'drag');
    expect(box.undoAll()).to.eql([1, 0]);
  });

  it('keeps a step that could not be undone', () => {
    const history = new History(() => expect.fail('refused'));
    history.record({ from: 0, to: 1 });
    expect(() => history.undo()).to.throw('refused');
    expect(history.nextUndo.to).to.equal(1);
  });
});
