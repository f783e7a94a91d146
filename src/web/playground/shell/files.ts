import { messageOf, UnreadableFileError } from '../../../base/error.js';
import { pastLimit, playgroundLimits } from '../../../base/limits.js';

export async function bytesOf(file: File): Promise<Uint8Array> {
  if (file.size > playgroundLimits.fileBytes) {
    throw pastLimit(playgroundLimits.fileBytes, 'bytes in a file in the playground', {
      file: file.name,
    });
  }
  try {
    return new Uint8Array(await file.arrayBuffer());
  } catch (error) {
    throw new UnreadableFileError(file.name, messageOf(error).replace(/\.$/, ''));
  }
}

export function download(name: string, text: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([text], { type: 'application/octet-stream' }));
  link.download = name;
  link.click();
  URL.revokeObjectURL(link.href);
}
