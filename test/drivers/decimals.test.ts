// Python's decimal module shares no code with decimal.js, and can be set to the Decimal128 format.
import assert from 'node:assert/strict';
import { execute } from '../../src/toolchains';
import { decimalText } from '../../src/values/decimals';
import { attempt, decimalTexts } from './cases/decimals';
import { testEachLanguage } from './harness/trial';

const ORACLE = `import decimal, json

def fitted(text, traps):
    context = decimal.Context(prec=34, Emin=-6143, Emax=6144, clamp=1, traps=traps)
    try:
        return str(context.create_decimal(text))
    except decimal.DecimalException:
        return None

texts = json.load(open("texts.json"))
print(json.dumps([[text, fitted(text, [decimal.Inexact]), fitted(text, [decimal.Overflow])] for text in texts]))
`;

const sample = {
  name: 'decimals/exact and rounded',
  from: 'shell' as const,
  text: '',
  code: '',
  imports: [],
};

testEachLanguage('decimals', [sample], { languages: ['python'] }, async (trial) => {
  const build = await trial.build({ 'main.py': ORACLE, 'texts.json': JSON.stringify(decimalTexts) });
  const { stdout } = await execute(build.command, { cwd: build.folder, env: build.env });
  const ours = decimalTexts.map((text) => [
    text,
    attempt(() => decimalText(text)),
    attempt(() => decimalText(text, true)),
  ]);
  await trial.judge({ ...sample, shape: 'scalar' }, () => assert.deepEqual(ours, JSON.parse(stdout)));
});
