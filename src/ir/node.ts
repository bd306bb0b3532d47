/** Offsets into the input text, in UTF-16 units, the end exclusive. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

/** The place of what has none in the text. */
export const NOWHERE: Span = { start: 0, end: 0 };

/** Single lines of text, without comment markers. */
export interface Comments {
  readonly above: string[];
  beside?: string;
  readonly below: string[];
}

/** Only entries, array elements, write requests and statements are given comments. */
export interface Node extends Span {
  comments?: Comments;
}

/** Every line of a node's comments, in the order of the text. */
export function commentLines({ comments }: Node): string[] {
  return comments
    ? [...comments.above, ...(comments.beside ? [comments.beside] : []), ...comments.below]
    : [];
}
