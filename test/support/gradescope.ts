import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Sources } from '../../src/platform/marker/core/marks';
import { unzipped, written } from '../platform/classroom/support/files';
import { deste, tempFolder } from './deste';
import { installed } from './project';

/** What Gradescope's autograder writes for one work. */
export async function inGradescope(name: string, work: Sources) {
  const [root, zip] = [tempFolder(), join(tempFolder(), 'autograder.zip')];
  const source = join(root, 'source');
  deste(['export', 'gradescope', name, '--out', zip]);
  written((await unzipped(zip)).files, source);
  installed(join(source, 'deste'));
  written(work, join(root, 'submission'));
  const script = readFileSync(join(source, 'run_autograder'), 'utf8');
  const program = join(source, /exec node "\$root\/source\/(.*?)"/.exec(script)![1]);
  spawnSync(process.execPath, [program, root], { stdio: 'ignore' });
  return JSON.parse(readFileSync(join(root, 'results', 'results.json'), 'utf8'));
}
