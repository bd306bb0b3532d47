import { nextDocument } from '../../evaluator/driver/results';
import type { Step } from '../../evaluator/driver/step';
import type { Method } from '../../evaluator/vocabulary';

export const nextOrRaise: Method<Step> = (step, args, site) => {
  const message = 'next raises an error where there is no document, and the output goes on with none';
  if (!step.takeItem) site.evaluation.warn('lossy-output', message, site);
  return nextDocument(step, args, site);
};
