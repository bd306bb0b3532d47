export function compare(
  operator: string,
  left: number | bigint | string,
  right: number | bigint | string,
): boolean | undefined {
  switch (operator) {
    case '<':
      return left < right;
    case '>':
      return left > right;
    case '<=':
      return left <= right;
    case '>=':
      return left >= right;
    case '==':
    case '===':
      return left <= right && left >= right;
    case '!=':
    case '!==':
      return !(left <= right && left >= right);
    default:
      return undefined;
  }
}
