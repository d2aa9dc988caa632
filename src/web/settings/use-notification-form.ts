import { useState } from 'preact/hooks'
import type { NotificationSettings, Postcard } from '../../client/index.ts'
import { type Action, useAction } from '../shell/action.tsx'
import { type Fetched, useFetched } from '../shell/fetched.tsx'
import { notify } from '../shell/notices.tsx'
import { useStore } from '../shell/store.ts'
import { adoptedTimeZone } from '../shell/time-zone.ts'
import { useWhileActive } from '../shell/while-active.ts'

const REFRESH_EVERY = 30_000

type Changes = Partial<NotificationSettings>

interface NotificationForm {
  fetched: Fetched<NotificationSettings>
  /** What is saved, under what the player has changed. Null until it has come. */
  shown: NotificationSettings | null
  change(changes: Changes): void
  action: Action
  submit(event: Event): void
}

/** It sends only what the player has changed, so a stale page cannot undo what was done elsewhere, such as unsubscribing. */
export function useNotificationForm({ notifications }: Postcard): NotificationForm {
  const fetched = useFetched(() => notifications.get(), [useStore(adoptedTimeZone)])
  const [changes, setChanges] = useState<Changes>({})
  const action = useAction()
  useWhileActive(fetched.refresh, REFRESH_EVERY)
  return {
    fetched,
    shown: fetched.value && { ...fetched.value, ...changes },
    change: (more) => setChanges({ ...changes, ...more }),
    action,
    submit: action.handle(async () => {
      await notifications.update(changes)
      await fetched.refresh()
      // Whatever was changed meanwhile is still to be saved.
      setChanges((latest) => (latest === changes ? {} : latest))
      notify('Saved.')
    }),
  }
}
