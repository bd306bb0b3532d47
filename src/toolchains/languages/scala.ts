import { withExtension, type Toolchain } from '../toolchain';
import { dependency, onTheJvm, pom } from './maven';

const DRIVER_VERSION = '5.6.5';
const SCALA_VERSION = '2.13.16';

const SCALA_PLUGIN = `
    <plugins>
      <plugin>
        <groupId>net.alchim31.maven</groupId>
        <artifactId>scala-maven-plugin</artifactId>
        <version>4.9.5</version>
        <executions>
          <execution>
            <goals>
              <goal>compile</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
    </plugins>`;

const WARNINGS = [
  '-feature',
  // These three depend on the variables around a snippet: "$total" is a field's path even beside a `total`.
  '-Xlint:_,-unused,-missing-interpolator,-pattern-shadow',
  '-Wunused:imports',
  // The driver's own @Nullable refers to a class that it does not bring along.
  '-Wconf:msg=While parsing annotations:s',
  '-Werror',
];

/** The compiler is a jar among the dependencies, so nothing but a JDK and Maven has to be installed. */
export const scala: Toolchain = {
  language: 'scala',
  probes: [['java', '--version']],
  install: 'Install JDK 17 or later and Maven (apt install default-jdk-headless maven).',
  driver: 'org.mongodb.scala:mongo-scala-driver_2.13',
  entry: 'Main.scala',
  manifest: {
    'pom.xml': pom(
      [
        dependency('org.mongodb.scala', 'mongo-scala-driver_2.13', DRIVER_VERSION),
        dependency('org.scala-lang', 'scala-compiler', SCALA_VERSION),
      ],
      SCALA_PLUGIN,
    ),
  },
  ...onTheJvm('Main', ({ sources, strict }, classPath) => [
    'java',
    ...['-XX:TieredStopAtLevel=1', '-XX:+UseSerialGC', '-Xss64m', '-cp', classPath, 'scala.tools.nsc.Main'],
    ...['-usejavacp', '-encoding', 'UTF-8', '-d', 'classes'],
    ...(strict ? WARNINGS : []),
    ...withExtension(sources, '.scala'),
  ]),
};
