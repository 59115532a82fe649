export const id = 859;
export const ids = [859];
export const modules = {

/***/ 8859:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  mask: () => (/* binding */ mask)
});

// EXTERNAL MODULE: ./node_modules/@secretlint/secretlint-rule-preset-recommend/module/index.js
var secretlint_rule_preset_recommend_module = __webpack_require__(1577);
;// CONCATENATED MODULE: ./out/src/text/secrets.js


const RULES = /-(?:anthropic|openai|github|npm|slack|linear|sendgrid|shopify|1password)$/;
const KEY_MARK = "[A-Z\\d ]{0,30}PRIVATE KEY(?: BLOCK)?-----";
const KEY_LINE = "[A-Za-z\\d+/=]{40,}";
const KEY_GAP = "(?:(?!-----)[^]){0,120}?";
const KEY_STUB = String.raw`(?:\s|\\[nr]){0,9}[A-Za-z\d+/=]`;
const ASSIGNED = String.raw`\\?["']?[ \t]{0,9}(?:=>|[:=])[ \t]{0,9}\\?["']?`;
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
    "dg"
  ),
  new RegExp(`-----END${KEY_MARK}(?<=((?:${KEY_LINE}${KEY_GAP})+-----END${KEY_MARK}))`, "dg"),
  // A URL's password, which a port, a drive letter or an image's tag is not; and a token in place of the user.
  /:\/\/[^\s:/"[]{0,256}:(?![/\\]|\d{1,5}[/?#,])([^\s/"]+|[^\s@"]{1,99}[^\s@"/])@(?!sha256:)/dg,
  /:\/\/([A-Za-z\d]{32,})(?::x-oauth-basic|:)?@/dg,
  new RegExp(
    String.raw`authorization${ASSIGNED}(?:(?:basic|bearer|token|apikey) {1,9}|(?=[\w+/.-]{0,40}\d))(?![a-z]{1,15}(?:[\s.,]\s?[a-z]+\s|\.?$))([\w+/=.~-]{8,})`,
    "dgi"
  ),
  // Keys with no prefix, such as Mistral's and Azure's, are known only by the name that they are given.
  new RegExp(
    String.raw`(?:(?:api|access|secret|account)[_-]?key|secret|password|(?:\b|_|auth|access)token|[?&](?:sig|key))${ASSIGNED}(?=[\w+/%-]{0,40}\d)([\w+/=%~-]{16,})`,
    "dgi"
  ),
  // A command line that a log echoes, and a password in a variable or a connection string, which may be short.
  /(?:\bbearer|--(?:token|password|api-key)) (?=[\w+/.-]{0,40}\d)([\w+/=.~-]{16,})/dgi,
  /\bcurl [^\n]{0,200}?(?<= )(?:-u|--user) ["']?[^\s:]{1,99}:(?![$*])([^\s"']+)/dg,
  /password=(?![$*{<%=])(?=[^\s;&"']{0,40}\d)([^\s;&"']{6,})/dgi
];
function* spansOf(secret, text) {
  for (let at = text.indexOf(secret); at >= 0; at = text.indexOf(secret, at + secret.length))
    yield [at, at + secret.length];
}
function finderFor(literals) {
  let spans;
  const context = {
    createTranslator: () => () => void 0,
    report: ({ range }) => spans.push(range)
  };
  const scanners = secretlint_rule_preset_recommend_module/* rules */.a.filter(({ meta }) => RULES.test(meta.id)).map((rule) => rule.create(context, {}));
  return (content) => {
    spans = literals.flatMap((secret) => [...spansOf(secret, content)]);
    for (const scanner of scanners) void scanner.file?.({ content, filePath: "log" });
    for (const gap of GAPS)
      for (let match; match = gap.exec(content); ) spans.push(match.indices[1] ?? match.indices[0]);
    return spans;
  };
}

;// CONCATENATED MODULE: ./out/src/text/mask.js


const HIDDEN = "***";
const MAX_PASSES = 4;
const COLOUR = new RegExp(String.raw`(?:\x1b|\\u001b|\\x1b|\\033)\[[\d;]*[mK]`, "g");
const ESCAPE = new RegExp(String.raw`${COLOUR.source}|\\[nrt]|%[\dA-F]{2}`, "g");
function findAcrossColours(text, find) {
  const plain = text.replace(COLOUR, "");
  const spans = find(plain);
  if (plain === text || spans.length === 0) return spans;
  const inCode = new Uint8Array(text.length);
  for (const { index, 0: code } of text.matchAll(COLOUR)) inCode.fill(1, index, index + code.length);
  const places = [...inCode.keys()].filter((index) => !inCode[index]);
  return spans.map(([start, end]) => [places[start], places[end - 1] + 1]);
}
function hideOnce(text, find) {
  const spaced = text.replace(ESCAPE, (escape) => " ".repeat(escape.length));
  const spans = [...findAcrossColours(text, find), ...spaced === text ? [] : find(spaced)];
  let shown = "";
  let from = 0;
  for (const [start, end] of spans.sort((a, b) => a[0] - b[0])) {
    if (start >= from) shown += text.slice(from, start) + HIDDEN;
    from = Math.max(from, end);
  }
  return shown + text.slice(from);
}
function hide(text, find) {
  for (let pass = 0; pass < MAX_PASSES; pass++) {
    const masked = hideOnce(text, find);
    if (masked === text) return text;
    text = masked;
  }
  return HIDDEN;
}
function mask(texts, secrets = []) {
  const find = finderFor(secrets.filter((secret) => /[^\s*]/.test(secret)));
  return texts.map((text) => hide(text, find));
}


/***/ })

};
