const project = (displayName, settings) => ({
  displayName,
  transform: { '\\.ts$': '<rootDir>/test/transform.cjs' },
  moduleNameMapper: { '^(\\./\\w+(?:Listener|Visitor))\\.js$': '$1' },
  modulePathIgnorePatterns: ['<rootDir>/.toolchains', '<rootDir>/dist', '<rootDir>/harnesses'],
  ...settings,
});

export default {
  testTimeout: 120_000,
  projects: [
    project('unit', {
      testMatch: ['<rootDir>/test/**/*.test.ts'],
      testPathIgnorePatterns: ['<rootDir>/test/drivers/'],
    }),
    project('drivers', {
      testMatch: ['<rootDir>/test/drivers/**/*.test.ts'],
      globalSetup: '<rootDir>/test/drivers/harness/setup.ts',
      globalTeardown: '<rootDir>/test/drivers/harness/teardown.ts',
    }),
  ],
};
