import { html, type TemplateResult } from 'lit';
import {
  flipPattern,
  invertPattern,
  rotatePattern,
  shiftPattern,
} from '../../src/model/pattern-operations.js';
import { iconButton } from '../shared/buttons.js';
import type { Fields } from '../shared/fields.js';
import { BLANK, type Design } from './design.js';
import { WORDS } from './words.js';

type Tool = [word: keyof typeof WORDS, icon: string, change: (pattern: string) => string];

const TOOL_GROUPS: Tool[][] = [
  [
    ['shiftLeft', 'M16 10H4m4.5-4.5L4 10l4.5 4.5', (pattern) => shiftPattern(pattern, -1, 0)],
    ['shiftUp', 'M10 16V4M5.5 8.5 10 4l4.5 4.5', (pattern) => shiftPattern(pattern, 0, -1)],
    ['shiftDown', 'M10 4v12m-4.5-4.5L10 16l4.5-4.5', (pattern) => shiftPattern(pattern, 0, 1)],
    ['shiftRight', 'M4 10h12m-4.5-4.5L16 10l-4.5 4.5', (pattern) => shiftPattern(pattern, 1, 0)],
  ],
  [
    ['flipHorizontal', 'M8 4v12H3zM12 4v12h5z', (pattern) => flipPattern(pattern, 'horizontal')],
    ['flipVertical', 'M4 8h12V3zM4 12h12v5z', (pattern) => flipPattern(pattern, 'vertical')],
    ['rotate', 'M16 10.5a6 6 0 1 1-1.8-4.8L16 7.5m0-4v4h-4', (pattern) => rotatePattern(pattern)],
  ],
  [
    [
      'invert',
      'M10 3.5a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13v13M11.5 4v12M13 4.5v11M14.5 6v8M15.5 8v4',
      invertPattern,
    ],
    ['clear', 'M16.5 16H7l-3.5-3.5L12 4l5 5-7 7M7 9l5 5', () => BLANK.pattern],
  ],
];

const SWAP = 'M4 7h12l-3-3M16 13H4l3 3';

export function renderTools(design: Design): TemplateResult {
  const tool = ([word, icon, change]: Tool) =>
    iconButton(WORDS[word] as string, icon, () =>
      design.edit({ pattern: change(design.look.pattern) }),
    );
  return html`
    <div class="tools" part="tools" role="group" aria-label=${WORDS.tools}>
      ${TOOL_GROUPS.map((group) => html`<span>${group.map(tool)}</span>`)}
    </div>
  `;
}

export function renderColors(design: Design, fields: Fields): TemplateResult {
  const field = (id: 'foreground' | 'background') =>
    fields.color(
      {
        id,
        label: WORDS[id],
        value: design.look[id],
        apply: (color) => design.adjust({ [id]: color }),
      },
      WORDS.picker(WORDS[id]),
    );
  const swap = () =>
    design.edit({ foreground: design.look.background, background: design.look.foreground });
  return html`
    <div class="colors">
      ${field('foreground')} ${iconButton(WORDS.swap, SWAP, swap)} ${field('background')}
    </div>
  `;
}
