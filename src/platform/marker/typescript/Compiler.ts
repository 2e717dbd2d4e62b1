import ts from 'typescript';
import { COMPILER_OPTIONS } from '../../assignment/compilerOptions';
import { resolveImport } from '../../assignment/imports';
import { english, fromCompiler } from '../../system/say';
import type { FunctionSpan } from '../core/build';
import type { Problem, Sources } from '../core/marks';
import type { Checked } from './design';
import { functionsIn } from './functions';
import { instrument } from './instrument';
import { keepLoose, syntaxErrorsAmong, undeclaredIn } from './looseScripts';
import type { Compiled } from './Compiled';
import { asCommonJs } from './moduleHabits';
import { EMIT_OPTIONS, compiledFrom, problemOf } from './transpile';
import { warningsIn, withSlipsAsCauses } from './warnings';

/** Where the compiler finds the types of the language and of Node. */
export interface TypeLibrary {
  /** A folder that does not exist, but from which the installed types would be found. */
  readonly project: string;
  /** The path of the `lib.*.d.ts` file that the options ask for. */
  libFile(options: ts.CompilerOptions): string;
  readFile(path: string): string | undefined;
  realpath?(path: string): string;
  /** Runs the compiler, and throws if it takes far too long. */
  limit?<T>(task: () => T): T;
}

/** The JavaScript of each file that has no syntax error, and what is known of those files. */
export interface Compilation {
  readonly files: ReadonlyMap<string, Compiled>;
  readonly typeErrors: readonly Problem[];
  readonly warnings: readonly Problem[];
  readonly functions: readonly FunctionSpan[];
  readonly checked: Checked;
}

/** Node's types take longer than all the rest. These are as much of them as most students use. */
export const COMMON_GLOBALS = `
  declare var console: Record<'log' | 'info' | 'warn' | 'error' | 'debug' | 'table' | 'dir' | 'assert', (...values: unknown[]) => void>;
  declare function structuredClone<T>(value: T): T;`;
const COMMON_FILE = '.globals.d.ts';

/** Errors that may only mean that the code uses more of Node, such as "Cannot find name 'process'". */
const NEEDS_NODE = /^Cannot find|ErrorConstructor|globalThis|type 'Record<"/;

/** Type-checks and compiles one student after another. What they share is parsed only once. */
export class Compiler {
  private readonly options: ts.CompilerOptions;
  private readonly parsed = new Map<string, ts.SourceFile>();

  constructor(
    private readonly provided: Sources,
    private readonly library: TypeLibrary,
    /** The compiler's codes for what is no error in this assignment. */
    private readonly allowed: readonly number[] = [],
  ) {
    this.options = {
      ...ts.convertCompilerOptionsFromJson(COMPILER_OPTIONS, library.project).options,
      ...EMIT_OPTIONS,
      moduleResolution: ts.ModuleResolutionKind.Bundler,
      ...{ allowJs: true, outDir: `${library.project}/.out`, rootDir: library.project },
      allowUnreachableCode: false,
    };
  }

  /** Compiles `files`, which are among `sources`. Gives `undefined` if it could not finish. */
  compile(sources: Sources, files: readonly string[]): Compilation | undefined {
    const task = (): Compilation => {
      const quick = this.compileWith(false, sources, files);
      const needsNode = quick.typeErrors.some(({ message }) => NEEDS_NODE.test(english(message)));
      return needsNode ? this.compileWith(true, sources, files) : quick;
    };
    try {
      return this.library.limit?.(task) ?? task();
    } catch {
      this.parsed.clear(); // Stopped half-way, the compiler may have left these half-bound.
      return undefined;
    }
  }

  private compileWith(withNode: boolean, sources: Sources, files: readonly string[]): Compilation {
    const { project } = this.library;
    const declarations = Object.keys(this.provided).filter((file) => file.endsWith('.d.ts'));
    const roots = [...files, ...declarations, ...(withNode ? [] : [COMMON_FILE])];
    const program = ts.createProgram({
      rootNames: roots.map((file) => `${project}/${file}`),
      options: { ...this.options, types: withNode ? ['node'] : [] },
      host: this.hostFor(sources),
    });
    const compiled = new Map<string, Compiled>();
    const checked = { files: new Map<string, ts.SourceFile>(), checker: program.getTypeChecker() };
    const typeErrors: Problem[] = [];
    const warnings: Problem[] = [];
    const functions: FunctionSpan[] = [];
    for (const file of files) {
      const source = program.getSourceFile(`${project}/${file}`);
      if (!source || syntaxErrorsAmong(program.getSyntacticDiagnostics(source)).length > 0)
        continue;
      for (const diagnostic of reachable(program.getSemanticDiagnostics(source))) {
        if (this.allowed.includes(diagnostic.code)) continue;
        const problem = problemOf(file, diagnostic, { ...this.provided, ...sources });
        typeErrors.push({
          ...problem,
          message: fromCompiler(english(problem.message).replaceAll(`${project}/`, '')),
        });
      }
      const checker = program.getTypeChecker();
      warnings.push(...warningsIn(file, source, checker), ...undeclaredIn(file, source, checker));
      let [code, map] = ['', ''];
      const write = (name: string, text: string): void =>
        void (name.endsWith('.map') ? (map = text) : (code = text));
      program.emit(source, write, undefined, false, {
        before: [instrument(true), asCommonJs],
        after: [keepLoose],
      });
      compiled.set(file, compiledFrom(source.text, true, code, map));
      functions.push(...functionsIn(file, source));
      checked.files.set(file, source);
    }
    return { files: compiled, ...withSlipsAsCauses(typeErrors, warnings), functions, checked };
  }

  private hostFor(sources: Sources): ts.CompilerHost {
    const { project, libFile, realpath } = this.library;
    const all: Sources = { ...this.provided, ...sources, [COMMON_FILE]: COMMON_GLOBALS };
    const pathOf = (name: string): string | undefined =>
      name.startsWith(`${project}/`) ? name.slice(project.length + 1) : undefined;
    const readFile = (name: string): string | undefined => {
      const path = pathOf(name);
      return path === undefined ? this.library.readFile(name) : all[path];
    };
    // Without this, TypeScript's own package.json is read again for each of its 60 files of types.
    const cache = ts.createModuleResolutionCache(project, (name) => name, this.options);
    const host: ts.CompilerHost = {
      getModuleResolutionCache: () => cache,
      readFile,
      fileExists: (name) => this.parsed.has(name) || readFile(name) !== undefined,
      getSourceFile: (name, options) => {
        const isShared = !Object.hasOwn(sources, pathOf(name) ?? '');
        const known = isShared ? this.parsed.get(name) : undefined;
        if (known) return known;
        const text = readFile(name);
        const file = text === undefined ? undefined : ts.createSourceFile(name, text, options);
        if (file && isShared) this.parsed.set(name, file);
        return file;
      },
      // A project's imports mean the same files here as they do when the code runs.
      resolveModuleNameLiterals: (names, from, _, options) =>
        names.map(({ text }) => {
          const importer = pathOf(from);
          if (importer === undefined || !text.startsWith('.')) {
            return ts.resolveModuleName(text, from, options, host);
          }
          return {
            resolvedModule: moduleAt(project, resolveImport(importer, text, Object.keys(all))),
          };
        }),
      jsDocParsingMode: ts.JSDocParsingMode.ParseForTypeErrors,
      realpath: (name) => (pathOf(name) === undefined && realpath ? realpath(name) : name),
      getDefaultLibFileName: libFile,
      getCurrentDirectory: () => project,
      getCanonicalFileName: (name) => name,
      useCaseSensitiveFileNames: () => true,
      getNewLine: () => '\n',
      writeFile: () => {},
    };
    return host;
  }
}

function moduleAt(project: string, path: string | undefined): ts.ResolvedModuleFull | undefined {
  const extension = path && /(\.d)?\.\w+$/.exec(path)?.[0];
  return extension ? { resolvedFileName: `${project}/${path}`, extension } : undefined;
}

const UNREACHABLE_CODE = 7027;

/**
 * After an endless loop or an exit the compiler knows nothing of the values, and finds fault with
 * code that is right. The tests have charged for that loop already.
 */
function reachable(diagnostics: readonly ts.Diagnostic[]): ts.Diagnostic[] {
  const dead = diagnostics.filter(({ code }) => code === UNREACHABLE_CODE);
  const isDead = (at: number): boolean =>
    dead.some(({ start = 0, length = 0 }) => at >= start && at <= start + length);
  return diagnostics.filter(({ start = -1 }) => !isDead(start));
}
