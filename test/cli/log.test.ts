import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { COMMAND, run } from './command';

const find = (n) => `Mongoose: users.find({ n: ${n} }, {})\n`;
const CUT = 'Mongoose: users.find({ a: [Object] }, {})\n';

test('a line that cannot be translated is reported, and the rest converts', () => {
  const input = `${CUT}started\n${find(1)}${CUT}${find(2)}`;
  const { status, stdout, stderr } = run(['--to', 'shell'], { input });
  expect([status, stdout]).toEqual([0, 'db.users.find({ n: 1 });\n\ndb.users.find({ n: 2 });\n']);
  expect(stderr).toMatch(
    /<stdin>:1:27[^]*<stdin>:4:27[^]*\n2 records converted, 2 left out, 1 other line skipped\n$/,
  );
  expect(run(['--to', 'shell', '--fail-on-warning'], { input }).status).toBe(1);
});

test('a log of which nothing converts is an error', () => {
  const { status, stderr } = run(['--to', 'shell'], { input: CUT });
  expect([status, stderr]).toEqual([1, expect.stringMatching(/^error\[truncated-query\]/)]);
});

test('a log may be larger than the limit for one input', () => {
  const input = `${'x'.repeat(999)}\n`.repeat(17_000) + find(1);
  const { stdout, stderr } = run(['--from', 'log', '--to', 'shell'], { input });
  expect([stdout, stderr]).toEqual([
    'db.users.find({ n: 1 });\n',
    expect.stringContaining('17,000 other lines'),
  ]);
});

test('each line converts as it arrives', async () => {
  const child = spawn(process.execPath, [COMMAND, '--to', 'shell']);
  try {
    for (const n of [1, 2]) {
      child.stdin.write(find(n));
      expect(String((await once(child.stdout, 'data'))[0])).toContain(`{ n: ${n} }`);
    }
  } finally {
    child.stdin.end();
  }
  expect(await once(child, 'close')).toEqual([0, null]);
});

test('a cursor that is reported again is skipped', () => {
  const line =
    '{"op":"getmore","ns":"a.b","millis":1,"cursorid":5,"command":{"getMore":5},"originatingCommand":{"find":"b"}}\n';
  expect(run(['--to', 'shell'], { input: line.repeat(3) })).toMatchObject({
    stdout: 'db.getSiblingDB("a").b.find();\n',
    stderr: '1 record converted, 0 left out, 2 other lines skipped\n',
  });
});
