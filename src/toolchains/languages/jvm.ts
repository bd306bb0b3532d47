import { withExtension, type Toolchain } from '../toolchain';
import { dependency, onTheJvm, pom } from './maven';

const DRIVER_VERSION = '5.15.0';
const KOTLIN_VERSION = '2.4.21';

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

const kotlinWith = (language: string, driver: string, ...libraries: string[]): Toolchain => ({
  language,
  probes: [['kotlinc', '-version']],
  install: 'Install the Kotlin compiler (kotlinc), JDK 17 or later and Maven.',
  driver: `org.mongodb:${driver}`,
  entry: 'Main.kt',
  manifest: {
    'pom.xml': pom(
      [
        dependency('org.mongodb', driver, DRIVER_VERSION),
        dependency('org.jetbrains.kotlin', 'kotlin-stdlib', KOTLIN_VERSION),
        ...libraries,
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
});

export const kotlin = kotlinWith('kotlin', 'mongodb-driver-kotlin-sync');
export const kotlinCoroutines = kotlinWith('kotlin-coroutines', 'mongodb-driver-kotlin-coroutine');
