// `Promise`, and the ways to wait for some time.
import { call } from '../../../evaluator/access';
import { afterWaiting, awaited, started } from '../../../evaluator/promises';
import { valueOf } from '../../../evaluator/run-time/types';
import { begun, builtinTerm, inert, runTimeValue } from '../../../evaluator/terms';
import type { Builtin, Term } from '../../../evaluator/vocabulary';
import { applicationLogic } from '../../../ir/application-logic';
import { sleep, taking } from '../../run-time';

export const SLEEP = taking(
  1,
  1,
  ([time], site) => (sleep(time!, site), afterWaiting(inert(site), site, site.evaluation)),
);

/** The one promise that scripts make by hand: `new Promise((resolve) => setTimeout(resolve, time))`. */
export const PROMISE: Builtin = {
  call: ({ positional: [executor] }, site) => {
    const { evaluation } = site;
    const isTimer =
      executor?.kind === 'function' &&
      /^[^{]*?=>\s*\{?\s*setTimeout\([^;]*\);?\s*\}?$|^function[^{]*\{\s*setTimeout\([^;]*\);?\s*\}$/.test(
        executor.peek(),
      );
    if (!isTimer) return applicationLogic('making a promise', site);
    return started(
      () =>
        call(
          executor,
          { positional: [builtinTerm('resolve', RESOLVE, site)], keywords: [] },
          site,
          evaluation,
        ),
      site,
      evaluation,
    );
  },
  members: {
    resolve: {
      call: ({ positional: [value] }, site) => started(() => value ?? inert(site), site, site.evaluation),
    },
    all: {
      call: ({ positional: [list] }, site) => {
        const { evaluation } = site;
        const items =
          list?.kind === 'printable'
            ? list.items?.map((item) => begun(item))
            : list?.kind === 'promise' && list.isList
              ? [list]
              : undefined;
        if (!items) return applicationLogic('waiting for this list', site);
        const wait = (): Term => {
          const settled = items.map((item) => awaited(item, item, evaluation));
          return runTimeValue('using all these results as one', site, {
            items: list!.kind === 'printable' ? settled : undefined,
            isIncidental: true,
          });
        };
        return started(wait, site, evaluation);
      },
    },
  },
};

const RESOLVE: Builtin = {};

export const SET_TIMEOUT: Builtin = {
  call: ({ positional: [action, time] }, site) => {
    if (action?.kind !== 'builtin' || action.builtin !== RESOLVE || !time)
      return applicationLogic('a timer', site);
    sleep(valueOf(time, site.evaluation), site);
    return inert(site);
  },
};
