import { useMemo } from 'preact/hooks'

/** The box of a panel that holds a list. The down arrow and Enter go on to that list. */
export function SearchBox({ label, query, onQuery }: { label: string; query: string; onQuery(query: string): void }) {
  return (
    <span class="search">
      <input
        type="search"
        aria-label={label}
        placeholder={label}
        spellcheck={false}
        value={query}
        onInput={(event) => onQuery(event.currentTarget.value)}
        onKeyDown={(event) => {
          if (event.isComposing || (event.key !== 'ArrowDown' && event.key !== 'Enter')) return
          event.preventDefault()
          event.currentTarget.closest('.panel')?.querySelector<HTMLElement>('[role=listbox]')?.focus()
        }}
      />
      <kbd>/</kbd>
    </span>
  )
}

/** The items whose text has every word of `query`, in any case. */
export function useSearch<Item>(items: readonly Item[], textOf: (item: Item) => string, query: string) {
  const texts = useMemo((): string[] => [], [items])
  return useMemo(() => {
    const words = query.toLowerCase().match(/\S+/g)
    if (!words) return items
    if (texts.length === 0) for (const item of items) texts.push(textOf(item).toLowerCase())
    return items.filter((_, index) => words.every((word) => texts[index]?.includes(word)))
  }, [items, query])
}
