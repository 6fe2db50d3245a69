import { formatRule, matchRule, parseRule, type Rule, Rules } from '@plugboard/config'
import { Ask, type Context, type ToolCall, type Verdict } from '@plugboard/core'
import { type ThreadInfo, threadOf } from './thread-info.js'
import { keyOf } from './turn/turn.js'

const APPROVED = 'agent/approved'

/** The choices of an approval's question. */
export const approvalChoices = { once: 'Allow once', thread: 'Allow for this thread', deny: 'Deny' } as const

/** The rules and the policy as one guard over threads' calls, and the questions that it leads to. */
export class Approvals {
  readonly #ctx: Context
  readonly #allowed: readonly Rule[]
  readonly #lastQuestion = new WeakMap<ThreadInfo, Promise<unknown>>()
  #reviewed = false

  constructor(ctx: Context, allow: readonly string[]) {
    this.#ctx = ctx
    this.#allowed = allow.map((text) => parseRule(text))
  }

  /** Points out each `allow` that matches nothing. It waits for the first turn, since servers may load after the agent. */
  review(): void {
    if (this.#reviewed) return
    this.#reviewed = true
    const tools = this.#ctx.tools.list()
    for (const rule of this.#allowed.filter((one) => !tools.some((tool) => matchRule([one], tool)))) {
      this.#ctx.log.warn(`Allowing "${formatRule(rule)}" matches no tool. Write SERVER or SERVER:TOOL, in raw names.`)
    }
  }

  /** A call that no thread made is not the agent's to judge. */
  guard(call: ToolCall): Verdict {
    const thread = threadOf(call.context)
    if (!thread) return 'allow'
    const rule = this.#ruleFor(call)
    if (rule?.decision === 'deny') return { decision: 'deny', reason: `The rule "${formatRule(rule)}" forbids it.` }
    if (!wantsApproval(call, rule)) return 'allow'
    if (thread.approval === 'never') return refusal(howToAllow(call, rule))
    return !rule && approved(thread).includes(keyOf(call)) ? 'allow' : 'ask'
  }

  /** Settles any guard's `ask`. A thread's questions take turns, since the answer to one may settle the next. */
  settle(call: ToolCall, thread: ThreadInfo): Verdict | Promise<Verdict> {
    if (thread.approval === 'never') return refusal('A plugin guards it, so run with the policy "on-request".')
    const ours = this.guard(call) === 'ask'
    const verdict = Promise.resolve(this.#lastQuestion.get(thread)).then(() => this.#ask(call, thread, ours))
    // A question that is never answered must not hold up those of later turns.
    const abandoned = new Promise((resolve) => call.signal.addEventListener('abort', resolve))
    this.#lastQuestion.set(thread, Promise.race([verdict.catch(() => {}), abandoned]))
    return verdict
  }

  /** Another plugin's guard may judge by the arguments, so its question is never answered for the whole thread. */
  async #ask(call: ToolCall, thread: ThreadInfo, ours: boolean): Promise<Verdict> {
    if (call.signal.aborted) return 'deny'
    if (ours && approved(thread).includes(keyOf(call))) return 'allow'
    const { once, thread: always, deny } = approvalChoices
    const where = call.server === undefined ? '' : ` of server ${JSON.stringify(call.server)}`
    const answer = await this.#ctx.get(Ask).ask({
      kind: 'choice',
      from: this.#ctx.id,
      message: `Allow the tool ${JSON.stringify(call.tool)}${where}?`,
      choices: ours ? [once, always, deny] : [once, deny],
      call,
      context: call.context,
      signal: call.signal,
    })
    const choice = answer.action === 'accept' ? (answer.choice ?? once) : deny
    if (choice === always && ours && !call.signal.aborted)
      thread.state.set(APPROVED, [...approved(thread), keyOf(call)])
    if (choice === once || choice === always) return 'allow'
    const remedy = ours ? ` ${howToAllow(call, this.#ruleFor(call))}` : ''
    return { decision: 'deny', reason: `It needs approval, and the answer was no or there was nobody to ask.${remedy}` }
  }

  #ruleFor(call: ToolCall): Rule | undefined {
    return matchRule([...this.#ctx.get(Rules).list(), ...this.#allowed], call)
  }
}

function wantsApproval({ server, trustAnnotations, annotations }: ToolCall, rule: Rule | undefined): boolean {
  if (rule) return rule.decision === 'ask'
  return server !== undefined && !(trustAnnotations && annotations?.readOnlyHint === true)
}

function approved(thread: ThreadInfo): string[] {
  return thread.state.get<string[]>(APPROVED) ?? []
}

function refusal(remedy: string): Verdict {
  return { decision: 'deny', reason: `It needs approval, and the approval policy is "never". ${remedy}` }
}

function howToAllow({ server, tool }: ToolCall, rule: Rule | undefined): string {
  if (rule) return `The user can allow it by removing the ask rule "${formatRule(rule)}" from the config.`
  const text = JSON.stringify(formatRule({ decision: 'allow', server, tool }))
  return `The user can allow it with --allow ${text}, or with an allow rule in the config.`
}
