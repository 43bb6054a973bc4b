import type { Land } from '../../model/land.js';
import { asPart, runSliced, type Work } from '../../model/slices.js';
import { checkMapSize, MAX_HEADER_LINES } from '../limits.js';
import { LoadError } from '../load-error.js';
import type { LoadMapOptions, MapReader } from '../load-map.js';
import { buildLandscape } from './landscape.js';
import { isComment, linesOf, notANumber, quote } from './lines.js';
import { clearNoData } from './no-data.js';
import { NumberReader, TEXT, withNumbers } from './numbers.js';
import { survey } from './survey.js';

interface Header {
  /** By lower-case name, with `xllcorner` and `xllcenter` both as `xll`. */
  fields: Map<string, number>;
  width: number;
  height: number;
  /** Where the heights begin. */
  start: number;
  line: number;
  hasCommaSeparator: boolean;
}

const FIELD =
  /^[\s"]*(ncols|nrows|[xy]ll|cell_?size|d[xy]|nodata)(?:_?value|corner|center|centre)?([\s",;:=]+)(.*)/i;
const METRES_A_DEGREE = 111_195;
const [NEWLINE, RETURN, SPACE, QUOTE, COMMA, SEMICOLON] = [...'\n\r ",;'].map((sign) =>
  sign.charCodeAt(0),
);

const damaged = (fault: string) => new LoadError('damaged', `The ESRI ASCII grid ${fault}.`);

/** Reads an ESRI ASCII grid (.asc). */
export const readMap: MapReader = ({ bytes }, options) =>
  runSliced(read(new TextDecoder().decode(bytes), options), options);

function* read(text: string, options: LoadMapOptions): Work<Land> {
  const header = readHeader(text);
  const heights = withNumbers(text.slice(0, header.start).includes(';') ? ',' : '.', (numbers) =>
    readRows(text, header, numbers),
  );
  const rows = yield* asPart(heights, 0, 0.7);
  if (!header.fields.has('nodata')) yield* asPart(clearNoData(rows), 0.7, 0.75);
  const tileSize = cellMetres(header, rows);
  return yield* asPart(buildLandscape({ rows, tileSize, isInMetres: true }, options), 0.75, 1);
}

function readHeader(text: string): Header {
  const fields = new Map<string, number>();
  const body = { start: text.length, line: 0, hasCommaSeparator: false };
  for (const { number, start, end } of linesOf(text)) {
    if (number > MAX_HEADER_LINES) {
      throw new LoadError('too-large', `The header is over the limit of ${number - 1} lines.`);
    }
    const line = text.slice(start, Math.min(end, start + 1000));
    const [, name, separator, rest] = FIELD.exec(line) ?? [];
    if (name) {
      const [written] = rest.split(/[\s";]|,(?!\d)/);
      const value = new NumberReader().read(written, 0, written.length);
      if (value === TEXT) throw damaged(`has ${quote(written)} for ${name}, on line ${number}`);
      fields.set(name.toLowerCase().replace('_', ''), value);
      body.hasCommaSeparator ||= separator.includes(',');
    } else if (fields.size > 0 && /^[\s",;]*([-+−.*\d]|(na|nan|null)\b)/i.test(line)) {
      body.hasCommaSeparator ||= /,[^\s;]*,|,\s+\S/.test(line);
      body.start = start;
      body.line = number;
      break;
    }
  }
  const [width, height] = ['ncols', 'nrows'].map((name) => {
    const count = fields.get(name);
    if (count === undefined) throw damaged(`has no ${name} line`);
    if (!Number.isInteger(count) || count < 1) throw damaged(`has ${count} for ${name}`);
    return count;
  });
  checkMapSize(width, height);
  return { fields, width, height, ...body };
}

/** Line ends mean nothing here: a row may be wrapped, or all rows may share a line. */
function* readRows(text: string, header: Header, numbers: NumberReader): Work<Float32Array[]> {
  const { width, height } = header;
  const words = new Words(text, header);
  const noData = Math.fround(header.fields.get('nodata') ?? NaN);
  const declared = `its header declares ${width} by ${height}`;
  const rows = [];
  for (let y = 0; y < height; y++) {
    const row = new Float32Array(width);
    for (let x = 0; x < width; x++) {
      if (!words.next())
        throw damaged(`is cut short: it has ${y * width + x} values, but ${declared}`);
      const value = numbers.read(text, words.start, words.end);
      if (value !== TEXT) row[x] = Math.fround(value) === noData ? NaN : value;
      else if (words.skipComment()) x--;
      else throw notANumber(words.line, text.slice(words.start, words.end));
    }
    rows.push(row);
    yield y / height;
  }
  if (words.next() && numbers.read(text, words.start, words.end) !== TEXT) {
    throw damaged(`has too many values, from line ${words.line} on: ${declared}`);
  }
  return rows;
}

/** A cursor over the words below the header. */
class Words {
  start = 0;
  end: number;
  line: number;
  private readonly separator: number;

  constructor(
    private readonly text: string,
    header: Header,
  ) {
    this.end = header.start;
    this.line = header.line;
    this.separator = header.hasCommaSeparator ? COMMA : SEMICOLON;
  }

  /** Moves to the next word, if there is one. */
  next(): boolean {
    const { text } = this;
    let at = this.end;
    for (; at < text.length && this.isGap(text.charCodeAt(at)); at++) {
      const code = text.charCodeAt(at);
      if (code === RETURN || (code === NEWLINE && text.charCodeAt(at - 1) !== RETURN)) this.line++;
    }
    this.start = at;
    while (at < text.length && !this.isGap(text.charCodeAt(at))) at++;
    this.end = at;
    return at > this.start;
  }

  /** Passes over the rest of the line, if this word begins a comment. */
  skipComment(): boolean {
    if (!isComment(this.text.slice(this.start, this.end))) return false;
    this.end += this.text.slice(this.end).search(/[\r\n]|$/);
    return true;
  }

  private isGap(code: number): boolean {
    return code <= SPACE || code === this.separator || code === QUOTE;
  }
}

/** Tiles are square, so an oblong cell becomes the square of the same area. */
function cellMetres(header: Header, rows: Float32Array[]): number | undefined {
  const { fields } = header;
  const across = fields.get('dx') ?? fields.get('cellsize') ?? fields.get('dy');
  if (across === undefined) return undefined;
  const down = Math.abs(fields.get('dy') ?? across);
  const size = across === down ? across : Math.sqrt(across * down);
  if (!(Math.fround(size) > 0)) throw damaged('has a cell size that is not above zero');
  const [west, south] = [fields.get('xll') ?? 0, fields.get('yll') ?? 0];
  const north = south + down * header.height;
  const fitsGlobe = Math.abs(west) <= 360 && south >= -90 - down && north <= 90 + down;
  if (!fitsGlobe || !isInDegrees(size, west !== 0 || south !== 0, rows)) return size;
  const shrink = Math.cos((((south + north) / 2) * Math.PI) / 180);
  return size * METRES_A_DEGREE * Math.sqrt(Math.max(shrink, 0.01));
}

/** The format has no units. A cell is in degrees when, in metres, no land could be so steep. */
function isInDegrees(size: number, isPlaced: boolean, rows: Float32Array[]): boolean {
  if (size < 0.01 && isPlaced) return true;
  const slope = survey(rows).rise(0.5) / size;
  return size < 0.1 ? slope > 5 : isPlaced && size <= 5 && slope > 20;
}
