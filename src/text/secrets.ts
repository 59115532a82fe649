/** Finds secrets: by secretlint's rules, and by our own patterns where those have a gap. */
import { rules } from '@secretlint/secretlint-rule-preset-recommend';
import type { SecretLintRuleContext, SecretLintRuleCreator, SecretLintSourceCode } from '@secretlint/types';

export type Span = readonly [start: number, end: number];
export type Finder = (text: string) => Span[];

/**
 * The rules left out: `filter-comments` lets a text turn masking off, `gcp` reads files, `aws` reports a span that
 * ends before the key does, and those for URLs and private keys miss forms that `GAPS` covers.
 */
const RULES = /-(?:anthropic|openai|github|npm|slack|linear|sendgrid|shopify|1password)$/;

const KEY_MARK = '[A-Z\\d ]{0,30}PRIVATE KEY(?: BLOCK)?-----';
const KEY_LINE = '[A-Za-z\\d+/=]{40,}';
/** What parts two lines of a key: a line break in any spelling, a log's timestamp, a cipher's headers. */
const KEY_GAP = '(?:(?!-----)[^]){0,120}?';
const KEY_STUB = String.raw`(?:\s|\\[nr]){0,9}[A-Za-z\d+/=]`;
const ASSIGNED = String.raw`\\?["']?[ \t]{0,9}(?:=>|[:=])[ \t]{0,9}\\?["']?`;

/** Where a pattern has a group, only the group is secret. A match must show one of the `SIGNS` in `quotes.ts`. */
const GAPS = [
  // secretlint knows only whole keys of exact lengths, and no OAuth token of Anthropic's.
  /(?:sk-(?:ant-[a-z]{3,9}\d\d|proj|svcacct|admin|or-v1)-|github_pat_|GOCSPX-)(?=[\w-]{0,40}[A-Z\d])[\w-]{20,}/dg,
  /gh[pousr]_(?:\d{1,20}_eyJ[\w.-]+|[A-Za-z\d]{20,})/dg,
  // Google, AWS, and JSON Web Tokens.
  /(?<![\w-])(?:AIza[\w-]{30,}|(?:ya29\.|AQ\.Ab|1\/\/0)[\w.-]{30,}|A[KS]IA[A-Z\d]{16}\b|ABSK[\w+/=]{40,})/dg,
  /(?<![\w-])eyJ[\w-]{10,}\.eyJ[\w-]{10,}\.[\w-]*/dg,
  // DeepSeek and others that copy OpenAI's prefix, Cerebras, xAI, Perplexity, Groq, Hugging Face, Replicate, NVIDIA.
  /(?<![A-Za-z\d])(?:(?:c?sk-|xai-|pplx-|gsk_|hf_|r8_)[A-Za-z\d]{30,}|nvapi-[\w-]{40,})/dg,
  // GitLab, PyPI, Docker Hub and Stripe.
  /(?<![A-Za-z\d])(?:glpat-|pypi-AgE|dckr_pat_|[rs]k_(?:live|test)_)[\w-]{20,}/dg,
  // A private key, from its first line down and from its last line up, since either end may be cut off.
  new RegExp(
    `-----BEGIN${KEY_MARK}(?:(?:${KEY_GAP}${KEY_LINE})+(?:${KEY_GAP}-----END${KEY_MARK}|${KEY_STUB}+$)?|${KEY_STUB}{16,})`,
    'dg',
  ),
  new RegExp(`-----END${KEY_MARK}(?<=((?:${KEY_LINE}${KEY_GAP})+-----END${KEY_MARK}))`, 'dg'),
  // A URL's password, which a port, a drive letter or an image's tag is not; and a token in place of the user.
  /:\/\/[^\s:/"[]{0,256}:(?![/\\]|\d{1,5}[/?#,])([^\s/"]+|[^\s@"]{1,99}[^\s@"/])@(?!sha256:)/dg,
  /:\/\/([A-Za-z\d]{32,})(?::x-oauth-basic|:)?@/dg,
  new RegExp(
    String.raw`authorization${ASSIGNED}(?:(?:basic|bearer|token|apikey) {1,9}|(?=[\w+/.-]{0,40}\d))(?![a-z]{1,15}(?:[\s.,]\s?[a-z]+\s|\.?$))([\w+/=.~-]{8,})`,
    'dgi',
  ),
  // Keys with no prefix, such as Mistral's and Azure's, are known only by the name that they are given.
  new RegExp(
    String.raw`(?:(?:api|access|secret|account)[_-]?key|secret|password|(?:\b|_|auth|access)token|[?&](?:sig|key))${ASSIGNED}(?=[\w+/%-]{0,40}\d)([\w+/=%~-]{16,})`,
    'dgi',
  ),
  // A command line that a log echoes, and a password in a variable or a connection string, which may be short.
  /(?:\bbearer|--(?:token|password|api-key)) (?=[\w+/.-]{0,40}\d)([\w+/=.~-]{16,})/dgi,
  /\bcurl [^\n]{0,200}?(?<= )(?:-u|--user) ["']?[^\s:]{1,99}:(?![$*])([^\s"']+)/dg,
  /password=(?![$*{<%=])(?=[^\s;&"']{0,40}\d)([^\s;&"']{6,})/dgi,
];

function* spansOf(secret: string, text: string): Generator<Span> {
  for (let at = text.indexOf(secret); at >= 0; at = text.indexOf(secret, at + secret.length))
    yield [at, at + secret.length];
}

/** The rules are called directly: secretlint's engine keeps profiling marks for every text, and never frees them. */
export function finderFor(literals: string[]): Finder {
  let spans: Span[];
  const context = {
    createTranslator: () => () => undefined,
    report: ({ range }: { range: Span }) => spans.push(range),
  } as unknown as SecretLintRuleContext;
  const scanners = (rules as SecretLintRuleCreator[])
    .filter(({ meta }) => RULES.test(meta.id))
    .map((rule) => rule.create(context, {}));

  return (content) => {
    spans = literals.flatMap((secret) => [...spansOf(secret, content)]);
    // With no file name, the npm rule takes the text for a package.json.
    for (const scanner of scanners) void scanner.file?.({ content, filePath: 'log' } as SecretLintSourceCode);
    for (const gap of GAPS)
      for (let match; (match = gap.exec(content));) spans.push(match.indices![1] ?? match.indices![0]!);
    return spans;
  };
}
