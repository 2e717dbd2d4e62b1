/** jest's usual environment, with a way to load a package outside it. See `loadOnce.js`. */
const { setFlagsFromString } = require('node:v8');
const { TestEnvironment } = require('jest-environment-node');

// Each file of tests loads its code anew, so most of what V8 optimises is soon thrown away. This
// makes it wait longer. Later versions of Node have no such flag.
if (process.versions.node.startsWith('20.')) setFlagsFromString('--interrupt-budget=1000000');

module.exports = class extends TestEnvironment {
  async setup() {
    await super.setup();
    this.global.requireOutsideJest = require;
  }
};
