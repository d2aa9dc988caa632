import { readFileSync } from 'node:fs'
import { transformSync } from 'esbuild'
import { parse } from 'postcss'
import { TARGET } from '../build/browsers.mjs'
import { EXCUSE, featureAt, isSupported } from './support.mjs'

// A function is listed by itself, or under the type of value that it gives.
const TYPES = [[], ['color'], ['image'], ['gradient'], ['easing-function'], ['basic-shape'], ['transform-function']]
const functionNamed = (name) => TYPES.map((type) => featureAt('css', 'types', ...type, name)).find(Boolean)

// Where one of these is not known, the page only looks a little plainer.
const POLISH = ['cursor', 'font-variant-emoji', 'forced-color-adjust', 'text-wrap', '-webkit-tap-highlight-color']

const found = (text, pattern) => [...text.replace(/"[^"]*"/g, '').matchAll(pattern)].map(([, name]) => name)

/** Each feature that a node uses, as `[name, feature]`. */
function usesIn(node) {
  if (node.type === 'rule')
    return found(node.selector, /:([\w-]+)/g).map((name) => [`:${name}`, featureAt('css', 'selectors', name)])
  if (node.type === 'atrule') {
    const queries = found(node.params, /\(([\w-]+)/g)
    return [[], ...queries.map((query) => [query])].map((rest) => [
      [`@${node.name}`, ...rest].join(' '),
      featureAt('css', 'at-rules', node.name, ...rest),
    ])
  }
  if (node.type !== 'decl' || POLISH.includes(node.prop)) return []
  const { prop, value, parent } = node
  const property = featureAt('css', 'properties', prop)
  const isPrefixed =
    property && isSupported(property, '-webkit-') && parent.some((other) => other.prop === `-webkit-${prop}`)
  return [
    [prop, isPrefixed ? null : property],
    ...found(value, /(?<![\w#-])([a-z][\w-]*)(?![\w(-])/g).map((word) => [
      `${prop}: ${word}`,
      isPrefixed ? null : featureAt('css', 'properties', prop, word),
    ]),
    ...found(value, /([\w-]+)\(/g).map((name) => [`${name}()`, functionNamed(name)]),
    ...found(value, /(?<![\w#])[\d.]+([a-z]+)/g).map((unit) => [
      `the unit ${unit}`,
      featureAt('css', 'types', 'length', unit),
    ]),
  ]
}

function isExcused(node) {
  if (!node.parent) return false
  return node.name === 'supports' || EXCUSE.test(node.prev()?.text ?? '') || isExcused(node.parent)
}

/** What is too new in these style sheets, once the build has lowered them: `{ place, name }`. */
export function newerInStyles(paths) {
  return paths.flatMap((path) => {
    const source = parse(readFileSync(path, 'utf8'))
    const excused = []
    source.walk((node) => void (isExcused(node) && excused.push(node)))
    for (const node of excused) node.remove()
    const names = new Set()
    parse(transformSync(String(source), { loader: 'css', target: TARGET }).code).walk((node) => {
      for (const [name, feature] of usesIn(node)) if (feature && !isSupported(feature)) names.add(name)
    })
    return [...names].map((name) => ({ place: path, name }))
  })
}
