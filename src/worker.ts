import { app } from './api/app.ts'
import { receiveEmail } from './api/mail-replies.ts'

export { AddressObject } from './objects/address/address-object.ts'
export { DirectoryObject } from './objects/directory/directory-object.ts'
export { LobbyObject } from './objects/lobby/lobby-object.ts'
export { MatchObject } from './objects/match/match-object.ts'
export { PlayerObject } from './objects/player/player-object.ts'
export { PushKeyObject } from './objects/push-key/push-key-object.ts'
export { Repair } from './objects/repair.ts'

export default { fetch: app.fetch, email: receiveEmail }
