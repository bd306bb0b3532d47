import type { ValueGenerator } from '../generator';
import { canonicalValues, relaxedValues } from './values';

export const ejson: ValueGenerator = {
  title: 'Extended JSON',
  page: { width: 80, indent: '  ' },
  naming: { reserved: new Set() },
  values: canonicalValues,
  imports: () => [],
};

export const relaxedEjson: ValueGenerator = {
  ...ejson,
  title: 'Relaxed Extended JSON',
  values: relaxedValues,
};
