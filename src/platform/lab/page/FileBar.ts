import { OWN_TESTS, looksLikeJestTest } from '../../assignment/roles';
import type { Problem } from '../../marker/core/marks';
import { groups } from '../../system/groups';
import { folderOf, joinPath, nameOf } from '../../system/paths';
import { say } from '../../system/say';
import { fill, h } from '../../system/page/dom';
import type { Notices } from './Notices';
import type { OpenAssignment } from './OpenAssignment';
import { t } from './words';

/** Past this many files, those with nothing to write are listed with the supplied ones. */
const MOST_BUTTONS = 10;

/** Above the editor: the student's files, and the supplied files to read. */
export class FileBar {
  readonly element = h('div.files');
  private readonly own = h('div.own', { role: 'group', 'aria-label': t(say('Your files')) });
  private readonly about = h('p.about');
  private readonly supplied: HTMLSelectElement;
  /** The student's files that have no button until they are opened or changed. */
  private readonly tucked: readonly string[];
  private faulty = new Set<string>();
  private shown = '';

  constructor(
    private readonly assignment: OpenAssignment,
    private readonly notices: Notices,
    private readonly code: { show(file: string): void; goTo(file: string): void },
  ) {
    const { plan, wants, toRead } = assignment.task;
    this.tucked = wants.files.length > MOST_BUTTONS ? wants.finished : [];
    const given = toRead.filter((path) => Object.hasOwn(wants.supplied, path));
    const paths = [...this.tucked, ...given.filter((path) => !Object.hasOwn(plan.tested, path))];
    // The kit comes first. The rest is the given code and the tests.
    const rank = (path: string): string => (path.startsWith('src/kit/') ? ' ' : '') + path;
    const sorted = paths.sort((a, b) => (rank(a) < rank(b) ? -1 : 1));
    const title = t(say('Read a supplied file'));
    this.supplied = h(
      'select',
      { 'aria-label': title, onchange: () => code.show(this.supplied.value) },
      h('option', { value: '', disabled: true }, title),
      groups(sorted, folderOf).map((files) =>
        h(
          'optgroup',
          { label: folderOf(files[0]) },
          files.map((value) => h('option', { value }, nameOf(value))),
        ),
      ),
    );
    const add = h(
      'button.add',
      {
        'aria-label': t(say('Add a file')),
        title: t(say('Add a file')),
        onclick: () => this.add(),
      },
      '+',
    );
    fill(this.element, this.own, add, this.supplied, this.about);
  }

  /** Shows which files have errors. */
  showProblems(problems: readonly Problem[]): void {
    this.faulty = new Set(problems.map(({ file }) => file));
    for (const button of this.own.querySelectorAll('button')) {
      button.classList.toggle('faulty', this.faulty.has(button.title));
    }
  }

  /** Shows the files as they are now, and which is open. */
  draw(file: string): void {
    this.shown = file;
    const files = this.assignment.work.files();
    const { starter, assignment } = this.assignment.task.plan;
    const isShown = (path: string): boolean =>
      !this.tucked.includes(path) || path === file || files[path] !== starter[path];
    const buttons = Object.keys(files)
      .filter(isShown)
      .map((path) =>
        h(
          this.faulty.has(path) ? 'button.faulty' : 'button',
          {
            title: path,
            'aria-current': path === file && 'true',
            onclick: () => this.code.goTo(path),
          },
          nameOf(path),
        ),
      );
    fill(this.own, buttons);
    const current = this.own.querySelector<HTMLElement>('[aria-current]');
    this.own.scrollLeft = (current?.offsetLeft ?? 0) - 40;
    const isAdded = file in files && !(file in starter) && !assignment.files.includes(file);
    const isListed = [...this.supplied.options].some(({ value }) => value === file);
    this.supplied.value = isListed && !(file in files) ? file : '';
    fill(
      this.about,
      !(file in files) &&
        t(say('{file} is supplied. You can read it, but you cannot change it.', { file })),
      isAdded &&
        h(
          'button.link',
          { onclick: () => this.remove(file) },
          t(say('Remove {name}', { name: nameOf(file) })),
        ),
    );
  }

  private add(): void {
    const { assignment, notices, shown } = this;
    const { plan, wants } = assignment.task;
    const name = prompt(
      t(say('What is the new file called? For example: helpers.ts, or mine.test.ts for tests')),
    )?.trim();
    if (!name) return;
    const files = assignment.work.files();
    const beside = shown in files ? shown : Object.keys(files)[0];
    const file = name.replace(/(\.ts)?$/, '.ts');
    const path = joinPath(looksLikeJestTest(file) ? OWN_TESTS : folderOf(beside), file);
    const taken = Object.keys({ ...files, ...plan.provided, ...wants.supplied });
    if (!/^[\p{L}\d][\p{L}\d_-]{0,60}(\.test|\.spec)?(\.ts)?$/u.test(name)) {
      notices.tell([say('Use only letters and digits in the name of a file.')], 'bad');
    } else if (taken.some((one) => one.toLowerCase() === path.toLowerCase())) {
      notices.tell([say('There is already a file called {name}.', { name: nameOf(path) })], 'bad');
    } else {
      assignment.edit(path, '');
      this.code.goTo(path);
    }
  }

  private remove(file: string): void {
    const others = Object.entries(this.assignment.work.files()).filter(([path]) => path !== file);
    this.assignment.replace(Object.fromEntries(others), 'removal');
    this.notices.tell([
      say('{name} was removed. You can get it back from Earlier versions, under Hand in.', {
        name: nameOf(file),
      }),
    ]);
    this.code.goTo(this.shown);
  }
}
