import { isObject } from '../is-object.js';
import { LoadError } from '../load-error.js';
import { refuseWrongKind } from '../wrong-kind.js';
import { damaged, type Raw } from './raw.js';
import { readXml } from './xml.js';

export type DocumentKind = 'map' | 'tileset' | 'template';

function readJson(text: string): Raw {
  try {
    return JSON.parse(text);
  } catch (cause) {
    throw damaged(`The JSON is broken or cut short: ${(cause as Error).message}`, cause);
  }
}

/** Old versions of Tiled wrote no `type`. */
function kindOf(raw: Raw): DocumentKind | undefined {
  if (raw.type === 'map' || raw.type === 'tileset' || raw.type === 'template') return raw.type;
  if ('tilewidth' in raw) return 'layers' in raw ? 'map' : 'tileset';
  return isObject(raw.object) ? 'template' : undefined;
}

/** Reads one of Tiled's files, in either syntax. */
export function readDocument(bytes: Uint8Array, expected: DocumentKind): Raw {
  const text = new TextDecoder().decode(bytes).trim();
  const isXml = text[0] === '<' && !/<(!doctype html|html|body)\b/i.test(text.slice(0, 200));
  const raw = isXml ? readXml(text) : text[0] === '{' ? readJson(text) : {};
  const kind = kindOf(raw);
  if (kind === expected) return raw;
  if (!kind) refuseWrongKind(bytes, `a Tiled ${expected}`);
  const advice = expected === 'map' ? ' Open a map that uses it.' : '';
  throw new LoadError(
    'unknown-format',
    kind
      ? `The file is a Tiled ${kind}, not a ${expected}.${advice}`
      : `The file is not a Tiled ${expected}.`,
  );
}
