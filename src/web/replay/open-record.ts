import './zod-without-eval.ts'

export { openRecord, RecordError } from '../../replay/index.ts'
