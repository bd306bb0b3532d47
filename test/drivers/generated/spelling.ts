/** Whether the text has an operator outside its brackets and strings, and so needs parentheses as an operand. */
export function isCompound(text: string): boolean {
  let [rest, before] = [text.replace(/"[^"]*"/g, 's'), ''];
  while (rest !== before) [rest, before] = [rest.replace(/\([^()]*\)|\[[^[\]]*\]|\{[^{}]*\}/g, ''), rest];
  return /^[-!]| /.test(rest);
}

export const asOperand = (text: string) => (isCompound(text) ? `(${text})` : text);

/** Puts the operands in the places `$1`, `$2` and so on. One that stands alone there needs no parentheses. */
export function filled(template: string, operands: string[]): string {
  return template.replace(/\$(\d)/g, (place, digit, at) => {
    const isAlone =
      /(^|[([{]|[,:] | = )$/.test(template.slice(0, at)) &&
      /^($|[)\],}]| })/.test(template.slice(at + place.length));
    return isAlone ? operands[digit - 1] : asOperand(operands[digit - 1]);
  });
}
