import type { JSX } from 'preact'
import { useEffect, useState } from 'preact/hooks'

interface TransportProps {
  step: number
  last: number
  /** The step at which each deal begins. */
  deals: number[]
  onStep(step: number): void
}

const PLAYING_STEP = 900

const ICONS = {
  start: 'M5 5h2.5v14H5zM19 5v14L8.5 12z',
  back: 'M15.5 4.5l1.8 1.8-5.7 5.7 5.7 5.7-1.8 1.8L8 12z',
  play: 'M8 5v14l11-7z',
  pause: 'M7 5h3.5v14H7zM13.5 5H17v14h-3.5z',
}

function Icon({ name, mirrored }: { name: keyof typeof ICONS; mirrored?: boolean }): JSX.Element {
  return (
    <svg viewBox="0 0 24 24" aria-hidden="true">
      <path d={ICONS[name]} transform={mirrored ? 'matrix(-1 0 0 1 24 0)' : undefined} />
    </svg>
  )
}

/** The slider and buttons that move through a replay. The arrow keys step too. */
export function Transport({ step, last, deals, onStep }: TransportProps): JSX.Element {
  const [isPlaying, setPlaying] = useState(false)

  function go(to: number): void {
    setPlaying(false)
    onStep(Math.max(0, Math.min(to, last)))
  }

  function togglePlaying(): void {
    if (!isPlaying) onStep(step === last ? 0 : step + 1)
    setPlaying(!isPlaying)
  }

  useEffect(() => {
    if (step === last) setPlaying(false)
    if (!isPlaying || step === last) return
    const timer = setTimeout(() => onStep(step + 1), PLAYING_STEP)
    return () => clearTimeout(timer)
  }, [isPlaying, step])

  useEffect(() => {
    function onKey({ key, target, altKey, metaKey }: KeyboardEvent): void {
      if (altKey || metaKey || (target instanceof Element && target.closest('input, select, dialog'))) return
      if (key === 'ArrowLeft' || key === 'ArrowRight') go(step + (key === 'ArrowLeft' ? -1 : 1))
    }
    addEventListener('keydown', onKey)
    return () => removeEventListener('keydown', onKey)
  }, [step])

  const [dealBefore = 0, dealAfter] = [deals.findLast((start) => start < step), deals.find((start) => start > step)]
  const jump = (label: string, to: number, icon: JSX.Element): JSX.Element => (
    <button type="button" aria-label={label} title={label} aria-disabled={to === step} onClick={() => go(to)}>
      {icon}
    </button>
  )
  return (
    <div class="transport">
      <input
        type="range"
        aria-label="Position"
        aria-valuetext={`${step} of ${last}`}
        max={last}
        value={step}
        onInput={(event) => go(event.currentTarget.valueAsNumber)}
      />
      {jump(`Back to the start of deal ${deals.indexOf(dealBefore) + 1}`, dealBefore, <Icon name="start" />)}
      {jump('Previous move', Math.max(0, step - 1), <Icon name="back" />)}
      <button type="button" class="primary" aria-label={isPlaying ? 'Pause' : 'Play'} onClick={togglePlaying}>
        <Icon name={isPlaying ? 'pause' : 'play'} />
      </button>
      {jump('Next move', Math.min(last, step + 1), <Icon name="back" mirrored />)}
      {jump(dealAfter ? 'Next deal' : 'To the end', dealAfter ?? last, <Icon name="start" mirrored />)}
    </div>
  )
}
