import type { CallOptions, Host, Progress, ToolArgs, ToolResult } from '@plugboard/core'
import { withProgress } from './terminal/progress.ts'
import { progressText } from './views/result.ts'

/** Calls a tool, and shows its progress on a terminal meanwhile. */
export function callWithProgress(host: Host, name: string, args: ToolArgs, options: CallOptions): Promise<ToolResult> {
  let latest: Partial<Progress> = {}
  const onProgress = (progress: Progress): void => {
    latest = progress
  }
  return withProgress(() => progressText(name, latest), host.tools.call(name, args, { ...options, onProgress }))
}
