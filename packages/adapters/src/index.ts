export { type AiSdkTools, toAiSdk, toAiSdkOutput } from './ai-sdk.js'
export { type AnthropicTool, type AnthropicToolResult, toAnthropic, toAnthropicResult } from './anthropic.js'
export type { AdapterOptions } from './callable.js'
export { type Offer, type OfferedTool, offerTools, type SetAside } from './offer.js'
export {
  type OpenAiFunction,
  type OpenAiMessage,
  type OpenAiResponsesOutput,
  type OpenAiResponsesTool,
  type OpenAiTool,
  toOpenAi,
  toOpenAiMessages,
  toOpenAiResponses,
  toOpenAiResponsesOutput,
} from './openai.js'
export { type ModelPart, type ModelResult, type ResultOptions, textOf, toModelResult } from './result.js'
export { type ObjectSchema, type Repair, repairSchema } from './schema/repair.js'
