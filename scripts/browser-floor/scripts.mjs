import { resolve } from 'node:path'
import { buildSync } from 'esbuild'
import { SyntaxKind } from 'typescript/ast'
import { API } from 'typescript/sync'
import { EXCUSE, featureAt, isSupported } from './support.mjs'

const OPTIONS = '--lib esnext,dom,webworker --module nodenext --jsx react-jsx --jsxImportSource preact'.split(' ')

/** MDN's name for what TypeScript calls `ObjectConstructor`, `ReadonlySet`, `IteratorObject` or `Uint8Array`. */
function namesOf(owner) {
  const name = owner.replace(/^Readonly|Constructor$/g, '').replace(/^IteratorObject$/, 'Iterator')
  return /\d(Clamped)?Array$/.test(name) ? [name, 'TypedArray'] : [name]
}

function memberOf(owners, name) {
  for (const owner of owners.flatMap(namesOf)) {
    const feature =
      featureAt('javascript', 'builtins', owner, name) ??
      featureAt('javascript', 'builtins', 'Intl', owner, name) ??
      featureAt('api', owner, name) ??
      featureAt('api', owner, `${name}_static`)
    if (feature) return { name: `${owner}.${name}`, feature }
  }
  return null
}

const globalNamed = (name) =>
  featureAt('javascript', 'builtins', name) ?? featureAt('api', name) ?? featureAt('api', 'Window', name)

const isBuiltIn = (symbol) => symbol?.declarations.some(({ path }) => /\/lib\.[\w.]+\.d\.ts$/.test(path))

/** Each use of something that may be the browser's: `{ node, name, feature }`. Types are left out, since they do not run. */
function usesIn(file, checker) {
  const [members, names, uses] = [[], [], []]
  function visit(node) {
    const { kind, parent } = node
    if (kind >= SyntaxKind.FirstTypeNode && kind <= SyntaxKind.LastTypeNode) return
    if (kind === SyntaxKind.InterfaceDeclaration) return
    if (kind === SyntaxKind.PropertyAccessExpression) members.push({ node: node.name, from: node.expression })
    if (kind === SyntaxKind.ElementAccessExpression)
      members.push({ node: node.argumentExpression, from: node.expression })
    if (kind === SyntaxKind.BindingElement && node.name)
      members.push({ node: node.propertyName ?? node.name, from: parent })
    if (kind === SyntaxKind.Identifier && parent.name !== node && globalNamed(node.text)) names.push(node)
    if (node.tagName?.text) uses.push(...markupIn(node))
    node.forEachChild(visit)
  }
  visit(file)

  const symbols = checker.getSymbolAtLocation(names)
  for (const node of names.filter((_, index) => isBuiltIn(symbols[index])))
    uses.push({ node, name: node.text, feature: globalNamed(node.text) })

  const named = members.filter(({ node }) => node.text)
  const types = checker.getTypeAtLocation(named.map(({ from }) => from))
  for (const [index, { node, from }] of named.entries()) {
    const type = checker.getApparentType(checker.getNonNullableType(types[index]))
    const symbol = checker.getPropertyOfType(type, node.text)
    if (!isBuiltIn(symbol)) continue
    // A static member belongs to a type with no name, and a mixin's is listed under each type that has it.
    const owners = [symbol.getParent()?.name, type.getSymbol()?.name, from.text, 'Element', 'HTMLElement']
    const isGlobal = ['window', 'self', 'globalThis'].includes(from.text)
    const found = isGlobal
      ? { name: node.text, feature: globalNamed(node.text) }
      : memberOf(owners.filter(Boolean), node.text)
    uses.push({ node, ...found })
  }
  return uses
}

function markupIn({ tagName, attributes }) {
  const element = featureAt('html', 'elements', tagName.text)
  if (!element || !attributes) return []
  const named = attributes.properties.filter(({ name }) => name?.text)
  return [
    { node: tagName, name: `<${tagName.text}>`, feature: element },
    ...named.map(({ name: node }) => {
      const name = node.text.toLowerCase()
      const feature = featureAt('html', 'elements', tagName.text, name) ?? featureAt('html', 'global_attributes', name)
      return { node, name: `the attribute ${name}`, feature }
    }),
  ]
}

/** A file from which only types are imported is not among them. */
function filesRunBy(entryPoints) {
  const options = { bundle: true, format: 'esm', packages: 'external', outdir: 'dist', write: false, metafile: true }
  return Object.keys(buildSync({ entryPoints, ...options }).metafile.inputs).filter((path) => /\.tsx?$/.test(path))
}

/** What these files, and all of ours that they import, use that is too new: `{ place, name }`. */
export function newerInScripts(roots) {
  const api = new API()
  try {
    const program = api.createProgram(
      roots.map((path) => resolve(path)),
      api.parseCommandLine(OPTIONS).options,
    )
    return filesRunBy(roots).flatMap((path) => {
      const file = program.getSourceFile(resolve(path))
      return usesIn(file, program.getProject().checker)
        .filter(({ feature }) => feature && !isSupported(feature))
        .map(({ node, name }) => ({ name, lines: file.text.slice(0, node.end).split('\n') }))
        .filter(({ lines }) => !EXCUSE.test(lines.at(-2) ?? ''))
        .map(({ name, lines }) => ({ place: `${path}:${lines.length}`, name }))
    })
  } finally {
    api.close()
  }
}
