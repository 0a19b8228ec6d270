/** A file, with its path in the folder that was picked or dropped. */
export interface PickedFile {
  path: string;
  file: File;
}

export const fromInput = ({ files }: HTMLInputElement): PickedFile[] =>
  Array.from(files ?? [], (file) => ({ path: file.webkitRelativePath || file.name, file }));

/** Call it during the drop event, after which the browser empties the transfer. */
export async function fromDrop({ items, files }: DataTransfer): Promise<PickedFile[]> {
  const entries = [...items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  // A file that is dragged out of another program may have no entry.
  if (entries.length === 0) return Array.from(files, (file) => ({ path: file.name, file }));
  return (await Promise.all(entries.map(walk))).flat();
}

async function walk(entry: FileSystemEntry): Promise<PickedFile[]> {
  if (entry.isFile) {
    const file = await new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject));
    return [{ path: entry.fullPath.slice(1), file }];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const found: PickedFile[][] = [];
  // Each call gives the next hundred or so.
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
    if (batch.length === 0) return found.flat();
    found.push(...(await Promise.all(batch.map(walk))));
  }
}
