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
// EXTERNAL MODULE: ./out/src/text/private-keys.js
var private_keys = __webpack_require__(7883);
;// CONCATENATED MODULE: ./out/src/text/secrets.js



const RULES = /-(?:anthropic|openai|github|npm|slack|linear|sendgrid|shopify|1password)$/;
const QUOTE = String.raw`\\?["'\x60]`;
const ASSIGNED = String.raw`[\\"'\x60*\]]{0,3}[ \t]{0,9}(?:=>|:=|[:=](?![:=]))(?:\*\* )?[ \t]{0,9}`;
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
  ...private_keys/* PRIVATE_KEYS */.J0,
  // A URL's password, which a port, a drive letter or an image's tag is not; and a token in place of the user.
  /:\/\/[^\s:/"[]{0,256}:(?!(?<=\/\w:)[/\\]|\/\/|\d{2,5}[/?,])([^\s/"]+|[^\s@"]{1,99}[^\s@"/])@(?!sha256:)/dg,
  /:\/\/([A-Za-z\d]{32,})(?::x-oauth-basic|:)?@/dg,
  // Go's MySQL driver and Oracle's write the password with no scheme before it.
  /(?:\w:(?=\S{1,99}@(?:tcp|unix)\()|jdbc:oracle:\w{1,9}:\w{1,99}\/)(?![$%{<])(\S{1,99})@/dg,
  new RegExp(
    String.raw`authorization${ASSIGNED}[[ \\"'\x60]{0,4}(?:(?:basic|bearer|token|apikey) {1,9}|[a-z-]{3,20} (?=[\w+/.-]{0,40}\d)(?![\w-]{1,40}=\S)|(?=[\w+/.-]{0,40}\d))(?![a-z]{1,15}(?:[\s.,]\s?[a-z]+\s|\.?$))([\w+/=.~-]{8,})`,
    "dgi"
  )
];
const PASSWORD = "(?:pass(?:word|wd|phrase)|pwd|(?:[a-z]_|--|store|key)pass|[a-z][_-]?secret)";
const KEY = "(?:api|access|account|private|secret|signing|encryption|master|subscription)[.-]?key|(?<!cache|public|idempotency)_key";
const TAIL = String.raw`(?:_(?!id|name|arn|hash|sha|file|path|version)[a-z\d]{1,12}){0,2}`;
const TOKEN = `(?:${PASSWORD}|${KEY}|secret|token|credentials?|auth|[?&](?:sig|key))${TAIL}`;
const GIVEN = String.raw`(?:${ASSIGNED}|(?<=(?<!\w)-[\w-]{1,40})(?:${QUOTE}, ?| )(?!-))`;
const ARGUMENTS = "(?: [^\\n&|;]{0,200}?)? ";
const COMMANDS = [
  `(?:(?:docker|podman|registry|az|oc|cf) login|sshpass)${ARGUMENTS}-p[ =]?`,
  `(?<![\\w-]|(?<!bin)/)(?:mysql|mariadb)(?:dump|admin)?${ARGUMENTS}-p`,
  `curl${ARGUMENTS}(?:-[a-zA-Z]{0,5}u ?|--user[ =])["']?[^\\s:]{1,99}:`,
  "(?:--password |_PASSWORD: )(?=\\w\\S{0,99}(?:$| -))"
];
const QUOTED = String.raw`[[b]?(?<quote>${QUOTE})(?<quoted>.*?)(?:(?<!\\)\k<quote>|$)`;
const BARE_END = String.raw`[.,;:)\]}]{0,3}(?:\s|$|\\[nr]|</|${QUOTE}(?!\w))|[?&;,][\w -]{1,30}=`;
const valueAfter = (lead, flags = "i") => new RegExp(`(?:${lead})(?:${QUOTED}|(?![a-z_-]{1,40}: )(?<bare>\\S*?)(?=${BARE_END}))`, `dgm${flags}`);
const RANDOM = /^(?![A-Za-z]+:? [a-z]+ ).*?(?:[\d!@#$%^&*+~]|[a-z]{20}|[a-z][A-Z]{2,3}[a-z]|(?:[a-z]{1,2}[A-Z]{1,5}){4})/;
const PLACES = [
  [valueAfter(`${TOKEN}${GIVEN}|\\bbearer `), 16, RANDOM],
  [valueAfter(`${PASSWORD}${GIVEN}`), 6, RANDOM],
  [valueAfter(`${PASSWORD}(?:=(?!=|[a-z_.]{1,40}(?:, |,$|\\)))| = (?=${QUOTE}))`), 4],
  [valueAfter(`${PASSWORD}${GIVEN}(?=${QUOTE}[^\\s"']{1,99}["'])`), 4],
  [valueAfter(COMMANDS.join("|"), ""), 4]
];
const ORDINARY = [
  // A variable, a placeholder, or a word for what is wrong.
  /\$\{[{\w]|^(?:\$\(|\{\{|\*\*|[$%](?:[A-Z\d_]+|[a-z\d_]+|[A-Za-z_:]+)%?$|#?[<[({][A-Za-z _.:-]+[>\])}]?$)/,
  /^(?:undefined|null|none|true|false|required|missing|invalid|empty|string|redacted|options?|flag)$/i,
  // What follows a quote that closes, as in `input("Password: ") or …`.
  /^[),;]*\s/,
  // Another name of this kind.
  /^(?:[\w.]*[._])?(?:password|secret|token|key)\d?$/i,
  /^!*[\w.$]*(?:Token|Credential)[A-Za-z]{0,30}\b/,
  // A path, a URL, a version, a package's coordinates or a port's mapping.
  /^(?:[a-z][\w-]*:\d+\.\d|\d{2,5}:\d{2,5}$)/,
  /^(?:[~.]+|\/Users|[a-z_.-]{2,}\/[a-z\d_-]+)\/|^\/[a-z_.-]+(?:\/|$)|^[a-z_/-]+\/[\w-]+\.[a-z]/,
  /^(?:[A-Z]:[\\/]|[a-z]+:\/\/|[~^]?\d+\.\d+\.\d)/
];
const CODE = /^(?!.*[@#%^~])[&!(]*(?:[a-z][a-z\d]*(?:_|\??\.|::|->)\w+|[A-Za-z_]{3,})(?:\.\w+)*[([<]/;
function* namedIn(text) {
  for (const [pattern, shortest, shape] of PLACES)
    for (const { groups, indices } of text.matchAll(pattern)) {
      const { quoted, bare = "" } = groups;
      const value = quoted ?? bare;
      if (value.length < shortest || shape && !shape.test(value)) continue;
      if (CODE.test(bare) || ORDINARY.some((form) => form.test(value))) continue;
      yield indices.groups.quoted ?? indices.groups.bare;
    }
}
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
    spans = [...literals.flatMap((secret) => [...spansOf(secret, content)]), ...namedIn(content)];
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
const MARKUP = new RegExp(String.raw`${COLOUR.source}|\\(?=[_/-])`, "g");
function findAcrossMarkup(text, find) {
  const plain = text.replace(MARKUP, "");
  const spans = find(plain);
  if (plain === text || spans.length === 0) return spans;
  const inMarkup = new Uint8Array(text.length);
  for (const { index, 0: code } of text.matchAll(MARKUP)) inMarkup.fill(1, index, index + code.length);
  const places = [...inMarkup.keys()].filter((index) => !inMarkup[index]);
  return spans.map(([start, end]) => [places[start], places[end - 1] + 1]);
}
function hideOnce(text, find) {
  const spaced = text.replace(ESCAPE, (escape) => " ".repeat(escape.length));
  const spans = [...findAcrossMarkup(text, find), ...spaced === text ? [] : find(spaced)];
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
