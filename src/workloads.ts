import { join } from 'node:path';
import { findWorkload, shippedNames } from './workloads/catalogue';
import { languagesNamed } from './workloads/language-names';
import type { Problem } from './workloads/problems';
import { writeProjects } from './workloads/project';
import { folderOf, toolchainFor } from './workloads/registry';
import { scaled } from './workloads/scale';

export { WorkloadError } from './workloads/problems';
export type { Problem };

export interface WorkloadSummary {
  name: string;
  description: string;
}

export interface EmitOptions {
  /** Language names, which may have a style as in `python:async`, or `all`. */
  to: string | readonly string[];
  /** Each project is written to a folder of its language's name in here. */
  directory: string;
  /** Multiplies counts and iterations. */
  scale?: number;
}

export interface EmitResult {
  /** `commands` are the shell lines that build and run the project in its folder. */
  projects: { language: string; folder: string; commands: string[] }[];
  warnings: Problem[];
}

/** The workloads that ship in the package. */
export function listWorkloads(): WorkloadSummary[] {
  return shippedNames().map((name) => ({ name, description: findWorkload(name).description }));
}

/** Checks a shipped workload or a definition's file. Its mistakes are thrown as a WorkloadError. */
export function checkWorkload(nameOrFile: string): WorkloadSummary & { warnings: Problem[] } {
  const { name, description, warnings } = findWorkload(nameOrFile);
  return { name, description, warnings: [...warnings] };
}

/** Writes a project for each language that builds and runs without this package. */
export async function emitWorkload(
  nameOrFile: string,
  { to, directory, scale = 1 }: EmitOptions,
): Promise<EmitResult> {
  const languages = languagesNamed([to].flat());
  const workload = scaled(findWorkload(nameOrFile), scale);
  const warnings = [...workload.warnings];
  await writeProjects(workload, languages, directory, (problem) => warnings.push(problem));
  const projects = languages.map((language) => ({
    language,
    folder: join(directory, folderOf(language)),
    commands: [...toolchainFor(language).standalone],
  }));
  return { projects, warnings };
}
