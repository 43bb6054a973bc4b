// eslint-disable-next-line @typescript-eslint/triple-slash-reference -- saxen ships no types.
/// <reference path="./saxen.d.ts" />
import { Parser } from 'saxen';
import { checkNesting } from './limits.js';
import { damaged, type Raw } from './raw.js';

interface Element {
  tag: string;
  attributes: Record<string, string>;
  children: Element[];
  text: string;
  /** The `<tile>` children of layer data, which are too many to keep as elements. */
  gids?: number[];
}

const LAYER_TYPES = new Map([
  ['layer', 'tilelayer'],
  ['objectgroup', 'objectgroup'],
  ['imagelayer', 'imagelayer'],
  ['group', 'group'],
]);

/** The JSON list that each kind of child element goes into. */
const LISTS = new Map([
  ['tileset', 'tilesets'],
  ['tile', 'tiles'],
  ['object', 'objects'],
  ['chunk', 'chunks'],
  ['wangset', 'wangsets'],
  ['wangcolor', 'colors'],
  ['wangtile', 'wangtiles'],
]);

function parse(xml: string): Element {
  const open: Element[] = [{ tag: '', attributes: {}, children: [], text: '' }];
  const fail = ({ message }: Error, context: () => { line: number }) => {
    const isCut = /unclosed|end of file/.test(message);
    throw damaged(
      isCut
        ? 'The XML is cut short.'
        : `The XML is broken on line ${context().line + 1}: ${message}.`,
    );
  };
  new Parser()
    .on('openTag', (tag, readAttributes, decode) => {
      checkNesting(open.length);
      const parent = open.at(-1)!;
      const element = { tag, attributes: readAttributes(), children: [], text: '' };
      const { attributes } = element;
      for (const name in attributes) attributes[name] = decode(attributes[name]);
      if (tag === 'tile' && (parent.tag === 'data' || parent.tag === 'chunk')) {
        (parent.gids ??= []).push(Number(attributes.gid ?? 0));
      } else parent.children.push(element);
      open.push(element);
    })
    .on('closeTag', () => open.pop())
    .on('text', (text, decode) => (open.at(-1)!.text += decode(text)))
    .on('cdata', (text) => (open.at(-1)!.text += text))
    .on('error', fail)
    .on('warn', fail)
    .parse(xml);
  const [root] = open[0].children;
  if (!root || open.length > 1) throw damaged('The XML is cut short.');
  return root;
}

const textOf = ({ text }: Element) => text.replace(/\r\n?/g, '\n');

function property(element: Element): Raw {
  const { attributes, children } = element;
  if (attributes.type === 'list') return { ...attributes, value: children.map(property) };
  if (attributes.type === 'class')
    return { ...attributes, members: convert(element).properties ?? [] };
  return { value: textOf(element), ...attributes };
}

function image({ attributes: { source, trans, width, height }, children }: Element): Raw {
  const embedded = children.find(({ tag }) => tag === 'data')?.text.replace(/\s/g, '');
  return {
    image: source ?? (embedded && `data:;base64,${embedded}`),
    transparentcolor: trans,
    imagewidth: width,
    imageheight: height,
  };
}

/** The JSON fields that a child element stands for, when it is not one of a list. */
function fieldsFor(child: Element): Raw {
  const { tag, attributes, children } = child;
  switch (tag) {
    case 'properties':
      return { properties: children.map(property) };
    case 'image':
      return image(child);
    case 'data':
      return { ...convert(child), data: child.gids ?? child.text };
    case 'animation':
      return { animation: children.map(convert) };
    case 'text':
      return { text: { ...attributes, text: textOf(child) } };
    case 'ellipse':
    case 'capsule':
    case 'point':
      return { [tag]: true };
    case 'polygon':
    case 'polyline': {
      const pairs = (attributes.points?.match(/\S+/g) ?? []).map((pair) => pair.split(','));
      return { [tag]: pairs.map(([x, y]) => ({ x, y })) };
    }
    default:
      return { [tag]: convert(child) };
  }
}

function convert(element: Element): Raw {
  const raw: Record<string, unknown> = { ...element.attributes };
  const lists: Record<string, Raw[]> = {};
  if (element.tag === 'chunk') raw.data = element.gids ?? element.text;
  // A template has one tileset and one object, and a tile one group of objects.
  const hasLists = element.tag !== 'template' && element.tag !== 'tile';
  for (const child of element.children) {
    const type = LAYER_TYPES.get(child.tag);
    const list = hasLists && (type ? 'layers' : LISTS.get(child.tag));
    if (list) (lists[list] ??= []).push(type ? { ...convert(child), type } : convert(child));
    else if (child.tag === 'wangsets') Object.assign(raw, convert(child));
    else Object.assign(raw, fieldsFor(child));
  }
  return Object.assign(raw, lists);
}

/** Reads a map, tileset or template into the shape of Tiled's JSON. */
export function readXml(xml: string): Raw {
  const root = parse(xml);
  return { ...convert(root), type: root.tag };
}
