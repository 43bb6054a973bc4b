import { css } from 'lit';
import type { Story } from './app/story.js';

export const mapMaker: Story = {
  title: 'Map maker',
  summary:
    'A whole editor in five tags and no script. Paint, sculpt and build; hold Space to move the map. Drop a map, a heightmap or a Tiled folder on it.',
  keywords: 'toolbar editor edit paint brush fill sculpt raise wall bridge undo save open export',
  html: `
    <iso-toolbar for="land" tool="raise" brush-size="5"></iso-toolbar>
    <iso-map id="land" generate="island" seed="7" size="48" pitch="42" gesture-handling="greedy" controls
      alt="The map that is being edited">
      <iso-minimap></iso-minimap>
    </iso-map>
    <aside aria-label="Terrain and barriers">
      <terrain-palette for="land" selected="31"></terrain-palette>
      <barrier-editor for="land"></barrier-editor>
    </aside>`,
  styles: css`
    .stage {
      grid-template: auto minmax(0, 1fr) / minmax(0, 1fr) 18.5rem;
    }
    .stage iso-toolbar {
      grid-column: 1 / -1;
    }
    .stage aside {
      display: grid;
      grid-template-rows: minmax(0, 3fr) minmax(0, 2fr);
      gap: 0.5rem;
      contain: size;
    }
    .stage aside > * {
      width: auto;
    }
    @media (width < 48rem) {
      .stage {
        grid-template: auto 22rem 44rem / minmax(0, 1fr);
        height: auto;
      }
    }
  `,
};
