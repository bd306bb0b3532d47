/** Controls, and characters that are invisible or reorder the text around them, as the inside of a class. */
export const UNSEEN =
  '\\x00-\\x1f\\x7f-\\xa0\\xad\\u061c\\u200b-\\u200f\\u2028-\\u202f\\u2060-\\u2069\\ufeff\\ufff9-\\uffff';
