import {
  accessSync,
  closeSync,
  constants,
  openSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";

/** The file ends up with all the pieces, or stays as it was. */
export function writeWhole(path: string, pieces: Iterable<string | Buffer>): void {
  const existing = statSync(path, { throwIfNoEntry: false });
  // A device or a pipe cannot be replaced, only written to.
  if (existing && !existing.isFile()) {
    writePieces(openSync(path, "w"), pieces);
    return;
  }
  const target = existing ? realpathSync(path) : path;
  if (existing) accessSync(target, constants.W_OK);
  const draft = `${target}.${process.pid}.part`;
  const fd = openSync(draft, "wx", existing?.mode);
  try {
    writePieces(fd, pieces);
    renameSync(draft, target);
  } finally {
    rmSync(draft, { force: true });
  }
}

function writePieces(fd: number, pieces: Iterable<string | Buffer>): void {
  try {
    for (const piece of pieces) writeFileSync(fd, piece);
  } finally {
    closeSync(fd);
  }
}
