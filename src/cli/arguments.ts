import { Argument, InvalidArgumentError, Option } from 'commander'
import type { BotLevel } from '../client/index.ts'
import { DAY, HOUR, MINUTE, SECOND } from '../protocol/durations.ts'
import { botLevelSchema } from '../protocol/games.ts'

const UNITS: Record<string, number> = { s: SECOND, m: MINUTE, h: HOUR, d: DAY }

export function matchArgument(): Argument {
  return new Argument('<match>', 'its link, its id, or the start of an id in your inbox')
}

/** Gives milliseconds. */
export function parseDuration(text: string): number {
  const [, count, unit = ''] = /^(\d{1,7})([smhd])$/i.exec(text) ?? []
  if (!count) throw new InvalidArgumentError('Write it as 90s, 30m, 12h or 3d.')
  return Number(count) * (UNITS[unit.toLowerCase()] ?? 0)
}

export function parseCount(text: string): number {
  if (!/^\d{1,9}$/.test(text)) throw new InvalidArgumentError('It must be a whole number.')
  return Number(text)
}

export function parseBot(text: string): BotLevel {
  const level = botLevelSchema.safeParse(text)
  if (!level.success) throw new InvalidArgumentError(`The levels are ${botLevelSchema.options.join(', ')}.`)
  return level.data
}

export function gameOption(): Option {
  return new Option('--option <key=value>', 'one of the game’s options; repeat it for more').argParser(
    (text, earlier: object = {}) => {
      const [, key, value = ''] = /^(\w+)=(.+)$/.exec(text) ?? []
      if (!key) throw new InvalidArgumentError('Write it as maxDeals=1.')
      return { ...earlier, [key]: /^(true|false|-?[1-9]\d*|0)$/.test(value) ? JSON.parse(value) : value }
    },
  )
}

export function metadataOption(): Option {
  return new Option('--meta <key=value>', 'a note that whoever sees the match sees; repeat it for more').argParser(
    (text, earlier: object = {}) => {
      const [, key, value = ''] = /^([^=]+)=(.*)$/s.exec(text) ?? []
      if (!key) throw new InvalidArgumentError('Write it as round=3.')
      return { ...earlier, [key]: value }
    },
  )
}

export function examples(...lines: string[]): string {
  return `\nExamples:\n${lines.map((line) => `  postcard ${line}`).join('\n')}`
}
