import { java } from './java';

export const inputSuites = [java];
