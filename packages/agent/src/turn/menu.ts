import type { Binding, ToolInfo } from '@plugboard/core'
import { modelApis } from '@plugboard/naming'
import { ToolSearch } from './search.ts'
import type { Stock } from './stock.ts'
import type { Turn } from './turn.ts'

/** The tools of one step. */
export interface Menu {
  readonly stock: Stock
  /** Those that the request describes: all, or above the budget a few and the search tool. */
  readonly offered: readonly ToolInfo[]
  readonly search?: ToolSearch
}

/** What a thread gets of a binding, once extensions, the API's rules and the tool budget have had their say. */
export async function menuOf({ extensions, thread, api, settings, stockOf }: Turn, binding: Binding): Promise<Menu> {
  const catalog = binding.list()
  const hiding = await extensions.collect((one) => one.hides && catalog.filter((tool) => one.hides?.(tool, thread)))
  const hidden = new Set(hiding.flat())
  const stock = stockOf(hidden.size > 0 ? catalog.filter((tool) => !hidden.has(tool)) : catalog)
  const budget = Math.min(settings.toolBudget, modelApis[api].maxTools ?? Infinity)
  if (stock.tools.length <= budget) return { stock, offered: stock.tools }
  const search = new ToolSearch(stock, budget, thread.state)
  return { stock, offered: search.offered(), search }
}
