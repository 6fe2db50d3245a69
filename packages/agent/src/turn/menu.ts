import { offerTools, type SetAside } from '@plugboard/adapters'
import type { Binding, ToolInfo } from '@plugboard/core'
import { modelApis } from '@plugboard/naming'
import { ToolSearch } from './search.js'
import type { Turn } from './turn.js'

/** The tools of one step. */
export interface Menu {
  /** Every tool that the thread may call, by public name, with the model's copy of its schema. */
  readonly callable: ReadonlyMap<string, ToolInfo>
  /** Those that the request describes: all, or above the budget a few and the search tool. */
  readonly offered: readonly ToolInfo[]
  readonly search?: ToolSearch
  readonly setAside: readonly SetAside[]
}

/** What a thread gets of a binding, once extensions, the API's rules and the tool budget have had their say. */
export async function menuOf({ extensions, thread, api, settings }: Turn, binding: Binding): Promise<Menu> {
  const catalog = binding.list()
  const hiding = await extensions.collect((one) => one.hides && catalog.filter((tool) => one.hides?.(tool, thread)))
  const hidden = new Set(hiding.flat())
  const { tools, setAside } = offerTools(
    catalog.filter((tool) => !hidden.has(tool)),
    api,
    Infinity,
  )
  const callable = new Map(tools.map((tool) => [tool.name, tool]))
  const budget = Math.min(settings.toolBudget, modelApis[api].maxTools ?? Infinity)
  if (tools.length <= budget) return { callable, offered: tools, setAside }
  const search = new ToolSearch(callable, budget, thread.state)
  return { callable, offered: search.offered(), search, setAside }
}
