import type { FunctionComponent } from 'preact'
import { MatchScreen } from './match/match-screen.tsx'
import type { ScreenName, ScreenProps } from './paths.ts'
import { lazyWithRules } from './rules/lazy-with-rules.tsx'
import { HomeScreen } from './screens/home.tsx'
import { lazy } from './shell/lazy.tsx'

/** What each address of paths.ts shows. The screens of everyday play come with the page, so they open offline too. */
export const SCREENS: Record<ScreenName, FunctionComponent<ScreenProps>> = {
  home: HomeScreen,
  match: MatchScreen,
  newMatch: lazy(async () => (await import('./screens/new-match.tsx')).NewMatchScreen),
  newTournament: lazy(async () => (await import('./tournament/new-tournament.tsx')).NewTournamentScreen),
  tournament: lazy(async () => (await import('./tournament/tournament-screen.tsx')).TournamentScreen),
  leaderboard: lazy(async () => (await import('./ratings/leaderboard-screen.tsx')).LeaderboardScreen),
  player: lazy(async () => (await import('./people/player-screen.tsx')).PlayerScreen),
  replay: lazyWithRules(async () => (await import('./match/replay/replay-screen.tsx')).ReplayScreen),
  savedRecord: lazyWithRules(async () => (await import('./match/replay/record-screen.tsx')).RecordScreen),
  organised: lazy(async () => (await import('./screens/organised.tsx')).OrganisedScreen),
  settings: lazy(async () => (await import('./settings/settings-screen.tsx')).SettingsScreen),
  admin: lazy(async () => (await import('./admin/admin-screen.tsx')).AdminScreen),
  signIn: lazy(async () => (await import('./screens/sign-in.tsx')).SignInScreen),
  mailLink: lazy(async () => (await import('./email/link-screen.tsx')).MailLinkScreen),
  consent: lazy(async () => (await import('./sign-in/consent-screen.tsx')).ConsentScreen),
  device: lazy(async () => (await import('./sign-in/device-screen.tsx')).DeviceScreen),
}
