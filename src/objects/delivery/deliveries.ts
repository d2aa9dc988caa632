import type { Channels } from '../../notifications/channel.ts'
import type { Database } from '../../runtime/database.ts'
import type { Scheduler } from '../../runtime/scheduler.ts'
import { DeliveryQueue } from './delivery-queue.ts'
import { Sender } from './sender.ts'
import { Webhooks } from './webhooks.ts'

/** The parts by which an object sends. Matches and players each have one of these. */
export class Deliveries {
  readonly queue: DeliveryQueue
  readonly sender: Sender
  readonly webhooks: Webhooks

  constructor(database: Database, scheduler: Scheduler, channels: Channels) {
    this.queue = new DeliveryQueue(database, channels)
    this.sender = new Sender(this.queue, scheduler)
    this.webhooks = new Webhooks(this.queue, this.sender)
  }
}
