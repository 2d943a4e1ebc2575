/** Test files share their modules, so a module's own `afterAll` would run only for the first file that imports it. */
export const cleanups: (() => unknown)[] = [];

/** Runs after each test file, before the clean-ups of the modules that were loaded earlier. */
export const afterEachFile = (cleanup: () => unknown): void => void cleanups.unshift(cleanup);
