import { html, nothing, type TemplateResult } from 'lit';
import { icon } from '../shared/icon.js';
import { undoButtons } from '../shared/undo.js';
import type { Dialogs } from './dialogs.js';
import { ICONS } from './icons.js';
import type { MapFiles } from './map-files.js';
import { TOOL_GROUPS, TOOLS, type ToolName } from './tools.js';
import { WORDS } from './words.js';
import type { Workbench } from './workbench.js';

interface Control {
  name: keyof typeof ICONS;
  label: string;
  press(): unknown;
  key?: string;
  isPressed?: boolean;
  isUnsaved?: boolean;
  /** Why it cannot be used. It stays in reach, so that this can be read. */
  reason?: string | null;
}

export function control(bench: Workbench, { name, label, key, reason, ...rest }: Control) {
  const note = reason ?? (rest.isUnsaved ? WORDS.unsaved : null);
  const title = key ? WORDS.withKey(label, key) : label;
  return html`
    <button
      type="button"
      part="button ${name} ${rest.isPressed ? 'pressed' : ''}"
      class="icon ${rest.isUnsaved ? 'unsaved' : ''}"
      title=${note ? `${title}\n${note}` : title}
      aria-label=${label}
      aria-description=${note ?? nothing}
      aria-keyshortcuts=${key ?? nothing}
      aria-pressed=${rest.isPressed ?? nothing}
      aria-disabled=${reason ? 'true' : nothing}
      @click=${() => (reason ? bench.say(WORDS.cannot(label, reason)) : rest.press())}
    >
      ${icon(ICONS[name])}
    </button>
  `;
}

const group = (name: keyof typeof WORDS.groups, buttons: unknown) => html`
  <div
    class="group ${name === 'file' ? '' : 'tools'}"
    part="group ${name}-group"
    role="group"
    aria-label=${WORDS.groups[name]}
  >
    ${buttons}
  </div>
`;

/** The buttons for files, for undo and for each tool. */
export function renderButtons(bench: Workbench, files: MapFiles, dialogs: Dialogs): TemplateResult {
  const noElement = bench.link.element ? null : WORDS.noMap;
  const noMap = bench.map ? null : WORDS.noMap;
  const commands = [
    ['new', noElement, () => dialogs.askNew()],
    ['open', noElement, () => files.choose()],
    ['save', noMap, () => files.flow.save()],
    ['saveAs', noMap, () => files.flow.saveAs()],
    ['export', noMap, () => dialogs.askExport()],
    ['resize', bench.whyNotEditable('size'), () => dialogs.askResize()],
  ] as const;
  const command = ([name, reason, press]: (typeof commands)[number]) => {
    const isUnsaved = name === 'save' && bench.map?.hasUnsavedChanges;
    const busy = bench.shownProgress?.label;
    return control(bench, { name, label: WORDS[name], reason: reason ?? busy, press, isUnsaved });
  };
  const tool = (name: ToolName) =>
    control(bench, {
      name,
      label: WORDS.tools[name][0],
      key: TOOLS[name].key,
      reason: bench.whyNot(name),
      isPressed: name === bench.toolName,
      press: () => bench.choose(name),
    });
  return html`
    ${group('file', commands.map(command))} ${undoButtons(bench, WORDS)}
    <div class="row toolset">
      ${Object.entries(TOOL_GROUPS).map(([name, tools]) =>
        group(name as keyof typeof TOOL_GROUPS, (Object.keys(tools) as ToolName[]).map(tool)),
      )}
    </div>
  `;
}
