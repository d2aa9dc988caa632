import { lazy } from '../shell/lazy.tsx'

export const Outcome = lazy(async () => (await import('./outcome.tsx')).Outcome)
