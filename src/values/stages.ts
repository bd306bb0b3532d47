import * as build from '../ir/build';
import type { Value } from '../ir/values';
import { typeOf } from '../ir/variables';

/** Several stages in a row are one pipeline. */
export function withStagesJoined(values: readonly Value[]): readonly Value[] {
  if (values.length < 2) return values;
  const stages = build.array(values, { start: values[0]!.start, end: values.at(-1)!.end });
  return typeOf(stages) === 'pipeline' ? [stages] : values;
}
