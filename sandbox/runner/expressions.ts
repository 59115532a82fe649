import { data, Evaluator, Lexer, Parser } from '@actions/expressions';
import { truthy } from '@actions/expressions/result';

/** What `${{ }}` can name: `github`, `steps` and the rest. `job.status` also answers `success()` and its kin. */
export type Contexts = Record<string, unknown> & { job: { status: string } };

const STATUS_CHECKS: Record<string, (status: string) => boolean> = {
  always: () => true,
  success: (status) => status === 'success',
  failure: (status) => status === 'failure',
  cancelled: (status) => status === 'cancelled',
};

function evaluate(expression: string, contexts: Contexts): data.ExpressionData {
  const checks = Object.entries(STATUS_CHECKS).map(([name, check]) => ({
    name,
    minArgs: 0,
    maxArgs: 0,
    call: () => new data.BooleanData(check(contexts.job.status)),
  }));
  const tree = new Parser(new Lexer(expression).lex().tokens, Object.keys(contexts), checks).parse();
  const values = JSON.parse(JSON.stringify(contexts), data.reviver) as data.Dictionary;
  return new Evaluator(tree, values, new Map(checks.map((check) => [check.name, check]))).evaluate();
}

export type Scalar = string | number | boolean;

export function expand(text: Scalar, contexts: Contexts): string {
  return String(text).replace(/\$\{\{([^]*?)\}\}/g, (_, inner: string) =>
    evaluate(inner, contexts).coerceString(),
  );
}

export function expandAll(values: Record<string, Scalar> = {}, contexts: Contexts): Record<string, string> {
  return Object.fromEntries(Object.entries(values).map(([name, text]) => [name, expand(text, contexts)]));
}

/** An `if`. One that does not ask for the status holds only while nothing has failed. */
export function holds(condition: Scalar = true, contexts: Contexts): boolean {
  const expression = String(condition).replace(/^\s*\$\{\{([^]*)\}\}\s*$/, '$1');
  const asks = Object.keys(STATUS_CHECKS).some((name) => expression.includes(`${name}()`));
  return truthy(evaluate(asks ? expression : `success() && (${expression})`, contexts));
}
