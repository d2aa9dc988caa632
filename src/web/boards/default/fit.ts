import { useLayoutEffect } from 'preact/hooks'

/** The widths to try for a card, as parts of the widest. Few, so that the size seldom changes from move to move. */
const SIZES = [1, 0.88, 0.77, 0.68]
/** The height of the page's header and the turn's status, in rems. */
const ABOVE = 7
/** The height of the line of advice, in rems, which the buttons may cover without hiding a card. */
const ADVICE = 2
/** In pixels, as in `.hand`. */
const [LEAST_STEP, HAND_MARGIN] = [25, 24]

/** Gives the cards the largest size at which the whole board is in view, and a long hand rows of even length. */
function fit(felt: HTMLElement): void {
  const root = document.documentElement
  const rem = Number.parseFloat(getComputedStyle(root).fontSize)
  const room = root.clientHeight - ABOVE * rem
  const held = felt.querySelectorAll('.hand .playing-card')
  for (const size of SIZES) {
    felt.style.setProperty('--size', String(size))
    const most = Math.floor((felt.clientWidth - HAND_MARGIN - (held[0]?.clientWidth ?? 0)) / LEAST_STEP) + 1
    const inRow = Math.ceil(held.length / Math.ceil(held.length / Math.max(1, most)))
    felt.style.setProperty('--row-gaps', String(inRow > 1 ? inRow - 1 : 1))
    if (felt.offsetHeight <= room) break
  }
  felt.toggleAttribute('data-scrolls', felt.offsetHeight > room + ADVICE * rem)
}

/** A layout may have any shape, so its height is measured, whenever `contents` or the window changes. */
export function useFit(felt: { current: HTMLElement | null }, contents: string): void {
  useLayoutEffect(() => {
    const refit = (): void => void (felt.current && fit(felt.current))
    refit()
    addEventListener('resize', refit)
    return () => removeEventListener('resize', refit)
  }, [contents])
}
