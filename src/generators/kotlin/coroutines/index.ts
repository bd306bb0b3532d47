import { reaches } from '../../../ir/blocks';
import { code, needs } from '../../../layout';
import { isWrittenOutput } from '../../conventions/results';
import { isStream } from '../../conventions/streams';
import { source } from '../../families/jvm/classes';
import { onTheReactiveDriver } from '../../families/jvm/reactive';
import type { Generator } from '../../generator';
import { callSyntax } from '../driver';
import type { Driver } from '../driver';
import { sleepTime } from '../flow';
import { kotlinFor } from '../generator';
import { forEach } from '../loops';
import { checkStreamStart, overFlow, TO_LIST } from './flows';
import { cancellableTry, suspends } from './suspension';
import { session, transaction } from './transactions';

const FLOW = needs('Flow', source('Flow<Document>'));

const driver: Driver = {
  ...callSyntax,
  package: 'com.mongodb.kotlin.client.coroutine',
  first: needs('firstOrNull', '.firstOrNull()'),
  toList: TO_LIST,
  hasColdStreams: true,
  streams: { cursor: FLOW, changeStream: FLOW },
  each: (result, context) =>
    isStream(result.type) && !isWrittenOutput(result, context) ? 'collect' : 'forEach',
  modifier: ({ body }) => (reaches(body, suspends) ? 'suspend ' : ''),
  main: (connects, { script }) =>
    connects || reaches(script, suspends)
      ? needs('runBlocking', 'fun main(): Unit = runBlocking {')
      : 'fun main() {',
};

const base = kotlinFor(driver, {
  forEach: (loop, context) => forEach(loop, overFlow, context),
  try: cancellableTry,
  session,
  transaction,
  sleep: (statement, context) => needs('delay', code`delay(${sleepTime(statement, context)})`),
});

export const kotlinCoroutines: Generator = {
  ...base,
  ...onTheReactiveDriver,
  statements: {
    ...base.statements,
    call: (statement, context) => {
      checkStreamStart(statement, context);
      return base.statements.call(statement, context);
    },
  },
};
