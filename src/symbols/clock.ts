// The current time, which is known only when the output runs.
import { derivedFrom, readAt } from '../evaluator/fresh-values';
import type { Site, Term } from '../evaluator/vocabulary';
import * as build from '../ir/build';
import type { Span } from '../ir/node';
import { nowMilliseconds } from '../values/bson-types';

/** A new reading of the clock, as a date. */
export const now = (site: Site): Term => readAt(site.evaluation.recording.tick, build.now(0, site));

/** The same as a number of milliseconds. */
export const nowAsNumber = (site: Site): Term =>
  readAt(site.evaluation.recording.tick, nowMilliseconds(0, site));

/** A date at an offset from the reading that `time` came from. */
export const dateFrom = (time: Term, offset: number, at: Span): Term =>
  derivedFrom(time, build.now(offset, at));

export const millisecondsFrom = (time: Term, offset: number, at: Span): Term =>
  derivedFrom(time, nowMilliseconds(offset, at));
