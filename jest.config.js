const project = (displayName, settings) => ({
  displayName,
  // The driver loads `os` with import() in runtime_adapters.js, which Jest's sandbox cannot run as it is.
  transform: { '(\\.ts|runtime_adapters\\.js)$': '<rootDir>/test/transform.cjs' },
  transformIgnorePatterns: ['/node_modules/(?!mongodb/lib/runtime_adapters)'],
  moduleNameMapper: { '^(\\./QueryParser)\\.js$': '$1' },
  modulePathIgnorePatterns: ['<rootDir>/.toolchains', '<rootDir>/dist', '<rootDir>/harnesses'],
  ...settings,
});

export default {
  testTimeout: 120_000,
  // By default Jest leaves one core idle, which on two cores doubles the time.
  maxWorkers: '100%',
  reporters: ['default', '<rootDir>/test/skips/reporter.cjs'],
  projects: [
    project('unit', {
      testMatch: ['<rootDir>/test/**/*.test.ts'],
      testPathIgnorePatterns: ['<rootDir>/test/drivers/'],
      // Jest's sandbox makes each look-up of a global slow, unless it is handed to the module.
      sandboxInjectedGlobals:
        'Array BigInt Boolean JSON Map Math Number Object RegExp Set String WeakMap'.split(' '),
    }),
    project('drivers', {
      testMatch: ['<rootDir>/test/drivers/**/*.test.ts'],
      globalSetup: '<rootDir>/test/drivers/harness/setup.ts',
      globalTeardown: '<rootDir>/test/drivers/harness/teardown.ts',
    }),
  ],
};
