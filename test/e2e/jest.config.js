const { configOf, sharedSuitesIn, testsIn } = require('../jestProjects');

// This stops the run at once if Octave is missing.
require('./octave/jest.config');

module.exports = {
  // One project takes the three folders, because each project compiles the source for itself.
  ...configOf(...sharedSuitesIn('matlab'), testsIn('test/e2e', 'e2e')),
  testSequencer: require.resolve('./longestFirst'),
};
