import { html, render } from 'lit';
import type { Point } from '../components/index.js';
import type { Story } from './app/story.js';
import { mapsOn } from './parts/maps.js';
import { readout } from './parts/readout.js';
import { makeWarehouse, nextLevel, RACKS } from './warehouse/racks.js';

const UPDATES_A_SECOND = 500;
const TICKS_A_SECOND = 20;
/** A rack at or below this per cent needs restocking. */
const LOW = 15;

export const warehouse: Story = {
  title: 'Warehouse',
  summary:
    '5,000 racks, coloured and raised by how full they are, with 500 updates a second. Drag a rectangle to sum some up, and move the view with the small map.',
  keywords: 'dashboard live data layer color-by height-by legend selection tooltip minimap bars',
  html: `
    <iso-map color-by="fill" height-by="fill" selection-mode="rectangle" tooltip controls
      gesture-handling="greedy" exaggeration="0.2" alt="The racks of a warehouse, by fill level">
      <iso-minimap></iso-minimap>
    </iso-map>`,
  script: `
    const view = document.querySelector('iso-map');
    view.map = new IsoMapElements.TileMap({ width: 100, height: 50 });
    view.map.data.set('fill', [], { label: 'Fill level', unit: '%', domain: [0, 100] });
    const below = (limit) => Math.floor(Math.random() * limit);
    setInterval(() => {
      for (let i = 0; i < 25; i++) view.map.data.setValue('fill', below(100), below(50), below(101));
    }, 50);
    view.addEventListener('selection-change', () => console.log([...view.selection]));`,

  setup({ stage, notes, signal }) {
    const [view] = mapsOn(stage);
    const map = (view.map = makeWarehouse());
    const levelAt = ({ x, y }: Point) => map.data.valueAt('fill', x, y);
    let isRunning = !matchMedia('(prefers-reduced-motion: reduce)').matches;

    const toggleBars = () => {
      if (view.heightBy) view.removeAttribute('height-by');
      else view.setAttribute('height-by', 'fill');
    };
    const selectLow = () => (view.selection = RACKS.filter((rack) => levelAt(rack) <= LOW));
    const restock = () => {
      for (const tile of view.selection) {
        if (!Number.isNaN(levelAt(tile))) map.data.setValue('fill', tile.x, tile.y, 100);
      }
    };

    const show = () => {
      const chosen = view.selection.size > 0;
      const levels = Array.from(chosen ? view.selection : RACKS, levelAt).filter(Number.isFinite);
      const total = levels.reduce((sum, level) => sum + level, 0);
      const figures = {
        [chosen ? 'Racks selected' : 'Racks']: levels.length.toLocaleString('en'),
        'Mean fill': levels.length ? `${(total / levels.length).toFixed(1)}%` : undefined,
        'Running low': levels.filter((level) => level <= LOW).length.toLocaleString('en'),
      };
      render(
        html`
          ${readout(figures)}
          <div class="toolbar" @click=${show}>
            <button @click=${() => (isRunning = !isRunning)}>
              ${isRunning ? 'Pause' : 'Resume'}
            </button>
            <button @click=${toggleBars}>${view.heightBy ? 'Lay flat' : 'Raise bars'}</button>
            <button @click=${selectLow}>Select those running low</button>
            <button @click=${restock} ?disabled=${!chosen}>Restock the selection</button>
          </div>
        `,
        notes,
      );
    };

    const timer = setInterval(() => {
      if (!isRunning) return;
      for (let done = 0; done < UPDATES_A_SECOND / TICKS_A_SECOND; done++) {
        const rack = RACKS[Math.floor(Math.random() * RACKS.length)];
        map.data.setValue('fill', rack.x, rack.y, nextLevel(rack));
      }
      show();
    }, 1000 / TICKS_A_SECOND);
    signal.addEventListener('abort', () => clearInterval(timer));
    view.addEventListener('selection-change', show);
    show();
  },
};
