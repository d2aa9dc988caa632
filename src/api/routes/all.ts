import { DEVICE_ROUTES } from '../oauth/device-routes.ts'
import type { Route } from '../route.ts'
import { CHAT_ROUTES } from './chat.ts'
import { CONSENT_ROUTES } from './consent.ts'
import { EMAIL_ROUTES } from './email.ts'
import { GAME_ROUTES } from './games.ts'
import { HISTORY_ROUTES } from './history.ts'
import { HOSTING_ROUTES } from './hosting.ts'
import { INBOX_ROUTES } from './inbox.ts'
import { MATCH_ROUTES } from './matches.ts'
import { MOVE_ROUTES } from './moves.ts'
import { NOTIFICATION_ROUTES } from './notifications.ts'
import { OPERATOR_ROUTES } from './operator.ts'
import { OPERATOR_MEMBER_ROUTES } from './operator-members.ts'
import { PASSKEY_ROUTES } from './passkeys.ts'
import { PEOPLE_ROUTES } from './people.ts'
import { PICTURE_ROUTES } from './pictures.ts'
import { PLAYER_ROUTES } from './players.ts'
import { PUSH_ROUTES } from './push.ts'
import { RATING_ROUTES } from './ratings.ts'
import { REMATCH_ROUTES } from './rematch.ts'
import { REPORT_ROUTES } from './reports.ts'
import { SEAT_ROUTES } from './seats.ts'
import { SERVER_ROUTES } from './server.ts'
import { SIGN_IN_ROUTES } from './sign-in.ts'
import { TOKEN_ROUTES } from './tokens.ts'
import { TOURNAMENT_ROUTES } from './tournaments.ts'
import { WEBHOOK_ROUTES } from './webhooks.ts'

export const ROUTES: Route[] = [
  ...PLAYER_ROUTES,
  ...INBOX_ROUTES,
  ...PEOPLE_ROUTES,
  ...REPORT_ROUTES,
  ...TOKEN_ROUTES,
  ...SIGN_IN_ROUTES,
  ...PASSKEY_ROUTES,
  ...CONSENT_ROUTES,
  ...DEVICE_ROUTES,
  ...GAME_ROUTES,
  ...SERVER_ROUTES,
  // Before a match's own, or `find` would be taken for an id.
  ...RATING_ROUTES,
  ...MATCH_ROUTES,
  ...HISTORY_ROUTES,
  ...PICTURE_ROUTES,
  ...SEAT_ROUTES,
  ...HOSTING_ROUTES,
  ...MOVE_ROUTES,
  ...CHAT_ROUTES,
  ...REMATCH_ROUTES,
  ...TOURNAMENT_ROUTES,
  ...WEBHOOK_ROUTES,
  ...NOTIFICATION_ROUTES,
  ...EMAIL_ROUTES,
  ...PUSH_ROUTES,
  ...OPERATOR_MEMBER_ROUTES,
  ...OPERATOR_ROUTES,
]
