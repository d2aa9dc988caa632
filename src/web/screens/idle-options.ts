import type { OptionValues } from '../boards/setup.ts'

/** By game, the options that do nothing beside the values of the others. */
const IDLE: Record<string, (values: OptionValues) => string[]> = {
  'kings-corners': ({ maxDeals }) => (maxDeals === 1 ? ['target'] : []),
}

/** The form neither shows such an option nor sends it. */
export function isIdle(game: string, option: string, values: OptionValues): boolean {
  return IDLE[game]?.(values).includes(option) ?? false
}
