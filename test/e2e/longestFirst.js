/**
 * The order of the files. jest takes a large file to be a slow one, but these are small and slow.
 * If one of them started last, every other core would be idle until it ended.
 */
const { default: Sequencer } = require('@jest/test-sequencer');

const SLOW = /(mistakes|parity|againstJest|released|cases|assignment|firefox)\.test\.ts$/;

module.exports = class extends Sequencer {
  sort(files) {
    return super.sort(files).toSorted((a, b) => SLOW.test(b.path) - SLOW.test(a.path));
  }
};
