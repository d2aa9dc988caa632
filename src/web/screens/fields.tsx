import type { ComponentChildren, JSX } from 'preact'
import { useId } from 'preact/hooks'

interface Labelled {
  label: string
  note?: string
}

type Links = { id: string; 'aria-describedby': string | undefined }

/** The note describes the control, and stays out of its name. */
function Field({ label, note, control }: Labelled & { control(links: Links): JSX.Element }): JSX.Element {
  const id = useId()
  return (
    <div class="field grow labelled">
      <label for={id}>{label}</label>
      {control({ id, 'aria-describedby': note ? `${id}-note` : undefined })}
      {note && (
        <span id={`${id}-note`} class="muted">
          {note}
        </span>
      )}
    </div>
  )
}

// Preact types each kind of input apart, so it takes a union of attributes but not a union in `type`.
const TYPES = {
  text: { type: 'text', dir: 'auto' },
  // A browser's own check of `type: 'email'` differs from the server's, and would hide its explanation.
  email: { type: 'text', inputMode: 'email', autocomplete: 'email', autocapitalize: 'none', spellcheck: false },
  url: { type: 'url' },
  date: { type: 'date' },
  time: { type: 'time' },
  moment: { type: 'datetime-local' },
  number: { type: 'number' },
} as const

interface EntryProps extends Labelled {
  value: string
  onChange(value: string): void
  type?: keyof typeof TYPES
  required?: boolean
  placeholder?: string
  min?: number | string
  max?: number | string
  step?: 'any'
}

export function Entry({ label, note, onChange, type = 'text', ...input }: EntryProps): JSX.Element {
  return (
    <Field
      label={label}
      note={note}
      control={(links) => (
        <input
          {...links}
          {...input}
          autocomplete="off"
          {...TYPES[type]}
          onInput={(event) => onChange(event.currentTarget.value)}
        />
      )}
    />
  )
}

interface ChoiceProps<Value> extends Labelled {
  value: Value
  choices: readonly (readonly [Value, string])[]
  onChange(value: Value): void
}

export function Choice<Value>({ label, note, value, choices, onChange }: ChoiceProps<Value>): JSX.Element {
  function choose(index: number): void {
    const chosen = choices[index]
    if (chosen) onChange(chosen[0])
  }
  return (
    <Field
      label={label}
      note={note}
      control={(links) => (
        <select {...links} value={String(value)} onChange={(event) => choose(event.currentTarget.selectedIndex)}>
          {choices.map(([each, words]) => (
            <option key={String(each)} value={String(each)}>
              {words}
            </option>
          ))}
        </select>
      )}
    />
  )
}

interface CheckProps extends Labelled {
  checked: boolean
  disabled?: boolean
  onChange(checked: boolean): void
}

export function Check(props: CheckProps): JSX.Element {
  return (
    <label class="check">
      <input
        type="checkbox"
        checked={props.checked}
        disabled={props.disabled}
        onChange={(event) => props.onChange(event.currentTarget.checked)}
      />
      <span>
        {props.label} <span class="muted">{props.note}</span>
      </span>
    </label>
  )
}

export function Panel({ title, children }: { title: string; children: ComponentChildren }): JSX.Element {
  return (
    <section class="panel stack" aria-label={title}>
      <h2>{title}</h2>
      {children}
    </section>
  )
}
