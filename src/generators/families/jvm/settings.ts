import { code, indented, lines } from '../../../layout';
import type { Doc } from '../../../layout';
import { source } from './classes';

/** The links from `MongoClientSettings.builder()` to a program's settings. */
export const settingsLinks = (connectionString: Doc): Doc =>
  indented(
    lines([
      code`.applyConnectionString(${connectionString})`,
      '// The default codecs read $ref and $id as a DBRef, and drop the fields beside them.',
      source('.codecRegistry(Bson.DEFAULT_CODEC_REGISTRY)'),
      '.build()',
    ]),
  );
