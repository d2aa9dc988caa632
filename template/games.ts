import { game } from './game.ts'

// All that the server offers. To keep Postcard's own, add kingsCorners and royalTowers from 'postcard/games'.
export default [game]
