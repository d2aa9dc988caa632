import type { JSX } from 'preact'
import type { GameInfo } from '../../client/index.ts'
import { type OptionValue, type OptionValues, type OptionWords, setupOf } from '../boards/setup.ts'
import type { FieldLabels } from '../shell/failures.ts'
import { Check, Choice, Entry } from './fields.tsx'

interface OptionSchema {
  title?: string
  description?: string
  default?: OptionValue
  enum?: OptionValue[]
  minimum?: number
  maximum?: number
}

interface OptionsProps {
  game: GameInfo
  prominent: boolean
  values: OptionValues
  onChange(values: OptionValues): void
}

/** Each of a game's options. Its schema gives whatever words its setup does not. */
function optionsOf(game: GameInfo): { name: string; schema: OptionSchema; words: OptionWords }[] {
  const { properties = {} }: { properties?: Record<string, OptionSchema> } = game.schemas.options
  return Object.entries(properties).map(([name, schema]) => ({
    name,
    schema,
    words: setupOf(game.id).options[name] ?? { label: schema.title ?? name, note: schema.description },
  }))
}

export function optionLabels(game: GameInfo): FieldLabels {
  return Object.fromEntries(optionsOf(game).map(({ name, words }) => [`/options/${name}`, words.label]))
}

export function GameOptions({ game, prominent, values, onChange }: OptionsProps): JSX.Element {
  const controls = optionsOf(game).map(({ name, schema, words }) => {
    if (Boolean(words.prominent) !== prominent || words.isIdle?.(values)) return null
    const value = values[name] ?? schema.default ?? ''
    const choices = words.choices ?? schema.enum?.map((each) => [each, String(each)] as const)
    const set = (next: OptionValue): void => onChange({ ...values, [name]: next })
    const field = { label: words.label, note: words.note }
    if (choices) return <Choice key={name} {...field} value={value} choices={choices} onChange={set} />
    if (typeof value === 'boolean') return <Check key={name} {...field} checked={value} onChange={set} />
    const isNumber = typeof schema.default === 'number'
    return (
      <Entry
        key={name}
        {...field}
        type={isNumber ? 'number' : 'text'}
        min={schema.minimum}
        max={schema.maximum}
        required={isNumber}
        value={String(value)}
        onChange={(text) => set(isNumber && text ? Number(text) : text)}
      />
    )
  })
  return <>{controls}</>
}

export function HouseRules(props: Omit<OptionsProps, 'prominent'>): JSX.Element {
  // A browser cannot point at a wrong value that is folded away.
  return (
    <details class="panel" onInvalidCapture={(event) => event.currentTarget.setAttribute('open', '')}>
      <summary>House rules</summary>
      <div class="stack">
        <GameOptions {...props} prominent={false} />
      </div>
    </details>
  )
}

/** Without those that do nothing beside the others, which the form does not show. */
export function optionsToSend(game: GameInfo, values: OptionValues): OptionValues {
  const { options } = setupOf(game.id)
  return Object.fromEntries(Object.entries(values).filter(([name]) => !options[name]?.isIdle?.(values)))
}
