// The Java suites that need more libraries than the driver.
import { build, findDriver } from '../../../../src/toolchains';
import { toolchainFor } from '../../../../src/workloads/registry';
import type { InputSuite } from './texts';

/** Each library is its group, its artifact and its version. */
export const buildingWith =
  (...libraries: [string, string, string][]): InputSuite['build'] =>
  async (trial, programs) => {
    const java = toolchainFor('java');
    const added = libraries.map(
      ([group, artifact, version]) =>
        `<dependency><groupId>${group}</groupId><artifactId>${artifact}</artifactId><version>${version}</version></dependency>`,
    );
    const pom = java.manifest['pom.xml'].replace('</dependencies>', `${added.join('')}</dependencies>`);
    // Spring finds the parameters of a constructor or a method by their names.
    const recipes = java.recipes.map((recipe) => ({
      ...recipe,
      build: (context) => recipe.build(context).map(([javac, ...rest]) => [javac, '-parameters', ...rest]),
    }));
    const driver = await findDriver({ ...java, recipes, manifest: { 'pom.xml': pom } } as typeof java);
    return build(driver, trial.adapter.bundle(programs), { strict: false });
  };

export const importsOf = (names: string, prefix = ''): string =>
  names
    .trim()
    .split(/\s+/)
    .map((name) => `import ${prefix}${name};`)
    .join('\n');
