import { hash, randomBytes } from 'node:crypto'
import { Actor } from './actor.ts'
import { stubOf } from './rpc.ts'

/** The objects of one class. Its ids are signed, so that a made-up one, or another class's, is refused. */
export class Namespace {
  #className
  #construct
  #actors = new Map()

  constructor(className, construct) {
    this.#className = className
    this.#construct = construct
  }

  newUniqueId() {
    // A simulation's seed fixes the first part, and so the order of ids. The rest keeps its runs apart.
    const parts = [crypto.getRandomValues(new Uint8Array(16)), randomBytes(8)]
    return this.#signed(Buffer.concat(parts).toString('hex'))
  }

  idFromName(name) {
    return { ...this.#signed(hash('sha256', name).slice(0, 48)), name }
  }

  idFromString(text) {
    const id = this.#signed(text.slice(0, 48))
    if (String(id) !== text) throw new TypeError('That id is not valid for this namespace.')
    return id
  }

  get(id) {
    return this.#stub(id)
  }

  getByName(name) {
    return this.#stub(this.idFromName(name))
  }

  /** Those of the objects that have been woken. */
  ids() {
    return [...this.#actors].filter(([, actor]) => actor.hasWoken).map(([id]) => this.idFromString(id))
  }

  clear() {
    for (const actor of this.#actors.values()) actor.destroy()
    this.#actors.clear()
  }

  #signed(body) {
    const text = body + hash('sha256', this.#className + body).slice(0, 16)
    return { toString: () => text }
  }

  #stub(id) {
    if (!this.#actors.has(String(id))) this.#actors.set(String(id), new Actor(id, this.#construct))
    return stubOf(this.#actors.get(String(id)), id)
  }
}
