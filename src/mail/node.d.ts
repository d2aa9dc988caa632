// The little of Node's modules that sending mail uses. Node's own types would bring globals that a Worker must not use.

declare module 'node:events' {
  export class EventEmitter {
    on(event: 'error', listener: (error: Error) => void): this
    on(event: 'end', listener: () => void): this
  }
}

declare module 'node:stream' {
  export class Duplex {
    constructor(options: { allowHalfOpen: boolean })
    push(bytes: Uint8Array | null): boolean
    destroy(error: Error): this
    _read(): void
    _write(bytes: Uint8Array, encoding: string, done: (error?: Error) => void): void
  }
}
