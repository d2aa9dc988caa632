export { describeCancelled, describeResult, isolate, listed, namesOf, plural, titleOf } from '../protocol/wording.ts'
export type { Admin } from './admin.ts'
export { ConnectionError, isPassing, isProblem, ProblemError, TokenError } from './errors.ts'
export {
  type AccountExport,
  type ExportedMatch,
  type ExportOptions,
  type ExportProgress,
  exportAccount,
} from './export.ts'
export type { Following, FollowOptions } from './follow.ts'
export type { FollowInboxOptions } from './follow-inbox.ts'
export type { List } from './list.ts'
export type { Mail } from './mail.ts'
export { type Matches, parseInvite } from './matches.ts'
export {
  type AppSignIn,
  type AppToken,
  type OAuth,
  OAuthError,
  type PendingDevice,
  type PendingSignIn,
} from './oauth.ts'
export type { Passkeys } from './passkeys.ts'
export type { People } from './people.ts'
export { withPicked } from './picks.ts'
export { type InboxFilter, Postcard } from './postcard.ts'
export type { Ratings } from './ratings.ts'
export { parseSignIn, type SignIn } from './sign-in.ts'
export { parseTournamentLink, type Tournaments } from './tournaments.ts'
export { type ClientOptions, randomText } from './transport.ts'
export type * from './types.ts'
export { verifyWebhook, WebhookError, type WebhookHeaders } from './verify-webhook.ts'
export type { Webhooks } from './webhooks.ts'
