import { apart, block, code, lines } from '../../../layout';
import type { Doc } from '../../../layout';
import type { Context } from '../../context';
import { assignment } from '../../families/ecmascript/flow/syntax';
import { call, object } from '../../families/ecmascript/literals';
import { connectionString } from '../../families/ecmascript/parameters';
import type { Connection, Program } from '../../generator';
import { HOME } from './handles';
import type { Declaration, Handle } from './handles';
import { fromMongoose } from './imports';
import { declaration, SCHEMA_DEFINITION } from './targets';

const together = (declarations: readonly Declaration[], context: Context): Doc[] =>
  declarations.length ? [lines(declarations.map((each) => declaration(each, context)))] : [];

function connecting({ uri }: Connection, home: Declaration | undefined, context: Context): Doc {
  const name = context.isDefined('uri') ? context.fresh('uri') : 'uri';
  const options = home ? [object({ dbName: context.value(home.target.name!) })] : [];
  return lines([
    assignment(`const ${name} =`, connectionString(uri)),
    fromMongoose(code`${call('await mongoose.connect', [name, ...options])};`),
  ]);
}

const disconnecting = (body: Doc): Doc =>
  lines([block('try {', [body]), block('} finally {', ['await mongoose.disconnect();'], '}')]);

const isAtHome = ({ target }: Declaration): boolean =>
  target.kind === 'collection' && target.database.variable === HOME;

export function program(body: Doc, connection: Connection | undefined, context: Context): Program {
  const globals = context.script.filter(
    (each): each is Declaration => each.kind === 'target' && Boolean((each.variable as Handle).isGlobal),
  );
  const home = globals.find(({ variable }) => variable === HOME);
  const models = together(globals.filter(isAtHome), context);
  // Another database can be reached only from a connection that is open.
  const others = together(
    globals.filter((each) => each !== home && !isAtHome(each)),
    context,
  );
  const { defined } = context;
  return {
    body: apart([
      ...defined.filter((each) => each === SCHEMA_DEFINITION),
      ...models,
      ...defined.filter((each) => each !== SCHEMA_DEFINITION),
      ...(connection ? [connecting(connection, home, context), ...others, disconnecting(body)] : [body]),
    ]),
  };
}
