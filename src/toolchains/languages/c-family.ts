import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { pathList, toolchainsPath } from '../locations';
import type { Recipe, Toolchain } from '../toolchain';

/** Where the Makefiles of C and C++ differ. */
interface MakeSettings {
  extension: string;
  /** Make's names for the compiler and its flags. */
  compiler: string;
  flags: string;
  standard: string;
  /** The driver's pkg-config names, newest first. */
  packages: [string, string];
  /** Where the driver may be besides the system's folders. */
  prefix?: () => string;
}

const makefile = ({
  extension,
  compiler,
  flags,
  standard,
  packages: [current, older],
}: MakeSettings): string =>
  `DRIVER := $(shell pkg-config --exists ${current} && echo ${current} || echo ${older})
INCLUDES := $(shell pkg-config --cflags $(DRIVER)) $(filter-out -I/usr/include,-I$(shell pkg-config --variable=includedir $(DRIVER)))
${flags} ?= -O2 -Wall -Wextra
CPPFLAGS += -std=${standard} -pthread $(patsubst -I%,-isystem %,$(filter-out -I,$(INCLUDES)))
LDLIBS += $(shell pkg-config --libs $(DRIVER)) -Wl,-rpath,$(shell pkg-config --variable=libdir $(DRIVER)) -pthread -lm

main: $(patsubst %.${extension},%.o,$(wildcard *.${extension}))
\t$(${compiler}) $(LDFLAGS) -o $@ $^ $(LDLIBS)

driver-version:
\t@pkg-config --modversion $(DRIVER)
`;

function madeWith(
  settings: MakeSettings,
): Pick<Toolchain, 'entry' | 'manifest' | 'standalone' | 'recipes' | 'local'> {
  const recipe = (origin: Recipe['origin'], folders: () => (string | undefined)[]): Recipe => ({
    origin,
    env: () => ({ PKG_CONFIG_PATH: pathList(...folders()) }),
    version: ['make', '--silent', 'driver-version'],
    build: ({ optimised, strict }) => [
      [
        'make',
        ...['--silent', `--jobs=${availableParallelism()}`],
        `${settings.flags}=${optimised ? '-O2' : '-O0'} -Wall -Wextra${strict ? ' -Werror' : ''}`,
      ],
    ],
    run: ({ project }) => [join(project, 'main')],
  });
  const under = (prefix?: string): string | undefined => prefix && join(prefix, 'lib', 'pkgconfig');
  return {
    entry: `main.${settings.extension}`,
    manifest: { Makefile: makefile(settings) },
    standalone: ['make', './main'],
    recipes: [recipe('system', () => [process.env.PKG_CONFIG_PATH, under(settings.prefix?.())])],
    local: (folder) => recipe('local', () => [under(folder), process.env.PKG_CONFIG_PATH]),
  };
}

const MAKE_PROBES = [
  ['make', '--version'],
  ['pkg-config', '--version'],
] as const;

export const c: Toolchain = {
  language: 'c',
  probes: [['cc', '--version'], ...MAKE_PROBES],
  install: 'Install a C compiler and libmongoc (apt install gcc make pkg-config libmongoc-dev).',
  driver: 'libmongoc',
  ...madeWith({
    extension: 'c',
    compiler: 'CC',
    flags: 'CFLAGS',
    standard: 'gnu11',
    packages: ['mongoc2', 'libmongoc-1.0'],
  }),
};

export const cpp: Toolchain = {
  language: 'cpp',
  probes: [['g++', '--version'], ...MAKE_PROBES],
  install: 'Install g++, make, pkg-config and mongocxx (conda-forge: libmongocxx, libboost-headers).',
  driver: 'mongocxx',
  ...madeWith({
    extension: 'cpp',
    compiler: 'CXX',
    flags: 'CXXFLAGS',
    standard: 'c++17',
    packages: ['libmongocxx1', 'libmongocxx'],
    prefix: () => toolchainsPath('mongocxx'),
  }),
};
