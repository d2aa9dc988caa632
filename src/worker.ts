import { createWorker } from './create-worker.ts'
import { Catalogue } from './games/catalogue.ts'
import { SERVED } from './games/served.ts'

export { DirectoryObject } from './objects/directory/directory-object.ts'
export { LobbyObject } from './objects/lobby/lobby-object.ts'
export { OperatorObject } from './objects/operator/operator-object.ts'
export { PainterObject } from './objects/painter/painter-object.ts'
export { PushKeyObject } from './objects/push-key/push-key-object.ts'
export { RatingsObject } from './objects/ratings/ratings-object.ts'
export { Repair } from './objects/repair.ts'
// A class that has been deployed keeps its name.
export { SignUpsObject as AddressObject } from './objects/sign-ups/sign-ups-object.ts'
export { PublicTournamentsObject } from './objects/tournament/public-tournaments-object.ts'
export { TournamentObject } from './objects/tournament/tournament-object.ts'
export { UptimeObject } from './objects/uptime/uptime-object.ts'

const worker = createWorker(new Catalogue(SERVED))

export const { MatchObject, PlayerObject } = worker
export default worker.handlers
