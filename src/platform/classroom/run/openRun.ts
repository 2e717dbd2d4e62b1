/**
 * All that a run reads and checks before it marks anything.
 * @module
 */
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { maxScoreOf, type Assignment } from '../../assignment/assignment';
import { fingerprint } from '../../assignment/plan';
import { InputError, reasonOf } from '../../system/InputError';
import { english } from '../../system/say';
import type { Decisions } from '../decisions/Decisions';
import { openDecisions } from '../decisions/openDecisions';
import type { Rules } from '../decisions/MarkInputs';
import { Gradebook } from '../gradebook/Gradebook';
import { openDownload, type Download } from '../intake/download';
import type { Layout } from '../intake/layouts';
import { FILES } from '../reports/files';
import { ClassFile } from './ClassFile';
import type { RunKind } from './history';
import { MarkStore } from './MarkStore';
import { participantsOf, type Participant } from './participants';
import type { SavedClass } from './SavedClass';
import { chooseSettings, real, type ChosenSettings, type Settings } from './settings';

/** The names are those of the options of `deste grade`. */
export interface RunOptions extends Settings {
  readonly out: string;
  readonly layout?: Layout;
  readonly only?: readonly string[];
}

/** A run that is ready to mark. Its download is open. */
export interface Run extends ChosenSettings {
  readonly layout: Layout;
  readonly participants: readonly Participant[];
  readonly store: MarkStore;
  readonly classFile: ClassFile;
  readonly saved?: SavedClass;
  readonly download: Download;
  readonly gradebook?: Gradebook;
  readonly decisions: Decisions;
  readonly rules: Rules;
  readonly kind: RunKind;
}

/** Refuses whatever is wrong with the call, the input, the gradebook, the decisions or `--out`. */
export async function openRun(
  assignment: Assignment,
  input: string,
  options: RunOptions,
): Promise<Run> {
  const { out, only = [] } = options;
  const isAppeal = only.length > 0;
  const store = new MarkStore(join(out, FILES.store), fingerprint(assignment));
  const classFile = new ClassFile(out);
  const saved = await classFile.read(assignment.name, store);
  const chosen = chooseSettings(options, saved?.settings ?? {}, out, isAppeal);
  const { settings } = chosen;
  refuseToOverwrite(settings, out);
  const gradebook = openGradebook(assignment, settings);
  const download = await openDownload(input, { ...options, gradebook });
  try {
    const { layout, participants: planned } = participantsOf(download, saved, {
      out,
      only,
      gradebook,
    });
    const { participants, decisions } = openDecisions(assignment, planned, settings, gradebook);
    const { latePenalty = 0, grace = 0, language = 'en', aboveMaximum = false } = settings;
    if (latePenalty > 0) requireLateness(layout, participants, decisions);
    makeFolder(out);
    const presumeOnTime = layout !== 'moodle' && !participants.some(isTimed);
    const rules = { latePenalty, grace, language, aboveMaximum, presumeOnTime };
    const hasOldLateness = latePenalty > 0 && layout === 'moodle' && !options.gradebook;
    const kind = { isAppeal, hasWorksheet: gradebook?.lms === 'moodle', hasOldLateness };
    const opened = { store, classFile, saved, download, gradebook };
    return { ...chosen, ...opened, layout, participants, decisions, rules, kind };
  } catch (error) {
    download.close();
    throw error;
  }
}

function isTimed({ current }: Participant): boolean {
  return current.lateMinutes !== undefined;
}

function requireLateness(
  layout: Layout,
  participants: readonly Participant[],
  { all }: Decisions,
): void {
  if (layout === 'canvas' || participants.some(isTimed) || all.some(({ item }) => item === 'late'))
    return;
  throw new InputError(
    "--late-penalty needs to know who was late. Give Moodle's worksheet with --gradebook, " +
      'or a decisions file with the item "late".',
  );
}

function openGradebook(assignment: Assignment, settings: Settings): Gradebook | undefined {
  if (settings.gradebook === undefined) return undefined;
  const titles = [assignment.name, assignment.title];
  return new Gradebook(settings.gradebook, {
    ...settings,
    titles,
    maxScore: maxScoreOf(assignment),
  });
}

function refuseToOverwrite({ gradebook, decisions = [] }: Settings, out: string): void {
  const written = Object.values(FILES).map((name) => real(join(out, name)));
  for (const file of [...decisions, ...(gradebook ? [gradebook] : [])]) {
    if (written.includes(real(file))) {
      throw new InputError(
        `${file} would be overwritten. Move it, or choose another --out folder.`,
      );
    }
  }
}

function makeFolder(out: string): void {
  try {
    mkdirSync(join(out, FILES.store), { recursive: true });
  } catch (error) {
    throw new InputError(`Cannot write in ${out}: ${english(reasonOf(error))}.`);
  }
}
