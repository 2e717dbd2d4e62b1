/* global jest, requireOutsideJest */
/**
 * jest loads every package anew for each file of tests. These are large, and keep nothing of a test.
 * So all the files in a process share one copy, which gets quicker as it is used.
 */
for (const name of ['typescript', 'terser', 'playwright-core'])
  jest.doMock(name, () => requireOutsideJest(name));
