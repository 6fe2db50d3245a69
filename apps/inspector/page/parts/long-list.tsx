import type { ComponentChildren } from 'preact'
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks'

const SPARE_ROWS = 6

interface Props<Item> {
  label: string
  items: readonly Item[]
  rowHeight: number
  /** The index of the selected item. */
  selected: number
  onSelect(item: Item, index: number): void
  onEnter(): void
  /** The list goes back to its top when this changes. */
  topic: string
  children(item: Item, index: number): ComponentChildren
}

/** A list box that draws only the rows in sight. */
export function LongList<Item>({ label, items, rowHeight, selected, onSelect, onEnter, topic, children }: Props<Item>) {
  const id = useId()
  const box = useRef<HTMLDivElement>(null)
  const [top, setTop] = useState(0)
  const [height, setHeight] = useState(0)

  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => setHeight(entry?.contentRect.height ?? 0))
    if (box.current) observer.observe(box.current)
    return () => observer.disconnect()
  }, [])
  useLayoutEffect(() => {
    if (top > 0) box.current?.scrollTo(0, 0)
  }, [topic])

  const select = (wanted: number) => {
    const index = Math.max(0, Math.min(wanted, items.length - 1))
    const item = items[index]
    if (item === undefined || !box.current) return
    onSelect(item, index)
    const { scrollTop } = box.current
    box.current.scrollTop = Math.min(index * rowHeight, Math.max(scrollTop, (index + 1) * rowHeight - height))
  }
  const onKeyDown = (event: KeyboardEvent) => {
    const page = Math.floor(height / rowHeight)
    const moves = { ArrowDown: 1, ArrowUp: -1, PageDown: page, PageUp: -page, End: Infinity, Home: -Infinity }
    if (event.key === 'Enter' && selected >= 0) onEnter()
    else if (event.key in moves) select(selected + moves[event.key as keyof typeof moves])
    else return
    event.preventDefault()
  }

  const first = Math.max(0, Math.floor(top / rowHeight) - SPARE_ROWS)
  const rows = items.slice(first, first + Math.ceil(height / rowHeight) + 2 * SPARE_ROWS)
  return (
    <div
      ref={box}
      class="long-list"
      role="listbox"
      tabIndex={0}
      aria-label={label}
      aria-activedescendant={selected < 0 ? undefined : `${id}-${selected}`}
      onScroll={(event) => setTop(event.currentTarget.scrollTop)}
      onKeyDown={onKeyDown}
      // Otherwise Enter would act on a row that a search has since hidden. A click makes its own choice.
      onFocus={(event) => selected < 0 && event.currentTarget.matches(':focus-visible') && select(0)}
    >
      <div style={{ height: `${items.length * rowHeight}px`, paddingTop: `${first * rowHeight}px` }}>
        {rows.map((item, offset) => {
          const index = first + offset
          return (
            // biome-ignore lint/a11y: the list box keeps the focus and takes the keys for its options
            <div
              key={index}
              id={`${id}-${index}`}
              role="option"
              aria-selected={index === selected}
              aria-posinset={index + 1}
              aria-setsize={items.length}
              style={{ height: `${rowHeight}px` }}
              onClick={() => select(index)}
            >
              {children(item, index)}
            </div>
          )
        })}
      </div>
    </div>
  )
}
