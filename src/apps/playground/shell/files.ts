import { messageOf, UnreadableFileError } from '../../../core/error.js';
import { pastLimit, playgroundLimits } from '../../../core/limits.js';
import { prepareToRead } from '../../../core/text/encoding.js';

export async function bytesOf(file: File): Promise<Uint8Array> {
  if (file.size > playgroundLimits.fileBytes) {
    throw pastLimit(playgroundLimits.fileBytes, 'bytes in a file in the playground', {
      file: file.name,
    });
  }
  const buffer = await file.arrayBuffer().catch((error: unknown) => {
    throw new UnreadableFileError(file.name, messageOf(error).replace(/\.$/, ''));
  });
  const bytes = new Uint8Array(buffer);
  await prepareToRead(bytes);
  return bytes;
}

export function download(name: string, content: string | Blob): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([content], { type: 'application/octet-stream' }));
  link.download = name;
  link.click();
  URL.revokeObjectURL(link.href);
}

/** The files of a drop, with those that stand directly in a dropped folder. */
export async function droppedFiles({ items, files }: DataTransfer): Promise<File[]> {
  // A drop can be read only until the first `await`.
  const entries = Array.from(items)
    .filter(({ kind }) => kind === 'file')
    .map((item) => item.webkitGetAsEntry());
  const found = Array.from(files, async (file, index) => {
    const entry = entries[index];
    return isFolder(entry) ? filesIn(entry.createReader()) : [file];
  });
  return (await Promise.all(found)).flat();
}

async function filesIn(folder: FileSystemDirectoryReader): Promise<File[]> {
  const batch = await new Promise<FileSystemEntry[]>((resolve, reject) =>
    folder.readEntries(resolve, reject),
  );
  if (batch.length === 0) return [];
  const files = batch
    .filter(isFile)
    .map((entry) => new Promise<File>((resolve, reject) => entry.file(resolve, reject)));
  return [...(await Promise.all(files)), ...(await filesIn(folder))];
}

function isFolder(entry: FileSystemEntry | null | undefined): entry is FileSystemDirectoryEntry {
  return entry?.isDirectory === true;
}

function isFile(entry: FileSystemEntry): entry is FileSystemFileEntry {
  return entry.isFile;
}
