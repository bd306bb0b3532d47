import { join } from 'node:path';
import { buildsPath } from '../locations';
import type { Recipe, Toolchain } from '../toolchain';

const manifest = (source: string) => ({
  'Cargo.toml': `[package]
name = "main"
version = "0.1.0"
edition = "2021"

[dependencies]
futures = "0.3"
mongodb = { ${source}, features = ["sync"] }
rand = "0.9"
serde_json = "1"
tokio = { version = "1", features = ["macros", "rt-multi-thread", "time"] }

[profile.dev]
debug = false
incremental = false

[workspace]
`,
});

/** The driver takes minutes to compile, so all projects share one target folder. */
const target = (...parts: string[]): string => buildsPath('cargo-target', ...parts);

const registry: Recipe = {
  origin: 'registry',
  env: () => ({ CARGO_TARGET_DIR: target() }),
  scaffold: { 'src/main.rs': 'fn main() {}\n' },
  resolve: [['cargo', 'fetch', '--quiet']],
  version: ['cat', 'Cargo.lock'],
  versionPattern: /name = "mongodb"\nversion = "(.+)"/,
  shares: ['Cargo.lock'],
  build: ({ optimised, strict }) => [
    [
      'cargo',
      ...['rustc', '--quiet', '--offline', '--bin', 'main', '--profile', optimised ? 'release' : 'dev'],
      ...(strict ? ['--', '--deny', 'warnings'] : []),
    ],
    ['cp', target(optimised ? 'release' : 'debug', 'main'), 'main'],
  ],
  run: ({ project }) => [join(project, 'main')],
};

export const rust: Toolchain = {
  language: 'rust',
  probes: [['cargo', '--version']],
  install: 'Install a current Rust (rustup.rs).',
  driver: 'mongodb',
  entry: 'src/main.rs',
  manifest: manifest('version = "3.11"'),
  standalone: ['cargo run --release'],
  exclusive: true,
  recipes: [registry],
  local: (folder) => ({
    ...registry,
    origin: 'local',
    manifest: manifest(`path = ${JSON.stringify(folder)}`),
  }),
};
