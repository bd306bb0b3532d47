// The real mongosh, Node driver and PyMongo evaluate the input text itself, beside our reading of it.
import { serialize } from 'bson';
import assert from 'node:assert/strict';
import { parse, toBSON } from '../../src';
import { execute } from '../../src/toolchains';
import { jsonStrings } from '../readers/json-strings';
import { repairs } from '../readers/repairs';
import { spellings } from '../readers/spellings';
import { randomExpressions } from './cases/expressions';
import { testEachLanguage } from './harness/trial';

const IMPORTS = {
  shell: [],
  javascript: [
    'import * as mongodb from "mongodb";',
    'const { Binary, BSON, BSONRegExp, BSONSymbol, Code, DBRef, Decimal128, Double, Int32, Long, MaxKey, MinKey, ObjectId, Timestamp, UUID } = mongodb;',
    'const { EJSON } = BSON;',
  ],
  python: [
    'import base64, bson, decimal, json, math, re, uuid',
    'from bson import json_util',
    'from bson import Binary, Code, DBRef, DatetimeMS, Decimal128, Int64, MaxKey, MinKey, ObjectId, Regex, SON, Timestamp',
    'from bson.binary import BinaryVectorDtype, UuidRepresentation',
    'from collections import OrderedDict',
    'from bson.tz_util import FixedOffset',
    'from datetime import datetime, timedelta, timezone',
    'from decimal import Decimal',
    'from uuid import UUID',
  ],
};

const ours = (from, text) => Buffer.from(serialize({ v: toBSON(parse(text, { from })) })).toString('hex');

for (const language of ['shell', 'javascript', 'python']) {
  const cases = [
    ...[...spellings, ...jsonStrings, ...randomExpressions].map(({ from, text }) => ({
      from,
      text,
      isRepair: false,
    })),
    ...repairs.map(([from, text]) => ({ from, text, isRepair: true })),
  ]
    .filter(({ from }) => from === language)
    .map(({ text, isRepair }) => ({
      name: `readers/${text}`,
      from: 'shell' as const,
      text,
      isRepair,
      code: text,
      imports: IMPORTS[language],
      shape: 'scalar' as const,
    }));

  testEachLanguage('readers', cases, { languages: [language] }, async (trial, chosen) => {
    const build = await trial.build(trial.adapter.encode(chosen));
    const { stdout } = await execute(build.command, {
      cwd: build.folder,
      env: { ...build.env, TZ: 'Asia/Kathmandu' },
    });
    const lines = stdout.split('\n').filter((line) => line && !line.startsWith('Warning:'));
    assert.equal(lines.length, chosen.length, stdout);
    for (const [index, item] of chosen.entries()) {
      // A repair is justified only while the runtime really does send something else.
      await trial.judge(item, () =>
        assert[item.isRepair ? 'notEqual' : 'equal'](ours(language, item.text), lines[index]),
      );
    }
  });
}
