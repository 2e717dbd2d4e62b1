/**
 * Files and folders on disk.
 * @module
 */
import * as fs from 'node:fs';
import { basename, sep } from 'node:path';
import { decodeName } from '../../system/decode';
import { byName, isJunk, type Item } from './items';

/**
 * The file or folder at `path`. Links are followed to the depth `follow`: those in a class's own
 * folder are the teacher's.
 */
export function onDisk(path: string, follow = 2): Item {
  return itemAt(Buffer.from(path), basename(path), follow);
}

// Paths are kept as bytes: a zip from Windows, unpacked on Linux, leaves names that are not UTF-8.
function itemAt(disk: Buffer, name: string, follow: number): Item {
  const stats = (follow > 0 && fs.existsSync(disk) ? fs.statSync : fs.lstatSync)(disk);
  if (stats.isFile()) {
    return { kind: 'file', name, disk, size: stats.size, read: async () => fs.readFileSync(disk) };
  }
  if (!stats.isDirectory()) return { kind: 'link', name };
  const list = (): Item[] =>
    fs
      .readdirSync(disk, 'buffer')
      .map((raw) => ({ path: Buffer.concat([disk, Buffer.from(sep), raw]), name: decodeName(raw) }))
      .filter((child) => !isJunk(child.name))
      .sort(byName)
      .map((child) => itemAt(child.path, child.name, follow - 1));
  return { kind: 'folder', name, disk, list };
}
