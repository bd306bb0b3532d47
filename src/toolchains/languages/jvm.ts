import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { pathList } from '../locations';
import { withExtension, type BuildContext, type Command, type Recipe, type Toolchain } from '../toolchain';

const DRIVER_VERSION = '5.15.0';
const KOTLIN_VERSION = '2.4.21';
const COPY_DEPENDENCIES = 'org.apache.maven.plugins:maven-dependency-plugin:3.8.1:copy-dependencies';

const dependency = (group: string, artifact: string, version: string): string => `
    <dependency>
      <groupId>${group}</groupId>
      <artifactId>${artifact}</artifactId>
      <version>${version}</version>
    </dependency>`;

const pom = (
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

const KOTLIN_PLUGIN = `
    <plugins>
      <plugin>
        <groupId>org.jetbrains.kotlin</groupId>
        <artifactId>kotlin-maven-plugin</artifactId>
        <version>${KOTLIN_VERSION}</version>
        <executions>
          <execution>
            <goals>
              <goal>compile</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
    </plugins>`;

type Compile = (context: BuildContext, classPath: string) => Command;

function onTheJvm(mainClass: string, compile: Compile): Pick<Toolchain, 'standalone' | 'recipes' | 'local'> {
  const withJars = (local?: string): Omit<Recipe, 'origin'> => {
    const jars = ({ dependencies }: BuildContext): string => {
      const folder = local ?? join(dependencies, 'lib');
      return pathList(...withExtension(readdirSync(folder), '.jar').map((jar) => join(folder, jar)));
    };
    return {
      version: ['ls', local ?? 'lib'],
      versionPattern: /^mongodb-driver-core-(.+)\.jar$/m,
      build: (context) => [compile(context, jars(context))],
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

export const java: Toolchain = {
  language: 'java',
  probes: [['javac', '-version']],
  install: 'Install JDK 17 or later and Maven (apt install default-jdk-headless maven).',
  driver: 'org.mongodb:mongodb-driver-sync',
  entry: 'Main.java',
  manifest: { 'pom.xml': pom([dependency('org.mongodb', 'mongodb-driver-sync', DRIVER_VERSION)]) },
  ...onTheJvm('Main', ({ sources, strict }, classPath) => [
    'javac',
    ...['-J-XX:TieredStopAtLevel=1', '-J-Xss16m', '-encoding', 'UTF-8', '-proc:none'],
    ...(strict ? ['-Xlint:all,-classfile', '-Werror'] : []),
    ...['-cp', classPath, '-d', 'classes'],
    ...withExtension(sources, '.java'),
  ]),
};

export const kotlin: Toolchain = {
  language: 'kotlin',
  probes: [['kotlinc', '-version']],
  install: 'Install the Kotlin compiler (kotlinc), JDK 17 or later and Maven.',
  driver: 'org.mongodb:mongodb-driver-kotlin-sync',
  entry: 'Main.kt',
  manifest: {
    'pom.xml': pom(
      [
        dependency('org.mongodb', 'mongodb-driver-kotlin-sync', DRIVER_VERSION),
        dependency('org.jetbrains.kotlin', 'kotlin-stdlib', KOTLIN_VERSION),
      ],
      KOTLIN_PLUGIN,
    ),
  },
  ...onTheJvm('MainKt', ({ sources, strict }, classPath) => [
    'kotlinc',
    ...['-no-stdlib', '-no-reflect', '-jvm-target', '17', '-cp', classPath, '-d', 'classes'],
    ...(strict ? ['-Werror'] : []),
    ...withExtension(sources, '.kt'),
  ]),
};
