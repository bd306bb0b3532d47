// The Java suites that need more libraries than the driver.
import { build, findDriver, type Toolchain } from '../../../../src/toolchains';
import { dependency } from '../../../../src/toolchains/languages/maven';
import { toolchainFor } from '../../../../src/workloads/registry';
import type { InputSuite } from './texts';

type Library = [group: string, artifact: string, version: string];

export const SPRING_DATA: Library[] = [
  ['org.mongodb', 'mongodb-driver-core', '5.15.0'],
  ['org.springframework.data', 'spring-data-mongodb', '5.2.0'],
];

export function javaWith(...libraries: Library[]): Toolchain {
  const java = toolchainFor('java');
  const added = libraries.map((library) => dependency(...library)).join('');
  const pom = java.manifest['pom.xml'].replace('</dependencies>', `${added}</dependencies>`);
  // Spring finds the parameters of a constructor or a method by their names.
  const recipes = java.recipes.map((recipe) => ({
    ...recipe,
    build: (context) =>
      recipe
        .build(context)
        .map((command) => (command[0] === 'javac' ? command.toSpliced(1, 0, '-parameters') : command)),
  }));
  return { ...java, recipes, manifest: { 'pom.xml': pom } } as Toolchain;
}

export const buildingWith =
  (...libraries: Library[]): InputSuite['build'] =>
  async (trial, programs) =>
    build(await findDriver(javaWith(...libraries)), trial.adapter.bundle(programs), { strict: false });

export const importsOf = (names: string, prefix = ''): string =>
  names
    .trim()
    .split(/\s+/)
    .map((name) => `import ${prefix}${name};`)
    .join('\n');
