export { isTall } from './breaks';
export {
  apart,
  block,
  brokenList,
  chain,
  code,
  commented,
  indented,
  joined,
  label,
  lines,
  list,
  needs,
  nested,
  pair,
  parenthesized,
  placed,
  sequence,
  verbatim,
  widthOf,
} from './doc';
export type { ChainStyle, Doc, ListStyle } from './doc';
export { draft, print } from './printer';
export type { Page } from './printer';
export { sizeOf } from './size';
export { flat, flattener } from './flat';
