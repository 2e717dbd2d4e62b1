/**
 * The sheets that students answer on, as one page to print. It holds no answer.
 * @module
 */
import { posix } from 'node:path';
import { fromAssignment, say } from '../../system/say';
import { wordsIn } from '../../system/translate';
import { markup, page, withCode, type Content } from '../reports/html';
import type { ResultsHeading, Result } from '../run/results';
import type { Question } from './Question';

const STYLE = markup`<style>
body { background: #fff; color: #000; }
.sheet { max-width: 50rem; margin: 0 auto; padding: 1.5rem; border: 0; break-after: page; }
.sheet:last-of-type { break-after: auto; }
.sheet h1 { margin: 0; font-size: 1.4rem; }
.sheet li { margin-top: 1.2rem; break-inside: avoid; }
.sheet pre { margin: 0 0 .5rem; padding: .4rem .6rem; border: 1px solid #bbb; background: none; color: inherit; font-size: .75rem; line-height: 1.35; white-space: pre-wrap; }
.sheet .asked { margin: 0; white-space: pre-wrap; }
.sheet .blank { margin: 1.2rem 0 0; border-bottom: 1px solid #000; }
</style>`;

/** One student's sheet, in their language. */
export function sheetOf(
  { title }: ResultsHeading,
  { id, name, language, questions = [] }: Result,
): Content {
  const t = wordsIn(language);
  const items = questions.map(
    (
      question,
      i,
    ) => markup`<li>${!hasLinesOf(questions[i - 1], question) && codeOf(question)}<p class="asked">${withCode(t(question.text))}</p>
<p class="blank">${t(say('Your answer:'))}</p></li>`,
  );
  return (
    items.length > 0 &&
    markup`<article class="sheet" lang="${language}"><h1>${name}${id !== name && ` (${id})`}</h1>
<p>${t(fromAssignment(title))}. ${t(say('These questions are about the code that you handed in.'))}</p>
<ol>${items}</ol></article>
`
  );
}

/** The sheets of a class, each on paper of its own. */
export function sheetsPage(
  { title, language }: ResultsHeading,
  sheets: readonly Content[],
): string {
  return page(wordsIn(language)(fromAssignment(title)), [STYLE, sheets], language);
}

/** Whether the question above has just shown all the lines that this one needs. */
function hasLinesOf(above: Question | undefined, { lines }: Question): boolean {
  return lines.every(({ file, line }) =>
    above?.lines.some((one) => one.file === file && one.line === line),
  );
}

function codeOf({ lines }: Question): Content {
  const rows = lines.flatMap(({ file, line, text }, i) => {
    const before = i > 0 ? lines[i - 1] : undefined;
    const heading =
      before?.file !== file ? [posix.basename(file)] : before.line + 1 < line ? ['   ⋮'] : [];
    return [...heading, `${String(line).padStart(4)}  ${text}`];
  });
  return markup`<pre>${rows.join('\n')}</pre>`;
}
