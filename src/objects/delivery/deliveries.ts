import type { Database } from '../../runtime/database.ts'
import type { Scheduler } from '../../runtime/scheduler.ts'
import type { Env } from '../env.ts'
import { DeliveryQueue } from './delivery-queue.ts'
import { Sender } from './sender.ts'
import { WebhookChannel } from './webhook-channel.ts'
import { Webhooks } from './webhooks.ts'

/** The parts by which an object sends. Matches and players each have one of these. */
export class Deliveries {
  readonly queue: DeliveryQueue
  readonly sender: Sender
  readonly webhooks: Webhooks

  constructor(database: Database, scheduler: Scheduler, env: Env) {
    this.queue = new DeliveryQueue(database)
    this.queue.addChannels({ webhook: new WebhookChannel(env) })
    this.sender = new Sender(this.queue, scheduler, env)
    this.webhooks = new Webhooks(this.queue, this.sender)
  }
}
