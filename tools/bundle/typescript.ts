/** The compiled code of the TypeScript compiler, for src/platform/system/compiledTypeScript.ts. */
import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { compiledTypeScriptFile } from '../../dist/platform/system/compiledTypeScript';
import { PACKAGE_ROOT } from '../../dist/platform/system/files';

/** Node compiles a function when it is first called, so a solution is type-checked first. */
export function keepCompiledTypeScript(): void {
  const file = compiledTypeScriptFile();
  if (existsSync(file)) return;
  const program = `
    const load = require('./dist/platform/system/compiledTypeScript').useCompiledTypeScript();
    const assignment = require('./dist/platform/assignment/assignment').loadAssignment('pisti-oop');
    const { plan, workbench } = require('./dist/platform/marker/openMarker').openMarker(assignment);
    workbench.build(plan.solution);
    require('./dist/platform/system/files').writeAtomically(process.argv[1], load().createCachedData());`;
  execFileSync(process.execPath, ['-e', program, file], { cwd: PACKAGE_ROOT });
}
