import { DurableObject } from 'cloudflare:workers'
import type { Scheduler } from './scheduler.ts'

/** A Durable Object with scheduled tasks, and sockets that only listen. */
export abstract class BaseObject<Env> extends DurableObject<Env> {
  // A field, since a getter could be read over RPC.
  protected abstract readonly scheduler: Scheduler

  override alarm(info?: AlarmInvocationInfo): Promise<void> {
    return this.scheduler.ring(info)
  }

  wake(): Promise<void> {
    return this.scheduler.ringNow()
  }

  override webSocketMessage(): void {}

  /** Without this reply, the client's close hangs until the object sleeps. */
  override webSocketClose(socket: WebSocket): void {
    socket.close(1000)
  }
}
