import {
  driverName,
  findDriver,
  findDriverOffline,
  findMongod,
  findTools,
  UnavailableError,
  type Tool,
} from '../../toolchains';
import { languagesNamed } from '../../workloads/language-names';
import { toolchainFor } from '../../workloads/registry';
import { createProgram, EXIT_BAD_INPUT } from '../program';
import { languageList } from '../workload/arguments';

interface Finding {
  name: string;
  status: 'ready' | 'unfetched' | 'partial' | 'missing';
  tools: Tool[];
  driver?: { name: string; version: string; origin: string };
  advice?: string;
}

const HELP = `
Examples:
  bson-transpile doctor
  bson-transpile doctor go rust --fetch     exits 1 unless both are ready
  bson-transpile doctor --json`;

function missing(name: string, tools: Tool[], error: unknown): Finding {
  if (!(error instanceof UnavailableError)) throw error;
  return { name, status: 'missing', tools, advice: error.message };
}

function examineServer(): Promise<Finding> {
  return findMongod().then(
    (tool) => ({ name: 'mongod', status: 'ready', tools: [tool] }),
    (error) => missing('mongod', [], error),
  );
}

async function examine(name: string, fetch: boolean): Promise<Finding> {
  const toolchain = toolchainFor(name);
  let tools: Tool[] = [];
  try {
    tools = await findTools(toolchain);
    const found = await (fetch ? findDriver(toolchain) : findDriverOffline(toolchain, tools));
    if (!found) {
      const advice = `${toolchain.driver} is fetched at the first build, or now with --fetch.`;
      return { name, status: 'unfetched', tools, advice };
    }
    const { origin, lacks } = found.recipe;
    const driver = { name: driverName(found), version: found.version, origin };
    return { name, status: lacks ? 'partial' : 'ready', tools, driver, advice: found.caveat };
  } catch (error) {
    return missing(name, tools, error);
  }
}

function describe({ name, status, tools: [tool], driver, advice }: Finding): string {
  const found = [
    tool && `${tool.name} ${tool.version} (${tool.path})`,
    driver && `${driver.name} ${driver.version} (${driver.origin})`,
  ];
  const lines = [found.filter(Boolean).join(', '), advice].filter(Boolean);
  return `${`${name} `.padEnd(12)}${status.padEnd(11)}${lines.join(`\n${' '.repeat(23)}`)}\n`;
}

export async function run(args: string[]): Promise<void> {
  const program = createProgram('bson-transpile doctor')
    .description('Say which toolchains, drivers and mongod are found, and how to get the others.')
    .argument('[languages...]', 'look only for these, and exit 1 if one is missing', languageList)
    .option('--fetch', "fetch each driver from its language's registry now")
    .option('--json', 'print [{ name, status, tools, driver, advice }]')
    .addHelpText('after', HELP)
    .parse(args, { from: 'user' });
  const { fetch = false, json } = program.opts<{ fetch?: boolean; json?: boolean }>();
  const named: string[] = program.processedArgs[0];

  const findings = await Promise.all([
    ...(named.length > 0 ? [] : [examineServer()]),
    ...languagesNamed(named.length > 0 ? named : ['all']).map((language) => examine(language, fetch)),
  ]);
  process.stdout.write(json ? `${JSON.stringify(findings, null, 2)}\n` : findings.map(describe).join(''));
  if (named.length > 0 && findings.some(({ status }) => status === 'missing' || status === 'partial')) {
    process.exitCode = EXIT_BAD_INPUT;
  }
}
