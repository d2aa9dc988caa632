import type { JSX } from 'preact'
import { useState } from 'preact/hooks'
import type { GameInfo } from '../../client/index.ts'
import { type OptionValues, type OptionWords, setupOf } from '../boards/setup.ts'
import type { FieldLabels } from '../shell/failures.ts'
import { Check, Choice, Entry } from './fields.tsx'
import { describeValue, kindOf, labelOf, type OptionSchema, schemasOf, valuesOf } from './option-schema.ts'

interface OptionsProps {
  game: GameInfo
  prominent: boolean
  values: OptionValues
  onChange(values: OptionValues): void
}

interface Option {
  name: string
  schema: OptionSchema
  words: OptionWords
}

interface ControlProps extends Option {
  value: unknown
  onChange(value: unknown): void
}

/** Each of a game's options. Its schema gives whatever words its setup does not. */
function optionsOf(game: GameInfo): Option[] {
  return schemasOf(game).map(([name, schema]) => ({
    name,
    schema,
    // What makes a match short is its length, which nobody should have to look for.
    words: setupOf(game.id).options[name] ?? {
      label: labelOf(name, schema),
      note: schema.description,
      prominent: name in game.shortOptions,
    },
  }))
}

export function optionLabels(game: GameInfo): FieldLabels {
  return Object.fromEntries(optionsOf(game).map(({ name, words }) => [`/options/${name}`, words.label]))
}

/** What is not JSON is sent as the text that it is, for the server to say what it wanted. */
function fromJson(text: string): unknown {
  try {
    return JSON.parse(text)
  } catch {
    return text
  }
}

/** A number, some text, or anything else as JSON. It keeps what was typed, which may not yet be a value. */
function Typed({ schema, words: { label, note }, value, onChange }: ControlProps): JSX.Element {
  const { type, minimum, maximum, multipleOf, takesNull } = kindOf(schema)
  const isNumber = type === 'integer' || type === 'number'
  const [text, setText] = useState(type === 'string' || value == null ? String(value ?? '') : JSON.stringify(value))
  const isRequired = !takesNull && 'default' in schema && type !== 'string'
  function read(typed: string): unknown {
    if (typed === '' && (takesNull || type !== 'string' || !('default' in schema))) return takesNull ? null : undefined
    return type === 'string' ? typed : isNumber ? Number(typed) : fromJson(typed)
  }
  return (
    <Entry
      label={label}
      note={isNumber || type === 'string' ? note : `${note ?? ''} Write it as JSON.`}
      type={isNumber ? 'number' : 'text'}
      min={minimum}
      max={maximum}
      step={type === 'number' || multipleOf ? 'any' : undefined}
      required={isRequired}
      placeholder={isRequired ? undefined : 'None'}
      value={text}
      onChange={(typed) => {
        setText(typed)
        onChange(read(typed))
      }}
    />
  )
}

function Control(props: ControlProps): JSX.Element {
  const { schema, words, value, onChange } = props
  const field = { label: words.label, note: words.note, onChange }
  if (schema.type === 'boolean' && !words.choices) return <Check {...field} checked={value === true} />
  const values = valuesOf(schema)
  const offered = values && ('default' in schema ? values : [undefined, ...values])
  const choices = words.choices ?? offered?.map((each) => [each, describeValue(each)] as const)
  return choices ? <Choice<unknown> {...field} value={value} choices={choices} /> : <Typed {...props} />
}

export function GameOptions({ game, prominent, values, onChange }: OptionsProps): JSX.Element {
  const shown = optionsOf(game).filter(({ words }) => Boolean(words.prominent) === prominent && !words.isIdle?.(values))
  return (
    <>
      {shown.map((option) => (
        <Control
          key={`${game.id} ${option.name}`}
          {...option}
          value={option.name in values ? values[option.name] : option.schema.default}
          onChange={(value) => onChange({ ...values, [option.name]: value })}
        />
      ))}
    </>
  )
}

export function HouseRules(props: Omit<OptionsProps, 'prominent'>): JSX.Element | null {
  if (optionsOf(props.game).every(({ words }) => words.prominent)) return null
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
