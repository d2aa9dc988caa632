/**
 * The address of each screen. The router reads this list, and so does the build, which has the server answer each
 * with the page. It imports nothing, so that the build can run it alone.
 */
export const SCREEN_PATHS = {
  home: /^\/$/,
  match: /^\/m\/(?<id>[\w-]+)\/?$/,
  player: /^\/p\/(?<id>[\w-]+)\/?$/,
  replay: /^\/m\/(?<id>[\w-]+)\/replay\/?$/,
  savedRecord: /^\/replay\/?$/,
  newMatch: /^\/new\/?$/,
  tournament: /^\/t\/(?<id>[\w-]+)\/?$/,
  newTournament: /^\/new\/tournament\/?$/,
  leaderboard: /^\/leaderboard(\/(?<id>[\w-]+))?\/?$/,
  organised: /^\/organised\/?$/,
  settings: /^\/settings\/?$/,
  admin: /^\/admin\/?$/,
  signIn: /^\/sign-in\/?$/,
  mailLink: /^\/email\/?$/,
  consent: /^\/oauth\/authorize$/,
  device: /^\/device\/?$/,
}

export type ScreenName = keyof typeof SCREEN_PATHS

/** What a screen is given: the `id` in its address, or '' where it has none. */
export interface ScreenProps {
  id: string
}

const isScreenName = (name: string): name is ScreenName => name in SCREEN_PATHS

export function screenAt(path: string): ({ name: ScreenName } & ScreenProps) | null {
  for (const name of Object.keys(SCREEN_PATHS).filter(isScreenName)) {
    const found = SCREEN_PATHS[name].exec(path)
    if (found) return { name, id: found.groups?.id ?? '' }
  }
  return null
}
