/** A file's format is told from this much of its start. */
export const SIGNATURE_BYTES = 4096;

export const signatureOf = (file: Blob): Promise<string> => file.slice(0, SIGNATURE_BYTES).text();
