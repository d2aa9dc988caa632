import type { JSX } from 'preact'
import type { Postcard } from '../../client/index.ts'
import { Check, Choice } from '../screens/fields.tsx'
import { Failure } from '../shell/action.tsx'
import { Fetching } from '../shell/fetched.tsx'
import { useNotificationForm } from './use-notification-form.ts'

const HOW_OFTEN = [
  ['turns', 'At each turn'],
  ['digest', 'Once a day, at 8:00'],
  ['off', 'Never'],
] as const

const NOTES = {
  turns: 'And when time is running out, and when a match ends.',
  digest: 'One mail lists all that waits. You are still told when time is running out.',
  off: 'You can still sign in by mail.',
}

const PLAY_NOTES = {
  turns:
    'From your next turn, its mail shows your hand, and you can reply with your moves. So can anyone who reads it.',
  digest:
    'You cannot play from the daily mail. Only a reminder that time is running out shows your hand and takes your moves, from anyone who reads it.',
  off: 'This does nothing while you are sent no mail. To play by mail, choose “At each turn”.',
}

export function MailChoices({ client, takesReplies }: { client: Postcard; takesReplies: boolean }): JSX.Element {
  const { fetched, shown, change, action, submit } = useNotificationForm(client)
  if (!shown) return <Fetching of={fetched} what="your mail settings" />
  return (
    <form class="stack" onSubmit={submit}>
      <Choice
        label="Send me mail"
        note={NOTES[shown.mail]}
        value={shown.mail}
        choices={HOW_OFTEN}
        onChange={(mail) => change({ mail })}
      />
      {takesReplies && (
        <Check
          label="Play by mail"
          note={PLAY_NOTES[shown.mail]}
          checked={shown.playByMail}
          onChange={(playByMail) => change({ playByMail })}
        />
      )}
      <Failure of={action} />
      <button type="submit">Save mail settings</button>
    </form>
  )
}
