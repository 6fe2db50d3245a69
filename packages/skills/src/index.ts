export type { SkillsConfig } from './config.js'
export { skills } from './plugin.js'
export { Skills } from './service.js'
export type { ReadOptions, Skill, SkillDefinition, SkillProblem, SkillServer } from './types.js'
