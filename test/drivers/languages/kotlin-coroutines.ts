import type { Document } from 'bson';
import type { Adapter } from '../adapter';
import { embedKotlin, NO_REACTIVE_TIME_LIMIT } from '../harness/jvm';
import kotlin from './kotlin';

/** A flow asks for as many documents as its buffer holds, and the driver makes that the size of a batch. */
const FLOW_BUFFER = 64;

function withoutDemand({ batchSize, cursor = {}, explain, ...command }: Document): Document {
  return {
    ...command,
    ...(explain && { explain: withoutDemand(explain) }),
    ...(batchSize !== undefined && batchSize !== FLOW_BUFFER && { batchSize }),
    ...(cursor.batchSize !== undefined && cursor.batchSize !== FLOW_BUFFER && { cursor }),
  };
}

export default {
  bundle: kotlin.bundle,
  embed: embedKotlin('com.mongodb.kotlin.client.coroutine', 'suspend fun'),
  comparable: withoutDemand,
  refusals: [...kotlin.refusals, NO_REACTIVE_TIME_LIMIT],
} satisfies Adapter;
