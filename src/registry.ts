// Every language, in the order of `languages`.
import fromCsharp from './from/csharp';
import fromEjson from './from/ejson';
import fromGo from './from/go';
import fromJava from './from/java';
import fromJavascript from './from/javascript';
import fromLog from './from/log';
import fromPython from './from/python';
import fromShell from './from/shell';
import fromTypescript from './from/typescript';
import toC from './to/c';
import toCpp from './to/cpp';
import toCsharp from './to/csharp';
import toEjson from './to/ejson';
import toEjsonRelaxed from './to/ejson-relaxed';
import toGo from './to/go';
import toJava from './to/java';
import toJavascript from './to/javascript';
import toKotlin from './to/kotlin';
import toPhp from './to/php';
import toPython from './to/python';
import toRuby from './to/ruby';
import toRust from './to/rust';
import toScala from './to/scala';
import toShell from './to/shell';

export const INPUTS = [
  fromShell,
  fromJavascript,
  fromTypescript,
  fromPython,
  fromJava,
  fromCsharp,
  fromGo,
  fromEjson,
  fromLog,
];

export const OUTPUTS = [
  toShell,
  toJavascript,
  toPython,
  toJava,
  toKotlin,
  toScala,
  toRuby,
  toCsharp,
  toPhp,
  toGo,
  toRust,
  toC,
  toCpp,
  toEjson,
  toEjsonRelaxed,
];
