// What the toolchains on the JVM share: a Maven manifest, and how a project is built and run with its jars.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { pathList } from '../locations';
import { withExtension, type BuildContext, type Command, type Recipe, type Toolchain } from '../toolchain';

const COPY_DEPENDENCIES = 'org.apache.maven.plugins:maven-dependency-plugin:3.8.1:copy-dependencies';

export const dependency = (group: string, artifact: string, version: string): string => `
    <dependency>
      <groupId>${group}</groupId>
      <artifactId>${artifact}</artifactId>
      <version>${version}</version>
    </dependency>`;

export const pom = (
  dependencies: string[],
  plugins = '',
): string => `<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>example</groupId>
  <artifactId>main</artifactId>
  <version>1.0</version>
  <properties>
    <maven.compiler.source>17</maven.compiler.source>
    <maven.compiler.target>17</maven.compiler.target>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
  </properties>
  <dependencies>${dependencies.join('')}
  </dependencies>
  <build>
    <sourceDirectory>.</sourceDirectory>${plugins}
  </build>
</project>
`;

type Compile = (context: BuildContext, classPath: string) => Command;

/** Maven only fetches the jars. The language's own compiler builds the project, which is far quicker. */
export function onTheJvm(
  mainClass: string,
  compile: Compile,
): Pick<Toolchain, 'standalone' | 'recipes' | 'local'> {
  const withJars = (local?: string): Omit<Recipe, 'origin'> => {
    const jars = ({ dependencies }: BuildContext): string => {
      const folder = local ?? join(dependencies, 'lib');
      return pathList(...withExtension(readdirSync(folder), '.jar').map((jar) => join(folder, jar)));
    };
    return {
      version: ['ls', local ?? 'lib'],
      versionPattern: /^mongodb-driver-core-(.+)\.jar$/m,
      build: (context) => [['mkdir', '-p', 'classes'], compile(context, jars(context))],
      run: (context) => [
        'java',
        ...(context.optimised ? [] : ['-XX:TieredStopAtLevel=1', '-XX:+UseSerialGC']),
        '-cp',
        pathList(join(context.project, 'classes'), jars(context)),
        mainClass,
      ],
    };
  };
  const resolve: Command[] = [['mvn', '--quiet', '--batch-mode', COPY_DEPENDENCIES, '-DoutputDirectory=lib']];
  return {
    standalone: [
      `mvn --quiet compile ${COPY_DEPENDENCIES}`,
      `java -cp 'target/classes:target/dependency/*' ${mainClass}`,
    ],
    recipes: [{ ...withJars(), origin: 'registry', resolve }],
    local: (folder) => ({ ...withJars(folder), origin: 'local' }),
  };
}
