export type LoadErrorCode =
  | 'network'
  | 'http'
  | 'missing'
  | 'empty'
  | 'unknown-format'
  | 'damaged'
  | 'ambiguous'
  | 'too-large'
  | 'bad-option';

/** Why a file could not be read, with a message that is fit to show to people. */
export class LoadError extends Error {
  override readonly name = 'LoadError';
  /** The file's address, or the name of a `File`. Empty for bare bytes. */
  url: string;

  constructor(
    readonly code: LoadErrorCode,
    message: string,
    options: { url?: string; cause?: unknown } = {},
  ) {
    super(message, options);
    this.url = options.url ?? '';
  }
}
