import { InvalidArgumentError } from 'commander';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { packagePath } from '../../package-path';
import { createProgram } from '../program';

const LOOPBACK = '127.0.0.1';
const FILES = [
  ['/', 'index.html', 'text/html'],
  ['/main.js', 'main.js', 'text/javascript'],
  ['/style.css', 'style.css', 'text/css'],
] as const;

const HELP = `
The page converts as you type, in the browser, and sends nothing anywhere.

Examples:
  bson-transpile playground
  bson-transpile playground --port 0     any free port`;

function portNumber(text: string): number {
  if (!/^\d{1,5}$/.test(text) || Number(text) > 65535)
    throw new InvalidArgumentError('It must be from 0 to 65535.');
  return Number(text);
}

export async function run(args: string[]): Promise<void> {
  const { port } = createProgram('bson-transpile playground')
    .description(`Serve the playground on ${LOOPBACK}, and print its address.`)
    .option('-p, --port <number>', 'the port to listen on', portNumber, 8017)
    .addHelpText('after', HELP)
    .parse(args, { from: 'user' })
    .opts<{ port: number }>();

  const files = new Map<string, { type: string; body: Buffer }>(
    FILES.map(([path, name, type]) => [
      path,
      { type, body: readFileSync(packagePath('dist', 'playground', name)) },
    ]),
  );
  const server = createServer(({ method, url = '' }, response) => {
    const file = files.get(url.split('?')[0]!);
    if (!file) return response.writeHead(404).end();
    if (method !== 'GET' && method !== 'HEAD') return response.writeHead(405, { Allow: 'GET, HEAD' }).end();
    const headers = { 'Content-Type': `${file.type}; charset=utf-8`, 'X-Content-Type-Options': 'nosniff' };
    response.writeHead(200, headers).end(file.body);
  });
  await once(server.listen(port, LOOPBACK), 'listening').catch((error: NodeJS.ErrnoException) => {
    throw error.code === 'EADDRINUSE'
      ? new Error(`port ${port} is in use; choose another with --port`)
      : error;
  });
  process.stdout.write(`http://${LOOPBACK}:${(server.address() as AddressInfo).port}/\n`);
  process.stderr.write('Open this address in a browser. Press Ctrl+C to stop.\n');
}
