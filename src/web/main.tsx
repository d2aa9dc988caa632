import { render } from 'preact'
import { App } from './app.tsx'
import { startOutbox } from './match/turn/outbox.ts'
import { startPush } from './push/start.ts'

const root = document.getElementById('app')
if (root) render(<App />, root)
startOutbox()
startPush()
