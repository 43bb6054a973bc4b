import { html, nothing, type TemplateResult } from 'lit';
import { ref } from 'lit/directives/ref.js';
import { planResize } from '../../src/editing/resize.js';
import { MAX_SIDE } from '../../src/model/grid.js';
import type { OpenEdit } from '../../src/model/map-history.js';
import { wrapSteps } from '../../src/model/slices.js';
import { TileMap } from '../../src/model/tile-map.js';
import { button } from '../shared/buttons.js';
import { showModal } from '../shared/file-flow-view.js';
import type { ExportFormat, MapFiles } from './map-files.js';
import { WORDS } from './words.js';
import type { Workbench } from './workbench.js';

const NEW_SIDE = 64;
const CLIFF_HEIGHTS: Record<string, number> = { cliffs: 1.5, rolling: Infinity, blocks: 0 };
const MIDDLE = '4';

interface Form {
  title: string;
  action: string;
  fields: unknown;
  submit(values: Record<string, string>): unknown;
}

const field = (label: string, control: TemplateResult) => html`
  <label class="field">
    <span class="caption">${label}</span><span class="box" part="field">${control}</span>
  </label>
`;

const number = (name: string, value: number, min: number, max: number, step = '1') =>
  html`<input
    class="text"
    type="number"
    required
    name=${name}
    value=${value}
    min=${min}
    max=${max}
    step=${step}
  />`;

const menu = (name: string, choices: [string, string][], chosen?: string) => html`
  <select class="text" name=${name}>
    ${choices.map(([id, label]) => html`<option value=${id} ?selected=${id === chosen}>${label}</option>`)}
  </select>
`;

const sides = ({ width, height }: Pick<TileMap, 'width' | 'height'>) => html`
  <div class="pair">
    ${field(WORDS.width, number('width', width, 1, MAX_SIDE))}
    ${field(WORDS.height, number('height', height, 1, MAX_SIDE))}
  </div>
`;

/** The questions that New, Resize and Export ask. */
export class Dialogs {
  private form: Form | null = null;

  constructor(
    private readonly bench: Workbench,
    private readonly files: MapFiles,
  ) {}

  askNew(): void {
    this.ask({
      title: WORDS.newMap,
      action: WORDS.create,
      fields: [
        sides({ width: NEW_SIDE, height: NEW_SIDE }),
        field(WORDS.ground, menu('ground', Object.entries(WORDS.grounds))),
      ],
      submit: ({ width, height, ground }) =>
        this.files.flow.create(
          () => new TileMap({ width: +width, height: +height, cliffHeight: CLIFF_HEIGHTS[ground] }),
        ),
    });
  }

  askResize(): void {
    const { bench } = this;
    function* resize(edit: OpenEdit, width: number, height: number, anchor: number) {
      const map = bench.map!;
      const x = Math.trunc(((width - map.width) * (anchor % 3)) / 2);
      const y = Math.trunc(((height - map.height) * Math.floor(anchor / 3)) / 2);
      yield* wrapSteps(planResize(map, { width, height, x, y }).steps!(), edit.add);
      edit.commit();
    }
    this.ask({
      title: WORDS.resizeMap,
      action: WORDS.resize,
      fields: [
        sides(bench.map!),
        field(WORDS.anchor, menu('anchor', Object.entries(WORDS.anchors), MIDDLE)),
        html`<p class="caption">${WORDS.resizeHint}</p>`,
      ],
      submit: ({ width, height, anchor }) => {
        const edit = bench.map!.beginEdit(WORDS.resize);
        return bench.perform(edit, resize(edit, +width, +height, +anchor));
      },
    });
  }

  askExport(): void {
    const formats = Object.entries(WORDS.formats).filter(
      ([format]) => !this.bench.map!.plane || format === 'view' || format === 'map',
    );
    this.ask({
      title: WORDS.export,
      action: WORDS.export,
      fields: [
        field(WORDS.format, menu('format', formats)),
        field(WORDS.scale, number('scale', 1, 0.01, 16, 'any')),
      ],
      submit: ({ format, scale }) => this.files.export(format as ExportFormat, +scale),
    });
  }

  render(): TemplateResult | typeof nothing {
    const { form } = this;
    if (!form) return nothing;
    const submit = ({ target }: Event) => {
      const values = Object.fromEntries(new FormData(target as HTMLFormElement));
      // The dialog closes first, so that the next one gives the focus back to the toolbar.
      (target as Element).closest('dialog')!.close();
      form.submit(values as Record<string, string>);
    };
    const cancel = (event?: Event) => (event!.target as Element).closest('dialog')!.close();
    return html`
      <dialog
        part="dialog"
        aria-labelledby="title"
        @close=${() => this.ask(null)}
        ${ref(showModal)}
      >
        <form class="stack" method="dialog" @submit=${submit}>
          <h2 id="title">${form.title}</h2>
          ${form.fields}
          <div class="row">
            ${button(WORDS.cancel, cancel)}
            <button part="button" class="primary">${form.action}</button>
          </div>
        </form>
      </dialog>
    `;
  }

  private ask(form: Form | null): void {
    this.bench.action?.cancel();
    this.form = form;
    this.bench.changed();
  }
}
