export { AppliedConfig, applyConfig } from './apply/apply-config.js'
export { Rules } from './apply/enforcement.js'
export type { ApplyOptions, ApplyReport, EntryReport } from './apply/report.js'
export type {
  Config,
  ConfigSource,
  EntryId,
  EntryProblem,
  ModuleReference,
  PluginEntry,
  ReadOptions,
} from './config.js'
export { type ImportOptions, importNaming, importPlugin } from './modules/import.js'
export { readConfig } from './read/read-config.js'
export { findConfigFiles } from './read/source.js'
export { formatRule, matchRule, parseRule, type Rule } from './rules.js'
export { type ConfigReview, reviewConfig } from './trust/consent.js'
export { revokeTrust, type TrustStatus } from './trust/store.js'
export { type ConfigWatcher, type WatchOptions, watchConfig } from './watch/watch-config.js'
