import type { JSX } from 'preact'
import { lasting } from '../shell/clock-words.ts'
import { Choice } from './fields.tsx'

const HOUR = 3600
export const DAY = 24 * HOUR

export interface Pace {
  turnSeconds: number | null
  bankSeconds: number
}

const each = (turnSeconds: number | null): Pace => ({ turnSeconds, bankSeconds: 0 })

export const THREE_DAYS = each(3 * DAY)
export const DAY_AND_BANK: Pace = { turnSeconds: DAY, bankSeconds: 7 * DAY }
export const CLOCKS = [each(300), each(2 * HOUR), each(DAY), DAY_AND_BANK, THREE_DAYS, each(7 * DAY)]
export const NO_CLOCK = each(null)

function nameOf(pace: Pace): string {
  if (pace.turnSeconds === null) return 'No clock'
  return pace === DAY_AND_BANK ? '1 day, with a week in the bank' : lasting(pace.turnSeconds)
}

interface PaceProps {
  paces: Pace[]
  value: Pace
  /** Added to what is said of a clock. */
  note: string
  onChange(pace: Pace): void
}

export function PaceChoice({ paces, value, note, onChange }: PaceProps): JSX.Element {
  const bank =
    value.bankSeconds > 0 ? 'Time past the day comes out of your bank, so a weekend away costs no turn. ' : ''
  const lateness = `${bank}A bot finishes a late turn. Miss three in a row, and you are out. ${note}`
  return (
    <Choice
      label="Time for each turn"
      note={value === NO_CLOCK ? 'Nobody is hurried.' : lateness.trim()}
      value={paces.indexOf(value)}
      choices={paces.map((pace, index) => [index, nameOf(pace)] as const)}
      onChange={(index) => onChange(paces[index] ?? value)}
    />
  )
}
