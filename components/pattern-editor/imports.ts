import { html, type ReactiveElement, type TemplateResult } from 'lit';
import { parsePattern } from '../../src/model/pattern.js';
import { button } from '../shared/buttons.js';
import { pickPatternFiles, readPatternFiles, savePatternFile } from '../shared/pattern-files.js';
import { Tasks } from '../shared/tasks.js';
import { TransferController } from '../shared/transfer.js';
import type { Design } from './design.js';
import { WORDS } from './words.js';

/** Brings patterns in by picker, drop or paste, and writes them out. */
export class Imports {
  readonly tasks: Tasks;
  /** The different patterns of the last import. */
  patterns: string[] = [];

  private latest?: Blob[];

  constructor(
    private readonly host: ReactiveElement,
    private readonly design: Design,
    isOn: () => boolean,
  ) {
    this.tasks = new Tasks(host);
    new TransferController(host, {
      isOn,
      copy: () => design.look.pattern,
      takeFiles: (files) => this.takeFiles(files),
      takeText: (text) => this.takeText(text),
    });
  }

  renderButtons(): TemplateResult {
    const exportAs = (format: 'bmp' | 'png') =>
      button(WORDS.export(format.toUpperCase()), () =>
        this.tasks.attempt(WORDS.couldNotExport, () =>
          savePatternFile([this.design.look.pattern], WORDS.fileName, format),
        ),
      );
    return html`
      <div class="row" part="files">
        ${button(WORDS.import, async () => this.takeFiles(await pickPatternFiles()))}
        ${exportAs('png')} ${exportAs('bmp')}
      </div>
    `;
  }

  private takeText(text: string): void {
    if (text.includes('#define')) this.takeFiles([new Blob([text])]);
    else {
      this.tasks.attempt(WORDS.couldNotImport, () =>
        this.design.edit({ pattern: parsePattern(text) }),
      );
    }
  }

  private takeFiles(files: Blob[]): void {
    if (files.length === 0) return;
    this.latest = files;
    const read = async () => {
      const patterns = await readPatternFiles(files);
      if (this.latest !== files) return;
      this.patterns = [...new Set(patterns)];
      this.design.edit({ pattern: patterns[0] });
      this.host.requestUpdate();
    };
    this.tasks.track(this.tasks.attempt(WORDS.couldNotImport, read));
  }
}
