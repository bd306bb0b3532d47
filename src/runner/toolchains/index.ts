import { c, cpp } from './languages/c-family';
import { csharp } from './languages/csharp';
import { go } from './languages/go';
import { javascript } from './languages/javascript';
import { java, kotlin } from './languages/jvm';
import { php } from './languages/php';
import { python } from './languages/python';
import { ruby } from './languages/ruby';
import { rust } from './languages/rust';
import { shell } from './languages/shell';
import type { Toolchain } from './toolchain';

export { build, type Build } from './build';
export { CommandError, execute, start, type Child, type Exit, type StartOptions } from './child';
export * from './driver';
export { findTool, toolchainsPath } from './locations';
export type { BuildOptions, Command, Environment, Files, Toolchain } from './toolchain';

export const TOOLCHAINS: readonly Toolchain[] = [
  shell,
  javascript,
  python,
  java,
  kotlin,
  csharp,
  go,
  rust,
  ruby,
  php,
  c,
  cpp,
];

export function toolchainFor(language: string): Toolchain {
  const toolchain = TOOLCHAINS.find((candidate) => candidate.language === language);
  if (toolchain) return toolchain;
  const known = TOOLCHAINS.map((candidate) => candidate.language).join(', ');
  throw new Error(`there is no toolchain for "${language}"; there is one for ${known}`);
}
