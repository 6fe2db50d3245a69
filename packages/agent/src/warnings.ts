import type { Logger } from '@plugboard/core'
import type { Warning } from 'ai'
import type { Model } from './model.ts'

/** Logs each of a model's warnings once. The SDK would print them at every step. */
export function warningLogger(log: Logger, { modelId }: Model): (warnings: readonly Warning[]) => void {
  const logged = new Set<string>()
  return (warnings) => {
    for (const text of warnings.map(textOf)) {
      if (!logged.has(text)) log.warn(`The model ${modelId} warns: ${text}`)
      logged.add(text)
    }
  }
}

function textOf(warning: Warning): string {
  if (warning.type === 'other') return warning.message
  if (warning.type === 'deprecated') return `${warning.setting} is deprecated. ${warning.message}`
  return warning.details ?? `${warning.feature} is not supported.`
}
