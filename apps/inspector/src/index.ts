export type { InspectorConfig } from './config.ts'
export { Inspector, inspector } from './plugin.ts'
