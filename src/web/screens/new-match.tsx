import type { JSX } from 'preact'
import { useState } from 'preact/hooks'
import type { GameInfo, NewMatchOfAnyGame } from '../../client/index.ts'
import { type OptionValues, setupOf } from '../boards/setup.ts'
import { useRivals } from '../people/rivals.ts'
import { Failure, useAction } from '../shell/action.tsx'
import { AutoForced } from '../shell/auto-forced.tsx'
import { Fetching } from '../shell/fetched.tsx'
import { games, gamesError } from '../shell/games.ts'
import { useNewcomer } from '../shell/newcomer.tsx'
import { useStore } from '../shell/store.ts'
import { duration } from '../shell/words.ts'
import { useCreateAndOpen } from './create-match.ts'
import { Fan } from './fan.tsx'
import { Check, Choice, Entry, Panel } from './fields.tsx'
import { GameOptions, optionLabels } from './game-options.tsx'

const HOUR = 3600
const DAY = 24 * HOUR
const CLOCKS = [
  ...[300, 2 * HOUR, DAY, 3 * DAY, 7 * DAY].map((seconds) => [seconds, duration(seconds * 1000)] as const),
  [null, 'No clock'] as const,
]

function describePace(turnSeconds: number | null): string {
  if (turnSeconds === null) return 'Nobody is hurried.'
  const vacation = turnSeconds < 12 * HOUR ? ' A vacation does not stop so short a clock.' : ''
  return `A bot finishes a late turn. Miss three in a row, and you are out.${vacation}`
}

function GamePicker({ chosen, onChange }: { chosen: GameInfo; onChange(game: GameInfo): void }): JSX.Element {
  return (
    <div class="felt game-tiles game-picker" role="radiogroup" aria-label="Game">
      {useStore(games).map((game) => (
        <label key={game.id} class="game-tile">
          <Fan cards={setupOf(game.id).emblem} />
          <span>
            <strong>{game.name}</strong>{' '}
            <span id={`about-${game.id}`} class="muted">
              {setupOf(game.id).blurb}
            </span>
          </span>
          <input
            type="radio"
            name="game"
            aria-label={game.name}
            aria-describedby={`about-${game.id}`}
            checked={game.id === chosen.id}
            onChange={() => onChange(game)}
          />
        </label>
      ))}
    </div>
  )
}

function MatchForm({ first }: { first: GameInfo }): JSX.Element {
  const newcomer = useNewcomer()
  const action = useAction()
  const createAndOpen = useCreateAndOpen()
  const [game, setGame] = useState(first)
  const [wantedSeats, setWantedSeats] = useState(2)
  const wanted = new URLSearchParams(location.search).get('with')
  const people = useRivals(wanted)
  const [chosenAt, setChosenAt] = useState<Record<number, string | null>>({ 0: wanted })
  const [optionsByGame, setOptionsByGame] = useState<Record<string, OptionValues>>({})
  const [turnSeconds, setTurnSeconds] = useState<number | null>(3 * DAY)
  const [title, setTitle] = useState('')
  const [isPublic, setPublic] = useState(false)
  const [autoForced, setAutoForced] = useState(false)

  const { minSeats, maxSeats } = game
  const seats = Math.min(Math.max(wantedSeats, minSeats), maxSeats)
  const sizes = Array.from({ length: maxSeats - minSeats + 1 }, (_, index) => minSeats + index)
  // A rival is a player's id, a bot's level, or null for a friend who is to get the link.
  const choices = [[null, 'A friend'] as const, ...people, ...game.bots.map((bot) => [bot, `Bot: ${bot}`] as const)]
  const rivals = Array.from(
    { length: seats - 1 },
    (_, index) => choices.find(([each]) => each === chosenAt[index])?.[0] ?? null,
  )
  const players = rivals.flatMap((rival) => people.find(([id]) => id === rival)?.[0] ?? [])
  const options = optionsByGame[game.id] ?? setupOf(game.id).defaults
  const optionProps = {
    game,
    values: options,
    onChange: (values: OptionValues) => setOptionsByGame({ ...optionsByGame, [game.id]: values }),
  }

  const create = action.handle(async () => {
    const settings: NewMatchOfAnyGame & { seats: number } = {
      game: game.id,
      seats,
      players,
      bots: rivals.flatMap((rival) => game.bots.filter((bot) => bot === rival)),
      options: Object.fromEntries(
        Object.entries(options).filter(([name]) => !setupOf(game.id).options[name]?.isIdle?.(options)),
      ),
      title: title.trim() || null,
      visibility: isPublic ? 'public' : 'private',
      clock: { turnSeconds },
    }
    await createAndOpen(await newcomer.client(), settings, { autoForced })
  })

  return (
    <form class="stack" onSubmit={create}>
      <GamePicker chosen={game} onChange={setGame} />
      <Panel title="Who is playing">
        {newcomer.fields}
        <div class="field-pairs">
          {sizes.length > 1 && (
            <Choice
              label="Seats"
              value={seats}
              choices={sizes.map((size) => [size, `${size} players`] as const)}
              onChange={setWantedSeats}
            />
          )}
          {rivals.map((rival, index) => (
            <Choice
              key={index}
              label={seats > 2 ? `Opponent ${index + 1}` : 'Opponent'}
              value={rival}
              choices={choices}
              onChange={(chosen) => setChosenAt({ ...chosenAt, [index]: chosen })}
            />
          ))}
        </div>
        {rivals.includes(null) && <p class="muted">Next, you get an invite link to send.</p>}
        <Check
          label="Make it public"
          note="Anyone can find it in the lobby, take an open seat, or watch."
          checked={isPublic}
          onChange={setPublic}
        />
        <Entry label="Title" placeholder="Optional" value={title} onChange={setTitle} />
      </Panel>
      <Panel title="The pace">
        <GameOptions {...optionProps} prominent />
        <Choice
          label="Time for each turn"
          note={describePace(turnSeconds)}
          value={turnSeconds}
          choices={CLOCKS}
          onChange={setTurnSeconds}
        />
        <AutoForced checked={autoForced} onChange={setAutoForced} />
      </Panel>
      {/* A browser cannot point at a wrong value that is folded away. */}
      <details class="panel" onInvalidCapture={(event) => event.currentTarget.setAttribute('open', '')}>
        <summary>House rules</summary>
        <div class="stack">
          <GameOptions {...optionProps} prominent={false} />
        </div>
      </details>
      <Failure of={action} labels={optionLabels(game)} />
      <button type="submit" class="primary">
        Create match
      </button>
    </form>
  )
}

export function NewMatchScreen(): JSX.Element {
  const [first] = useStore(games)
  const error = useStore(gamesError)
  return (
    <div class="page">
      <h1>Set the table</h1>
      {first ? <MatchForm first={first} /> : <Fetching of={{ value: null, error }} what="the games" />}
    </div>
  )
}
