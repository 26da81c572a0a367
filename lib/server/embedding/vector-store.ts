import { createHash } from "node:crypto";
import fs from "node:fs/promises";
import path from "node:path";

const CHECK_BYTES = 8;
/** In each of 256 folders: about 100,000 vectors in all. */
const MOST_IN_A_FOLDER = 400;

/**
 * Vectors on disk, a file for each, named by a hexadecimal key. A file carries a checksum, so one
 * that is damaged or half written by another process is a miss, and no lock is needed. The disk's
 * errors are dropped on purpose: a cache that cannot be used costs only time.
 */
export class VectorStore {
  constructor(
    private readonly root: string,
    private readonly mostInAFolder = MOST_IN_A_FOLDER,
  ) {}

  async read(key: string): Promise<Float32Array | null> {
    const file = await fs.readFile(this.fileOf(key)).catch(() => null);
    if (!file) return null;
    const bytes = Uint8Array.from(file.subarray(CHECK_BYTES));
    const isWhole = checksum(key, bytes).equals(file.subarray(0, CHECK_BYTES));
    return isWhole ? new Float32Array(bytes.buffer) : null;
  }

  async write(key: string, vector: Float32Array): Promise<void> {
    const bytes = new Uint8Array(vector.buffer, vector.byteOffset, vector.byteLength);
    const file = this.fileOf(key);
    try {
      await fs.mkdir(path.dirname(file), { recursive: true, mode: 0o700 });
      await this.makeRoom(path.dirname(file));
      await fs.writeFile(file, Buffer.concat([checksum(key, bytes), bytes]));
    } catch {}
  }

  /** Drops the oldest quarter of a full folder. */
  private async makeRoom(folder: string): Promise<void> {
    const names = await fs.readdir(folder);
    if (names.length < this.mostInAFolder) return;
    const files = await Promise.all(
      names.map(async (name) => {
        const file = path.join(folder, name);
        return { file, written: (await fs.stat(file)).mtimeMs };
      }),
    );
    const oldest = files.sort((a, b) => a.written - b.written).slice(0, names.length / 4);
    await Promise.all(oldest.map(({ file }) => fs.rm(file, { force: true })));
  }

  private fileOf(key: string): string {
    return path.join(this.root, key.slice(0, 2), key.slice(2));
  }
}

function checksum(key: string, bytes: Uint8Array): Buffer {
  return createHash("sha256").update(key).update(bytes).digest().subarray(0, CHECK_BYTES);
}
