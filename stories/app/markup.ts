import { valueInEffect } from './attributes.js';
import { isCustom } from './story.js';

const LIBRARY = '<script\n  src="iso-map-elements.min.js"\n></script>';
const CAMERA = ['center', 'zoom', 'bearing', 'pitch'];
const LINE_LENGTH = 36;

const escape = (text: string) =>
  text.replaceAll('&', '&amp;').replaceAll('"', '&quot;').replaceAll('<', '&lt;');

const indent = (text: string) => text.replace(/^(?=.)/gm, '  ');

function attributesOf(element: Element, withCamera: boolean): string[] {
  const values = new Map([...element.attributes].map(({ name, value }) => [name, value]));
  // Dragging moves the camera and leaves its attributes behind.
  for (const name of 'camera' in element ? CAMERA : []) {
    if (withCamera || values.has(name)) values.set(name, `${valueInEffect(element, name)}`);
  }
  // A blob's address means nothing to another page. Stories put the file's name after its #.
  const [, fileName] = /^blob:.*#(.*)/.exec(values.get('src') ?? '') ?? [];
  if (fileName) values.set('src', fileName);
  return [...values].map(([name, value]) => (value ? `${name}="${escape(value)}"` : name));
}

function write(node: Node, withCamera: boolean): string {
  if (node instanceof Text) return escape(node.data.trim());
  if (!(node instanceof Element)) return '';
  const tag = node.localName;
  const attributes = attributesOf(node, withCamera);
  const oneLine = `<${[tag, ...attributes].join(' ')}>`;
  const start =
    oneLine.length <= LINE_LENGTH ? oneLine : `<${tag}\n${indent(attributes.join('\n'))}\n>`;
  const content = [...node.childNodes].map((child) => write(child, withCamera)).filter(Boolean);
  const end = node.outerHTML.endsWith(`</${tag}>`) ? `</${tag}>` : '';
  return `${start}${content.length > 0 ? `\n${indent(content.join('\n'))}\n` : ''}${end}`;
}

/** The custom elements under `parent`, without the frames and captions round them. */
const outermost = (parent: Element): Element[] =>
  [...parent.children].flatMap((child) => (isCustom(child) ? [child] : outermost(child)));

/** HTML that shows in any page what the stage shows now. */
export function markupOf(stage: Element, script: string | undefined, withCamera: boolean): string {
  return [
    LIBRARY,
    ...outermost(stage).map((element) => write(element, withCamera)),
    ...(script ? [`<script type="module">\n${indent(script.trim())}\n</script>`] : []),
  ].join('\n\n');
}
