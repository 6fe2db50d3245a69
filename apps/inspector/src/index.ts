export type { InspectorConfig } from './config.js'
export { Inspector, inspector } from './plugin.js'
