// Counts the work of a synchronous call, so that a test of its growth need not look at a clock.

const TOKEN =
  /\\[pP]\{.*?\}|\\u\{.*?\}|\\u....|\\x..|\\.|\[(?:\\.|[^\]])*\]|\(\?(?:<?[=!]|:|<\w+>)|(?:[*+?]|\{\d+,?\d*\})\??|./gsu
const REPEATS = { '*': [0, Infinity], '+': [1, Infinity], '?': [0, 1] }
const { exec } = RegExp.prototype

let work = 0

/** A character, a class, an anchor or a look behind: the engine itself tries it, as one step. */
function step(source, flags) {
  const sticky = new RegExp(source, `${flags.replace(/[gyd]/g, '')}y`)
  return (text, at, then) => {
    work += 1
    sticky.lastIndex = at
    return exec.call(sticky, text) !== null && then(sticky.lastIndex)
  }
}

function repeated(inner, token) {
  const [first, last = first] = token.replace(/[{}?]/g, '').split(',')
  const [least, most] = REPEATS[token[0]] ?? [Number(first), Number(last || Infinity)]
  const isLazy = token.length > 1 && token.endsWith('?')
  const from = (count) => (text, at, then) => {
    const more = () =>
      count < most && inner(text, at, (to) => (to > at || count < least) && from(count + 1)(text, to, then))
    if (count < least) return more()
    return isLazy ? then(at) || more() : more() || then(at)
  }
  return from(0)
}

/** Takes tokens up to the end of their group, and gives a matcher that backtracks as the engine does. */
function group(tokens, flags) {
  const branches = [[]]
  for (let token = tokens.shift(); token !== undefined && token !== ')'; token = tokens.shift()) {
    const parts = branches.at(-1)
    if (token === '|') branches.push([])
    else if (/^([*+?]|\{\d)/.test(token)) parts.push(repeated(parts.pop(), token))
    else if (!token.startsWith('(')) parts.push(step(token, flags))
    else if (/^\(\?<[=!]/.test(token))
      parts.push(step(token + tokens.splice(0, tokens.indexOf(')') + 1).join(''), flags))
    else {
      const inner = group(tokens, flags)
      const lookAhead = (text, at, then) => inner(text, at, () => true) === (token === '(?=') && then(at)
      parts.push(token === '(?=' || token === '(?!' ? lookAhead : inner)
    }
  }
  return (text, at, then) =>
    branches.some((parts) => parts.reduceRight((next, part) => (to) => part(text, to, next), then)(at))
}

const matchers = new Map()

function countSteps({ source, flags, lastIndex, sticky, global }, text) {
  const name = `/${source}/${flags}`
  if (!matchers.has(name)) {
    RegExp.prototype.exec = exec
    matchers.set(name, group(source.match(TOKEN), flags))
    RegExp.prototype.exec = countingExec
  }
  const start = sticky || global ? lastIndex : 0
  for (let at = start; at <= (sticky ? start : text.length); at++) if (matchers.get(name)(text, at, () => true)) return
}

function countingExec(text) {
  countSteps(this, String(text))
  return exec.call(this, text)
}

/** Counts each read of a field of this value, at any depth. */
export function watched(value) {
  if (typeof value !== 'object' || value === null) return value
  return new Proxy(value, {
    get(target, name) {
      work += 1
      return watched(target[name])
    },
  })
}

/** The steps of every regular expression that `run` uses, and its reads of `watched` values. */
export function countWork(run) {
  work = 0
  RegExp.prototype.exec = countingExec
  try {
    run()
  } finally {
    RegExp.prototype.exec = exec
  }
  return work
}
