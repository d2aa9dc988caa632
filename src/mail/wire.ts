// biome-ignore lint/style/noRestrictedImports: nodemailer takes no other kind of stream, and the runtime has it.
import { Duplex } from 'node:stream'

/** As much of the runtime's socket as sending needs. */
export interface Connection {
  readable: ReadableStream<Uint8Array>
  writable: WritableStream<Uint8Array>
  startTls(): Connection
}

type Done = (error?: Error) => void

/** A connection as the Node stream that nodemailer takes. It stays the same stream when TLS begins. */
export class Wire extends Duplex {
  #connection: Connection
  #reader: ReadableStreamDefaultReader<Uint8Array>
  #writer: WritableStreamDefaultWriter<Uint8Array>

  constructor(connection: Connection) {
    super({ allowHalfOpen: false })
    this.#connection = connection
    this.#reader = connection.readable.getReader()
    this.#writer = connection.writable.getWriter()
  }

  /** If the handshake fails, so does the next read or write. */
  startTls(): void {
    this.#reader.releaseLock()
    this.#writer.releaseLock()
    this.#connection = this.#connection.startTls()
    this.#reader = this.#connection.readable.getReader()
    this.#writer = this.#connection.writable.getWriter()
  }

  /** The sender has one time-out for the whole conversation. */
  setTimeout(): this {
    return this
  }

  override _read(): void {
    const reader = this.#reader
    // Whatever a read from before TLS still brings is not to be trusted.
    const isStale = (): boolean => reader !== this.#reader
    reader.read().then(
      ({ value }) => (isStale() ? this._read() : this.push(value ?? null)),
      (error) => (isStale() ? this._read() : this.destroy(error)),
    )
  }

  override _write(bytes: Uint8Array, _: string, done: Done): void {
    this.#writer.write(bytes).then(() => done(), done)
  }
}
