import { app } from './api/app.ts'

export { MatchObject } from './objects/match/match-object.ts'
export { PlayerObject } from './objects/player/player-object.ts'

export default app
