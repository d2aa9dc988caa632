import type { NotificationSettings } from '../../protocol/notifications.ts'
import type { UpdateMeBody } from '../../protocol/players.ts'
import type { Refusal } from '../../protocol/refusal.ts'
import type { Task } from '../../runtime/scheduler.ts'
import type { InboxUpdate, OrganiserUpdate } from '../updates.ts'
import type { Received } from './inbox/inbox.ts'

/** What the inbox has just stored of a match that the player plays. */
export interface MatchNews extends InboxUpdate {
  /** What the inbox knew before. */
  earlier: Received
}

/** The same for one that they organise. `heard` is the last event that was known before. */
export interface OrganisedNews extends OrganiserUpdate {
  heard: number
}

/**
 * How a feature takes part in what happens to its player. Features know of those that were made before them, and
 * hear from later ones only in this way. All but `afterCommit` are called inside the transaction of the change.
 */
export interface Feature {
  /** The account is being deleted. A feature is erased before those that it depends on. */
  erase(now: number): void
  /** For the object's alarm. */
  tasks?: Task[]
  onMatchNews?(news: MatchNews, now: number): void
  onOrganisedNews?(news: OrganisedNews, now: number): void
  /** The match is being deleted. */
  onMatchForgotten?(match: string): void
  /** Says why the player may not make this change to their account, if they may not. */
  checkUpdate?(wanted: UpdateMeBody): Refusal | null
  /** What matches know of the player has changed. A suspension hides their name, and so counts as a renaming. */
  onProfileChanged?(isRenamed: boolean, now: number): void
  /** The players whom matches must keep away from this one. */
  blocked?(): string[]
  onSettingsChanged?(before: NotificationSettings, after: NotificationSettings): void
  /** A token has been used for the first time today. */
  onSeen?(): void
  onTokenRevoked?(token: string, now: number): void
  /** Whether the player could sign in by this feature, with no token at all. */
  isWayIn?(): boolean
  /** Work to do before a change is answered. */
  afterCommit?(now: number): Promise<void>
}
