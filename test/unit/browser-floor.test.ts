import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { newerInScripts } from '../../scripts/browser-floor/scripts.mjs'
import { newerInStyles } from '../../scripts/browser-floor/styles.mjs'
import { tempFolder } from '../e2e/support/server.ts'

/** Each case is a line, and what is too new in it. */
function check(newerIn, name, cases, others = {}) {
  const folder = tempFolder()
  const files = { ...others, [name]: cases.map(([line]) => line).join('\n') }
  for (const [file, text] of Object.entries(files)) writeFileSync(join(folder, file), text)
  const found = newerIn([join(folder, name)]).map(({ name }) => name)
  expect(found.sort()).toEqual(cases.flatMap(([, ...names]) => names).sort())
}

test('a built-in or web API that Safari 16.4 lacks is found by its type, and in what is imported', () => {
  const cases = [
    ["import './imported.ts'", 'Map.groupBy'],
    ['AbortSignal.any([AbortSignal.timeout(1)])', 'AbortSignal.any'],
    ['Promise.withResolvers()', 'Promise.withResolvers'],
    ['const { groupBy } = Object', 'Object.groupBy'],
    ["URL['canParse']('')", 'URL.canParse'],
    ['export const both = (set?: ReadonlySet<number>) => set?.union(set)', 'Set.union'],
    ['new Map().keys().map(String)', 'Iterator.map'],
    ['new Uint8Array().toHex()', 'Uint8Array.toHex'],
    ['new Response().bytes()', 'Response.bytes'],
    ['document.body.showPopover()', 'HTMLElement.showPopover'],
    ['requestIdleCallback(() => {})', 'requestIdleCallback'],
    ['window.cookieStore', 'cookieStore'],
    ['const form = <search popover="auto" />', '<search>', 'the attribute popover'],
    ['[1].toSorted().map(String).findLast(Boolean); ({ union: 1, any: 2 }).union; let type: CookieStore'],
    ['// newer-browsers: it is only a hint.\nnavigator.vibrate?.(1)'],
  ]
  check(newerInScripts, 'main.tsx', cases, { 'imported.ts': 'Map.groupBy([], String)' })
})

test('CSS that Safari 16.4 lacks is found, unless the build lowers it or it is marked as optional', () => {
  check(newerInStyles, 'main.css', [
    [':root { --ink: light-dark(#000, #fff) }', 'light-dark()'],
    ['a { field-sizing: content }', 'field-sizing', 'field-sizing: content'],
    ['a:popover-open { width: 1rcap }', ':popover-open', 'the unit rcap'],
    ['@starting-style { a { opacity: 0 } }', '@starting-style'],
    ['a { & b:has(i) { user-select: none; height: 1dvh; content: "round(" } }'],
    ['@supports (text-wrap: balance) { a { text-wrap: balance } }'],
    ['a { /* newer-browsers: only the look. */ scrollbar-width: thin }'],
  ])
})
