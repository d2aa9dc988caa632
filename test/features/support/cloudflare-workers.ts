export { RpcTarget } from './rpc.ts'

class Entrypoint {
  constructor(ctx, env) {
    Object.assign(this, { ctx, env })
  }
}

export class DurableObject extends Entrypoint {}
export class WorkerEntrypoint extends Entrypoint {}

// The Worker imports this file, so these are filled in by runtime.ts.
export const env = {}
export const exports = {}
