import { CSHARP } from '../symbols/csharp';
import { visitCSharp } from '../visitors/csharp';
import { readerOf } from './reader';

export const csharp = readerOf(visitCSharp, CSHARP);
