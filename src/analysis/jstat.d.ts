/** jStat ships no types. These are the parts in use. */
declare module 'jstat' {
  const jStat: {
    mean(values: number[]): number;
    variance(values: number[], sample: boolean): number;
    anovafscore(groups: number[][]): number;
    normal: { pdf(x: number, mean: number, deviation: number): number };
    centralF: { cdf(x: number, numerator: number, denominator: number): number };
    studentt: { cdf(x: number, freedom: number): number; inv(p: number, freedom: number): number };
  };
  export default jStat;
}
