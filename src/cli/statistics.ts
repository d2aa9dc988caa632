export function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length
}

/** `share` is from 0, for the least, to 1, for the greatest. */
export function quantile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.round(share * (values.length - 1))] ?? Number.NaN
}

export function median(values: readonly number[]): number {
  return quantile(values, 0.5)
}

/** Half the width of the mean's 95% interval, by the normal approximation. */
export function marginOfError(values: readonly number[]): number {
  const centre = mean(values)
  return 1.96 * Math.sqrt(mean(values.map((value) => (value - centre) ** 2)) / (values.length - 1))
}
