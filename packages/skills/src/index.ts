export type { SkillsConfig } from './config.ts'
export { skills } from './plugin.ts'
export { Skills } from './service.ts'
export type { ReadOptions, Skill, SkillDefinition, SkillProblem, SkillServer } from './types.ts'
