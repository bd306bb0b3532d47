import type { Adapter } from '../adapter';
import { javaWith, SPRING_DATA } from '../cases/inputs/jars';
import { withSpringForms } from '../harness/spring-forms';
import java from './java';

const DATABASE = 'com.mongodb.client.MongoDatabase db;';
const TEMPLATE = 'org.springframework.data.mongodb.core.MongoTemplate mongoTemplate;';

export default {
  toolchain: { ...javaWith(...SPRING_DATA), language: 'java-spring' },
  bundle: java.bundle,
  embed: (snippets) =>
    Object.fromEntries(
      Object.entries(java.embed(snippets)).map(([path, content]) => [
        path,
        content.replace(DATABASE, TEMPLATE),
      ]),
    ),
  comparable: withSpringForms,
  refusals: java.refusals,
} satisfies Adapter;
