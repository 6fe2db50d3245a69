import type { Logger } from '@plugboard/core'
import type { Warning } from 'ai'
import type { Model } from './model.ts'

/** `model`, with each of its warnings logged once. The SDK would print them at every step, and partly to stdout. */
export function withWarningsTo(log: Logger, model: Model): Model {
  if (model.specificationVersion !== 'v3') return model
  const logged = new Set<string>()
  const report = (warning: Warning): void => {
    const text =
      warning.type === 'other' ? warning.message : (warning.details ?? `${warning.feature} is not supported.`)
    if (!logged.has(text)) log.warn(`The model ${model.modelId} warns: ${text}`)
    logged.add(text)
  }
  const { specificationVersion, provider, modelId, supportedUrls } = model
  return {
    specificationVersion,
    provider,
    modelId,
    supportedUrls,
    doGenerate: (options) => model.doGenerate(options),
    async doStream(options) {
      const result = await model.doStream(options)
      const stream = result.stream.pipeThrough(
        new TransformStream({
          transform(part, controller) {
            if (part.type === 'stream-start') part.warnings.forEach(report)
            controller.enqueue(part.type === 'stream-start' ? { ...part, warnings: [] } : part)
          },
        }),
      )
      return { ...result, stream }
    },
  }
}
