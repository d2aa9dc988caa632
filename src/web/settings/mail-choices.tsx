import type { JSX } from 'preact'
import { useState } from 'preact/hooks'
import type { NotificationSettings, Postcard } from '../../client/index.ts'
import { Check, Choice } from '../screens/fields.tsx'
import { Failure, useAction } from '../shell/action.tsx'
import { Fetching, useFetched } from '../shell/fetched.tsx'
import { notify } from '../shell/notices.tsx'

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

interface ChoicesProps {
  client: Postcard
  takesReplies: boolean
}

function ChoicesForm({ client, takesReplies, saved }: ChoicesProps & { saved: NotificationSettings }): JSX.Element {
  const [mail, setMail] = useState(saved.mail)
  const [playByMail, setPlayByMail] = useState(saved.playByMail)
  const action = useAction()
  const submit = action.handle(async () => {
    await client.notifications.update({ mail, playByMail })
    notify('Saved.')
  })
  return (
    <form class="stack" onSubmit={submit}>
      <Choice label="Send me mail" note={NOTES[mail]} value={mail} choices={HOW_OFTEN} onChange={setMail} />
      {takesReplies && (
        <Check
          label="Play by mail"
          note="From your next turn, its mail shows your hand, and you can reply with your moves. So can anyone who reads it."
          checked={playByMail}
          onChange={setPlayByMail}
        />
      )}
      <Failure of={action} />
      <button type="submit">Save mail settings</button>
    </form>
  )
}

export function MailChoices(props: ChoicesProps): JSX.Element {
  const settings = useFetched(() => props.client.notifications.get())
  return settings.value ? (
    <ChoicesForm {...props} saved={settings.value} />
  ) : (
    <Fetching of={settings} what="your mail settings" />
  )
}
