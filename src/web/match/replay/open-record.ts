import './zod-without-eval.ts'

export { openRecord, RecordError, type Replay } from '../../../replay/index.ts'
