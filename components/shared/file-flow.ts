import type { FileWithHandle } from 'browser-fs-access';
import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { Tasks } from './tasks.js';

/** A kind of work that is kept in files, such as a terrain table, and the editor that holds one. */
export interface FileEditor<Work> {
  readonly extension: string;
  readonly mimeType: string;
  current(): Work;
  nameOf(work: Work): string;
  isUnsaved(work: Work): boolean;
  read(file: File): Promise<Work>;
  /** The file for `work` as it is now, and what to call once that is safely stored. */
  write(work: Work): Promise<{ blob: Blob | Promise<Blob>; markSaved(): void }>;
  /** Replaces the current work with one that was just made or opened. */
  start(work: Work): void;
  /** Makes work that was set aside the current one again. */
  restore(work: Work): void;
}

export interface FileWords {
  fileKind: string;
  couldNotCreate: string;
  couldNotOpen: string;
  couldNotSave: string;
}

export type Answer = 'save' | 'discard' | 'cancel';

/** Where some work came from or went to. Only some browsers give a handle to write through. */
type Place = Pick<FileWithHandle, 'name' | 'handle'>;

/** A name without the characters that some file system refuses. */
export const fileNameOf = (name: string): string =>
  name
    .replace(/[\\/:*?"<>|\p{Cc}]+/gu, ' ')
    .replace(/^[\s.]+|[\s.]+$/g, '')
    .slice(0, 80) || '_';

/** New, Open, Save and Save As. Nothing unsaved is lost without a question. */
export class FileFlow<Work extends object> implements ReactiveController {
  /** The question that is waiting for an answer. */
  question: { work: Work; answer(answer: Answer): void } | null = null;

  private readonly displaced = new Set<Work>();
  private readonly places = new WeakMap<Work, Place>();
  private isBusy = false;

  constructor(
    private readonly host: ReactiveControllerHost,
    readonly editor: FileEditor<Work>,
    private readonly tasks: Tasks,
    private readonly words: FileWords,
  ) {
    host.addController(this);
  }

  hostConnected(): void {
    addEventListener('beforeunload', this.guardPage);
  }

  hostDisconnected(): void {
    removeEventListener('beforeunload', this.guardPage);
    this.question?.answer('cancel');
  }

  /** Unsaved work that the page replaced. It is kept until it is restored, saved or discarded. */
  get setAside(): Work[] {
    const { editor } = this;
    return [...this.displaced].filter(
      (work) => work !== editor.current() && editor.isUnsaved(work),
    );
  }

  /** Call this when something other than this flow has replaced the current work. */
  keepIfUnsaved(work: Work): void {
    if (this.editor.isUnsaved(work)) this.displaced.add(work);
    else this.displaced.delete(work);
  }

  discard(work: Work): void {
    this.displaced.delete(work);
    this.host.requestUpdate();
  }

  create(make: () => Work | Promise<Work>): Promise<void> {
    return this.run(this.words.couldNotCreate, async () => {
      const work = await this.tasks.track(Promise.resolve(make()));
      if ((await this.ask()) !== 'cancel') this.start(work);
    });
  }

  /** Opens `given`, or a file that the user picks. It is read first, so a bad one changes nothing. */
  open(given?: File): Promise<void> {
    return this.run(this.words.couldNotOpen, async () => {
      const file: FileWithHandle =
        given ?? (await (await import('browser-fs-access')).fileOpen(this.fileType));
      let work = await this.tasks.track(this.editor.read(file));
      const answer = await this.ask();
      if (answer === 'cancel') return;
      // What was just saved may have gone into this very file.
      if (answer === 'save' && file.handle)
        work = await this.editor.read(await file.handle.getFile());
      this.start(work, file);
    });
  }

  save(work: Work = this.editor.current()): Promise<void> {
    return this.run(this.words.couldNotSave, () => this.store(work, this.places.get(work)?.handle));
  }

  saveAs(): Promise<void> {
    return this.run(this.words.couldNotSave, () => this.store(this.editor.current()));
  }

  private get fileType() {
    const { extension, mimeType } = this.editor;
    return { description: this.words.fileKind, extensions: [extension], mimeTypes: [mimeType] };
  }

  /** One at a time, or a slow Save could mark a later table as saved. */
  private async run(failure: string, work: () => Promise<void>): Promise<void> {
    if (this.isBusy) return;
    this.isBusy = true;
    await this.tasks.attempt(failure, work);
    this.isBusy = false;
    this.host.requestUpdate();
  }

  private start(work: Work, place?: Place): void {
    this.editor.start(work);
    if (place) this.places.set(this.editor.current(), { name: place.name, handle: place.handle });
    else this.places.delete(this.editor.current());
  }

  private async store(work: Work, existing?: FileSystemFileHandle): Promise<void> {
    const { editor } = this;
    const [{ blob, markSaved }, { fileSave }] = await Promise.all([
      editor.write(work),
      import('browser-fs-access'),
    ]);
    const fileName =
      this.places.get(work)?.name ?? fileNameOf(editor.nameOf(work)) + editor.extension;
    const handle = await fileSave(blob, { ...this.fileType, fileName }, existing);
    if (handle) this.places.set(work, { name: handle.name, handle });
    markSaved();
  }

  /** Whether the current work may go. It can change while a question is open, so that asks again. */
  private async ask(): Promise<Answer> {
    const work = this.editor.current();
    if (!this.editor.isUnsaved(work)) return 'discard';
    const answer = await this.showQuestion(work);
    if (answer === 'save') {
      const save = () => this.store(work, this.places.get(work)?.handle);
      await this.tasks.attempt(this.words.couldNotSave, save);
      if (this.editor.isUnsaved(work)) return 'cancel';
    }
    return answer === 'cancel' || work === this.editor.current() ? answer : this.ask();
  }

  private async showQuestion(work: Work): Promise<Answer> {
    this.host.requestUpdate();
    const answer = await new Promise<Answer>((answer) => (this.question = { work, answer }));
    this.question = null;
    this.host.requestUpdate();
    return answer;
  }

  private readonly guardPage = (event: BeforeUnloadEvent): void => {
    if (this.editor.isUnsaved(this.editor.current()) || this.setAside.length > 0) {
      event.preventDefault();
    }
  };
}
