import { LoadError } from './load-error.js';

const MAX_DROPPED_FILES = 50_000;

/**
 * The files of a drop, those inside folders too, each named by its path. Call it while the `drop`
 * event is being handled: browsers empty a `DataTransfer` afterwards.
 */
export async function droppedFiles(transfer: DataTransfer): Promise<File[]> {
  const files: File[] = [];
  const add = async (entry: FileSystemEntry): Promise<void> => {
    if (entry.isFile) {
      const file = await new Promise<File>((...ends) =>
        (entry as FileSystemFileEntry).file(...ends),
      );
      const { type, lastModified } = file;
      if (
        files.push(new File([file], entry.fullPath.slice(1), { type, lastModified })) <=
        MAX_DROPPED_FILES
      )
        return;
      throw new LoadError(
        'too-large',
        `The drop has more than the limit of ${MAX_DROPPED_FILES} files.`,
      );
    }
    const reader = (entry as FileSystemDirectoryEntry).createReader();
    // A folder is listed a batch at a time, until a batch is empty.
    for (;;) {
      const batch = await new Promise<FileSystemEntry[]>((...ends) => reader.readEntries(...ends));
      if (batch.length === 0) return;
      await Promise.all(batch.filter(({ name }) => !name.startsWith('.')).map(add));
    }
  };
  await Promise.all(
    Array.from(transfer.items, (item) => {
      const entry = item.webkitGetAsEntry();
      const file = item.getAsFile();
      return entry?.isDirectory ? add(entry) : file && files.push(file);
    }),
  );
  return files;
}
