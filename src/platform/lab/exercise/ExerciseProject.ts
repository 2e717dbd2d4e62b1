import { compileListing } from '../../exercise/arrows';
import { fileOf, isSolved, type Attempt, type Exercise } from '../../exercise/Exercise';
import { inputsFor, judged } from '../../exercise/judge';
import { obstacles, withChecksAfter, withUnseenLines, withWarnings } from '../../exercise/listing';
import { MODULE_TYPES } from '../../exercise/modules';
import type { CompiledListing, Input } from '../../exercise/results';
import type { Sources } from '../../marker/core/marks';
import type { Sandboxes } from '../../marker/core/sandboxes';
import type { Trace } from '../../marker/trace/Trace';
import type { TypeLibrary } from '../../marker/typescript/Compiler';
import { ExplainedError } from '../../system/InputError';
import { distinct, joined } from '../../system/say';
import { traceExercise, type RunListing } from '../steps/traceExercise';
import type { Description, LocatedProblem, Suggestion } from '../worker/EditorHelp';
import { Project } from '../worker/Project';
import type { GivenCode } from '../data';
import type { Listed } from './driver';

/** A listing shows with this mark a line that the compiler refuses. Its other lines still run. */
const REFUSED_LINE = /.*\/\/ ✗.*/g;

/** The lessons' exercises, in the worker. Their code names what it is given, with no import. */
export class ExerciseProject extends Project {
  /** The paths of the given files. Of two exports with one name, the first wins. */
  private readonly scope: string[];

  constructor(
    private readonly given: GivenCode,
    folder: string | undefined,
    library: TypeLibrary,
    sandboxes: Sandboxes,
  ) {
    const provided = { ...given.files, 'modules.d.ts': MODULE_TYPES };
    super({ provided, files: [] }, library, sandboxes);
    const paths = Object.keys(given.files);
    this.scope = [...new Set([...paths.filter((path) => path.startsWith(`${folder}/`)), ...paths])];
  }

  /** Runs code as `deste exercise` does, once for each input. */
  async runEach(exercise: Exercise, code: string, inputs: readonly Input[]): Promise<Attempt[]> {
    const [file, whole] = [fileOf(exercise), withChecksAfter(code, exercise)];
    const inOwn = await this.problems({ [file]: code });
    const inWhole = exercise.checks ? await this.problems({ [file]: whole }) : [];
    const isError = ({ isWarning }: LocatedProblem): boolean => !isWarning;
    const warnings = inOwn.filter((one) => !isError(one));
    const refusal = obstacles(inOwn.filter(isError), inWhole.filter(isError));
    if (!refusal) {
      const runs = await this.runChecked(compileListing(whole, exercise.start), inputs);
      return runs.map((run) => withWarnings(run, warnings));
    }
    const rest = exercise.kind === 'predict' ? code.replace(REFUSED_LINE, '') : code;
    if (rest === code) return [withWarnings(refusal, warnings)];
    const runs = await this.runEach(exercise, rest, inputs);
    return runs.map((run) => ({
      ...run,
      problems: distinct([...refusal.problems, ...run.problems]),
    }));
  }

  /** The steps of a run with what the reader has `typed`, or else of the check that fails first. */
  async steps(exercise: Exercise, written: string, typed?: Input): Promise<Trace> {
    const code = exercise.kind === 'predict' ? written.replace(REFUSED_LINE, '') : written;
    const whole = typed ? { ...exercise, checks: '', dialogues: [] } : exercise;
    const inputs = typed ? [typed] : inputsFor(whole.dialogues);
    const runs = await this.runEach(whole, code, inputs);
    if (runs[0].isRefused) throw new ExplainedError(joined(runs[0].problems));
    const dialogue = (i: number): string[] => whole.dialogues.slice(i, i + 1);
    const at = Math.max(
      0,
      runs.findIndex((run, i) => !isSolved(judged(dialogue(i), [run]))),
    );
    const run: RunListing = async (listing, sandboxes) =>
      (await this.runChecked(listing, [inputs[at]], sandboxes))[0];
    return traceExercise({ ...whole, dialogues: dialogue(at) }, code, this.sandboxes, run);
  }

  private async runChecked(
    listing: CompiledListing,
    inputs: readonly Input[],
    sandboxes?: Sandboxes,
  ): Promise<Attempt[]> {
    const position: Listed = { listing, scope: this.scope, inputs };
    const scenario = { position, answers: [], random: 1, calls: [] };
    const { returns, error } = await this.drive(this.given.driver, scenario, {}, sandboxes);
    if (!error) return returns as Attempt[];
    const isEndless = error.kind === 'limit' || undefined;
    return [{ results: [], printed: [], problems: [error.message], isEndless }];
  }

  override async problems(sources: Sources): Promise<LocatedProblem[]> {
    const found = await super.problems(this.completed(sources));
    const lastLine = (file: string): number => sources[file].trimEnd().split('\n').length;
    // A bracket that is never closed is found among the lines that the learner does not see.
    return found.map((one) =>
      one.line > lastLine(one.file) ? { ...one, line: lastLine(one.file), span: undefined } : one,
    );
  }

  override suggest(sources: Sources, file: string, at: number): Suggestion[] {
    return super.suggest(this.completed(sources), file, at);
  }

  override describe(
    ...[sources, ...place]: Parameters<Project['describe']>
  ): Description | undefined {
    return super.describe(this.completed(sources), ...place);
  }

  /** Each file, followed by the imports that the learner does not see. */
  private completed(sources: Sources): Sources {
    const scope = this.scope.map((path) => [`./${path}`, this.given.files[path]] as const);
    const files = Object.entries(sources).map(([file, code]) => [
      file,
      withUnseenLines(code, scope),
    ]);
    return Object.fromEntries(files) as Sources;
  }
}
