export { build, type Build } from './build';
export { CommandError, execute, start, type Child, type Exit, type StartOptions } from './child';
export * from './driver';
export { findTool, toolchainsPath } from './locations';
export type { BuildOptions, Command, Environment, Files, Toolchain } from './toolchain';
