/**
 * A MATLAB listing as a script that reports its results, and the reading of that report. It needs
 * nothing of Node's, and does not know what runs the script.
 * @module
 */
import type { Line } from './dialogue';
import { meaningOfError } from '../marker/core/matlabErrors';
import { distinct, say, type Phrase } from '../system/say';
import { fileOf, functionOf, type Attempt, type Exercise, type Result } from './Exercise';
import { MOST_PRINTED } from './results';

/** A script in which results are written as `expression % → value`. */
export interface Script {
  readonly code: string;
  /** Function files that it may call, by name. */
  readonly files?: Readonly<Record<string, string>>;
  /** The answers to its `input`. */
  readonly typed?: readonly string[];
}

const ARROW = /^[ \t]*([^%\s].*?);? *% → (.*)/gm;

/** Starts each report, to tell it from what the learner's code prints. */
export const MARK = '@deste ';

/** The function files that a script needs. `deste_run` runs the script `deste_script.m`. */
export const HELPERS: Readonly<Record<string, string>> = {
  'deste_run.m': `function deste_run()
  rand('twister', 1);
  try, deste_script; catch problem, deste_say('stopped', deste_why(problem)); end
end`,
  'deste_show.m': `function text = deste_show(value)
  if ischar(value) && size(value, 1) <= 1, text = ['''' value ''''];
  elseif (isnumeric(value) || islogical(value)) && isempty(value), text = '[]';
  elseif isnumeric(value) || islogical(value), text = mat2str(value, 15);
  elseif iscell(value), text = ['{' char(strjoin(cellfun(@deste_show, value(:)', 'UniformOutput', false), ', ')) '}'];
  else text = strtrim(regexprep(deste_disp(value), '\\s+', ' '));
  end
end`,
  'deste_disp.m': `function text = deste_disp(value)
  text = disp(value);
end`,
  'deste_same.m': `function same = deste_same(a, b)
  same = isequal(a, b) || (isempty(a) && isempty(b));
end`,
  'deste_why.m': `function text = deste_why(problem)
  text = regexprep(problem.message, {'\\s+', ' near line \\d+, column \\d+| of file \\S*deste_script.m| >>>.*'}, {' ', ''});
  for frame = problem.stack(:)'
    [folder, name] = fileparts(frame.file);
    if is_same_file(folder, pwd) && ~strncmp(name, 'deste_', 6) && frame.line > 0
      text = sprintf('%s (%s.m:%d)', text, name, frame.line);
      return;
    end
  end
end`,
  'deste_say.m': `function deste_say(what, text)
  fprintf('${MARK}%s: %s\\n', what, text);
end`,
  'input.m': `function value = input(prompt, asText)
  global deste_typed
  fprintf('%s', prompt);
  if isempty(deste_typed), deste_say('asks', ''); error('Nothing more was typed.'); end
  value = deste_typed{1};
  deste_typed(1) = [];
  deste_say('typed', value);
  if nargin < 2, value = str2num(value); end
end`,
};

/** The script that tries a learner's code: their own, or the checks that call their function. */
export function scriptOf(exercise: Exercise, code: string): Script {
  const { checks } = exercise;
  return functionOf(exercise)
    ? { code: checks, files: { [fileOf(exercise)]: code } }
    : { code: `${code}\n${checks}` };
}

/** The text of `deste_script.m`. Its lines have the numbers that they have in `code`. */
export function withChecks(code: string, typed: readonly string[]): string {
  let count = 0;
  const body = code.replace(ARROW, (_, written: string, value: string) =>
    check(count++, written, value.trim()),
  );
  const answers = typed.map((text) => `'${text.replaceAll("'", "''")}'`).join(', ');
  return `global deste_typed; deste_typed = {${answers}}; ${body}\n`;
}

/** One line. An assignment's result is what it sets. */
function check(index: number, written: string, value: string): string {
  const target = /^([A-Za-z]\w*).*?(?<![=~!<>])=(?!=)/.exec(written.replace(/'.*?'/g, ''))?.[1];
  const compute = target ? `${written}; deste_got = ${target};` : `deste_got = ${written};`;
  const throws = /^throws\b/.test(value);
  const passed = value === '?' ? 'true' : throws ? 'false' : `deste_same(deste_got, ${value})`;
  const report = (what: string, isRight: string | boolean): string =>
    `sprintf('${what} ${index} %d', ${isRight})`;
  return (
    `try, ${compute} deste_say(${report('gives', passed)}, deste_show(deste_got)); ` +
    `catch deste_error, deste_say(${report('throws', throws || value === '?')}, deste_why(deste_error)); end`
  );
}

/** What became of `code`, from all that its script printed, and from an error that it did not report. */
export function attemptFrom(output: string, code: string, stop?: string): Attempt {
  const errors = stop ? [stop] : [];
  const arrows = [...code.matchAll(ARROW)];
  const [results, lines, problems]: [Result[], Line[], Phrase[]] = [[], [], []];
  const report = new RegExp(`^(.*?)${MARK}(\\w+)(?: (\\d+) (\\d))?: (.*)`);
  const printed = (): Line[] => lines.slice(0, MOST_PRINTED);
  for (const line of output
    .split(/\r?\n/)
    .slice(0, output.endsWith('\n') || output === '' ? -1 : undefined)) {
    const [, before = line, what, index, passed, text] = report.exec(line) ?? [];
    if (what === 'asks') return { results, printed: printed(), problems, asks: before };
    if (what === 'typed') lines.push({ text: before, typed: text });
    else if (!what || before) lines.push({ text: before });
    if (what === 'stopped' || what === 'throws') errors.push(text);
    if (what === 'stopped')
      problems.push(say('The code stopped with an error: {happened}', { happened: text }));
    if (index === undefined) continue;
    const [, written, value] = arrows[Number(index)];
    results.push({
      written,
      ...(what === 'throws' ? { happened: `throws ${text}`, error: text } : { happened: text }),
      passed: passed === '1',
      ...(value.trim() !== '?' && { expected: value.trim() }),
    });
  }
  if (problems.length === 0 && results.length < arrows.length)
    problems.push(say('A line with a → comment is never reached.'));
  const warnings = distinct(errors.flatMap((error) => meaningOfError(error) ?? []));
  return { results, printed: printed(), problems, ...(warnings.length > 0 && { warnings }) };
}
