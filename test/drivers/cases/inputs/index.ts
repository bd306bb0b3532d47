import { csharp } from './csharp';
import { go, goVersion1 } from './go';
import { java } from './java';
import { javaReactive } from './java-reactive';
import { spring } from './spring';

export const inputSuites = [csharp, java, javaReactive, spring, go, goVersion1];
