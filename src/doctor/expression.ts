import { data, Evaluator, type Expr, Lexer, Parser } from '@actions/expressions';
import { ContextAccess, Grouping, IndexAccess, Literal, Logical, Unary } from '@actions/expressions/ast';
import { TokenType } from '@actions/expressions/lexer';
import { truthy } from '@actions/expressions/result';

const OPAQUE = 'an expression that cannot be evaluated here';

/** A value that only a run would show. Its truth may be known all the same, as that of `vars.ON && false` is. */
export class Unknown extends Error {
  constructor(
    readonly source = OPAQUE,
    readonly truth?: boolean,
  ) {
    super(source);
  }
}

/** An object of which only these keys are known. In a plain object, a key that is left out is null. */
export class Partly {
  constructor(readonly known: Record<string, unknown> = {}) {}
}

/** The contexts by name, such as `github`. One that is left out is unknown. */
export type Scope = Record<string, unknown>;
export type Value = data.ExpressionData | Unknown;

const CONTEXTS = 'github env vars job jobs steps runner secrets strategy matrix needs inputs'.split(' ');
const EXPRESSION = /\$\{\{((?:'[^']*'|[^'])*?)\}\}/g;
const STATUS_FUNCTION = /\b(success|always|failure|cancelled)\s*\(/i;

/** The expressions in a text, without their braces. */
export function expressionsIn(text: string): string[] {
  return [...text.matchAll(EXPRESSION)].map(([, inner]) => inner!.trim());
}

/** @param succeeded whether all that came before has run. Nothing fails or is cancelled in the run imagined here. */
export function evaluate(expression: string, scope: Scope, succeeded: boolean | Unknown = true): Value {
  const results = { success: succeeded, always: true, failure: false, cancelled: false };
  const functions = Object.entries({ ...results, hashfiles: new Unknown('hashFiles()') }).map(
    ([name, result]) => ({ name, minArgs: 0, maxArgs: 255, call: () => dataOf(result) }),
  );
  return attempt(() => {
    const tree = new Parser(new Lexer(expression).lex().tokens, CONTEXTS, functions).parse();
    const byName = new Map(functions.map((definition) => [definition.name, definition]));
    return new PartialEvaluator(tree, new Context(new Partly(scope)), byName).evaluate();
  });
}

/** A text with its expressions filled in. */
export function expand(text: string, scope: Scope): string | Unknown {
  return attempt(() =>
    text.replace(EXPRESSION, (_, inner: string) => dataOf(evaluate(inner, scope)).coerceString()),
  );
}

/** Like `expand`, but a text that is one expression keeps that expression's type. */
export function valueOf(text: string, scope: Scope): Value | string {
  const whole = wholeExpression(text);
  return whole === undefined ? expand(text, scope) : evaluate(whole, scope);
}

/** Whether an `if` lets its job or step run. */
export function holds(condition: string, scope: Scope, succeeded: boolean | Unknown): boolean | Unknown {
  // Any text around the braces, even a line break, makes the condition a string that is never empty.
  const expression = wholeExpression(condition) ?? (condition.includes('${{') ? 'true' : condition || 'true');
  const guarded = STATUS_FUNCTION.test(condition) ? expression : `success() && (${expression})`;
  const value = evaluate(guarded, scope, succeeded);
  return truthOf(value) ?? (value as Unknown);
}

export function isNull(value: Value): boolean {
  return value instanceof data.Null;
}

function wholeExpression(text: string): string | undefined {
  const [first] = text.matchAll(EXPRESSION);
  return first?.[0] === text ? first[1] : undefined;
}

function truthOf(value: Value): boolean | undefined {
  return value instanceof Unknown ? value.truth : truthy(value);
}

function attempt<T>(compute: () => T): T | Unknown {
  try {
    return compute();
  } catch (error) {
    return error instanceof Unknown ? error : new Unknown();
  }
}

function dataOf(value: unknown): data.ExpressionData {
  if (value instanceof Unknown) throw value;
  if (Array.isArray(value)) return new data.Array(...value.map(dataOf));
  if (typeof value !== 'object' || value === null) return data.reviver('', value);
  return 'coerceString' in value ? (value as data.ExpressionData) : new Context(value);
}

/** Converts a value only when it is read, so that an unknown one matters only to the expressions that read it. */
class Context extends data.Dictionary {
  constructor(private readonly object: object) {
    super();
  }

  override get(name: string): data.ExpressionData | undefined {
    const known = this.object instanceof Partly ? this.object.known : this.object;
    const entry = Object.entries(known).find(([key]) => key.toLowerCase() === name.toLowerCase());
    if (!entry && this.object instanceof Partly) throw new Unknown();
    return entry && dataOf(entry[1]);
  }

  override pairs(): { key: string; value: data.ExpressionData }[] {
    if (this.object instanceof Partly) throw new Unknown();
    return Object.entries(this.object).map(([key, value]) => ({ key, value: dataOf(value) }));
  }

  override values(): data.ExpressionData[] {
    return this.pairs().map(({ value }) => value);
  }
}

/** GitHub's evaluator, with three-valued logic: an unknown value is thrown, and `&&` and `||` may get past it. */
class PartialEvaluator extends Evaluator {
  protected override eval(node: Expr): data.ExpressionData {
    const value = attempt(() => super.eval(node));
    if (!(value instanceof Unknown) || node instanceof Logical || node instanceof Grouping)
      return dataOf(value);
    const negated = node instanceof Unary && value.truth !== undefined ? !value.truth : undefined;
    const path = pathOf(node);
    // A variable that only hands an unknown value on is named by where that came from.
    const isOrigin = value.source === OPAQUE || path?.startsWith(value.source);
    throw new Unknown(path && isOrigin ? path : value.source, negated);
  }

  override visitLogical({ operator, args }: Logical): data.ExpressionData {
    const decisive = operator.type === TokenType.OR;
    let doubt: Unknown | undefined;
    let value: Value = new data.Null();
    for (const arg of args) {
      value = attempt(() => this.eval(arg));
      if (truthOf(value) === decisive) break;
      if (value instanceof Unknown && value.truth === undefined) doubt ??= value;
    }
    if (doubt) throw new Unknown(doubt.source, truthOf(value) === decisive ? decisive : undefined);
    return dataOf(value);
  }
}

/** Such as `vars.AGENT_ON`. */
function pathOf(node: Expr): string | undefined {
  if (node instanceof ContextAccess) return node.name.lexeme;
  if (!(node instanceof IndexAccess)) return undefined;
  const owner = pathOf(node.expr);
  return owner && `${owner}.${node.index instanceof Literal ? node.index.literal.coerceString() : '*'}`;
}
