import { kotlinFor } from './generator';
import { syncDriver, syncFlow } from './sync';

export const kotlin = kotlinFor(syncDriver, syncFlow);
