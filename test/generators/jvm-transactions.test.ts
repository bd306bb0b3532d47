import { transpile } from '../../src';

const WRITE = 'await db.collection("a").deleteOne({}, { session });';
const [START, COMMIT] = ['session.startTransaction();', 'await session.commitTransaction();'];
const ABORT = 'catch (e) { await session.abortTransaction(); throw e; }';

describe.each(['scala', 'kotlin:coroutines'])('%s waits for a last abort', (to) => {
  test.each([
    [false, `${START} try { ${WRITE} ${COMMIT} } ${ABORT}`],
    [false, `try { ${START} ${WRITE} ${COMMIT} } ${ABORT}`],
    [true, `${START} ${WRITE} ${COMMIT}`],
    [true, `try { ${START} ${WRITE} if (early) return; ${COMMIT} } ${ABORT}`],
    [true, `try { ${START} ${WRITE} ${COMMIT} } ${ABORT} ${START} ${WRITE}`],
  ])('%s: %s', (isNeeded, body) => {
    const text = `async function f(early) { const session = client.startSession(); ${body} await session.endSession(); }`;
    expect(transpile(text, { from: 'javascript', to }).code.includes('hasActiveTransaction')).toBe(isNeeded);
  });
});
