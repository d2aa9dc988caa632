import { render } from 'preact'
import { App } from './app.tsx'
import { startOutbox } from './match/turn/outbox.ts'
import { startPush } from './push/start.ts'
import { guardDoubleTaps } from './shell/double-tap.ts'

const root = document.getElementById('app')
if (root) render(<App />, root)
guardDoubleTaps()
startOutbox()
startPush()
