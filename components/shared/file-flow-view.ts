import { html, nothing, type TemplateResult } from 'lit';
import { ref } from 'lit/directives/ref.js';
import { button } from './buttons.js';
import type { FileFlow } from './file-flow.js';

export interface FileViewWords {
  new: string;
  open: string;
  save: string;
  saveAs: string;
  discard: string;
  cancel: string;
  restore: string;
  saveFirst(name: string): string;
  wasReplaced(name: string): string;
}

/** `makeNew` gives what New starts with. */
export function fileButtons<Work extends object>(
  flow: FileFlow<Work>,
  makeNew: () => Work,
  words: FileViewWords,
): TemplateResult {
  const isUnsaved = flow.editor.isUnsaved(flow.editor.current());
  return html`
    ${button(words.new, () => flow.create(makeNew))} ${button(words.open, () => flow.open())}
    ${button(words.save, () => flow.save(), isUnsaved)} ${button(words.saveAs, () => flow.saveAs())}
  `;
}

/** The dialog before New or Open, and a notice for each piece of work that was set aside. */
export function fileQuestions<Work extends object>(
  flow: FileFlow<Work>,
  words: FileViewWords,
): TemplateResult {
  const notices = flow.setAside.map(
    (work) => html`
      <div class="notice row" part="notice">
        <p role="alert">${words.wasReplaced(flow.editor.nameOf(work))}</p>
        ${button(words.restore, () => flow.editor.restore(work))}
        ${button(words.save, () => flow.save(work))}
        ${button(words.discard, () => flow.discard(work))}
      </div>
    `,
  );
  return html`${notices}${dialog(flow, words)}`;
}

/** A template's elements are on the page only once its rendering is over. */
export const showModal = (dialog?: Element) =>
  queueMicrotask(() => dialog?.isConnected && (dialog as HTMLDialogElement).showModal());

function dialog<Work extends object>({ question, editor }: FileFlow<Work>, words: FileViewWords) {
  if (!question) return nothing;
  const close = ({ target }: Event) => {
    const { returnValue } = target as HTMLDialogElement;
    question.answer(returnValue === 'save' || returnValue === 'discard' ? returnValue : 'cancel');
  };
  // Closing it, and not only removing it, gives the focus back to where it was.
  const press = ({ currentTarget }: Event) => {
    const pressed = currentTarget as HTMLButtonElement;
    pressed.closest('dialog')!.close(pressed.value);
  };
  return html`
    <dialog
      part="dialog"
      role="alertdialog"
      aria-labelledby="question"
      @close=${close}
      ${ref(showModal)}
    >
      <p id="question">${words.saveFirst(editor.nameOf(question.work))}</p>
      <div class="row">
        <button part="button" value="cancel" @click=${press}>${words.cancel}</button>
        <button part="button" value="discard" @click=${press}>${words.discard}</button>
        <button part="button" value="save" class="primary" @click=${press}>${words.save}</button>
      </div>
    </dialog>
  `;
}
