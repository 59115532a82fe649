export const id = 255;
export const ids = [255];
export const modules = {

/***/ 3405:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   j: () => (/* binding */ AGENTS)
/* harmony export */ });
/* harmony import */ var _any_of_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1107);


const AGENTS = [
  {
    name: "claude",
    asks: "model",
    lastWords: (0,_any_of_js__WEBPACK_IMPORTED_MODULE_0__/* .anyOf */ .E)(
      /^(?:Error: )?(?:API Error\b|Failed to authenticate[.:] |Reached max|Exceeded USD|Claude (?:AI )?usage limit)/,
      /^(?:Error: )?(?:You(?:['’][rv]e|r)|Not|Invalid|OAuth|Login|\S+(?: \w+)? limit)\b[^·∙]{0,90} [·∙] /,
      /^(?:You['’]ve hit your|Credit balance is|Prompt is too|Request timed out\. If|There['’]s an issue with the sel)/,
      /^(?:Invalid API key$|This organization has been|Repeated 529|\w+ is experiencing high load)/
    ),
    isFailure: ({ type, is_error, subtype }) => type === "result" && (is_error === true || /^error/.test(String(subtype))),
    // claude-code-action words every error of the agent alike.
    aftermath: /^(?:Message|Request) ID: |^Set session_id|^Log saved to|is_error:true|^--json-schema was/
  },
  {
    name: "claude",
    asks: "model",
    lastWords: /^(?:(?:Action|Prepare step) failed with error|Failed to setup GitHub token): |^--json-schema was provided/
  },
  {
    name: "codex",
    asks: "model",
    lastWords: /^ERROR: /,
    isFailure: ({ type }) => type === "turn.failed",
    aftermath: /^[\d,]+$/,
    never: /^(?:\[\S+\] )?(?:codex$|thinking$|exec\b)/,
    signature: /^OpenAI Codex v|^(?:\[\S+\] )?tokens used|^ERROR: (?:Reconnecting|You['’]ve hit)|\bcodex (?:exec|exited)/
  },
  {
    name: "codex",
    asks: "model",
    lastWords: /^Error: (?:Actor '.+' is not permitted to run|Failed to read server info)|^Not inside a trusted dir/
  },
  {
    name: "gemini",
    asks: "model",
    lastWords: (0,_any_of_js__WEBPACK_IMPORTED_MODULE_0__/* .anyOf */ .E)(
      /^An unexpected critical error occurred:(?! ?\[object|$)|^Error when talking to Gemini API|^(?:✕ )?\[API Error: /,
      /^TerminalQuotaError: |^When using .*, you must specify|^Please set an Auth method|^Gemini CLI is not running in/
    ),
    isFailure: ({ type = "result", error }) => type === "result" && /"type":"\w*Error"/.test(JSON.stringify(error)),
    details: /^Error when talking to Gemini API/,
    aftermath: /^::: (?:Start|End) Gemini CLI STDERR|^An unexpected critical|^[*•] |^Gemini CLI execution failed/
  },
  {
    name: "opencode",
    asks: "any-model",
    lastWords: /^Error: /,
    isFailure: ({ type, sessionID }) => type === "error" && sessionID !== void 0,
    signature: /^> \w+ · \S+$/,
    never: /^\s+at /
  },
  {
    name: "copilot",
    asks: "any-model",
    lastWords: /^(?:[✗✘] )?(?:Failed to (?:get response|load models)|Execution failed:|Error: No authentication|[45]\d\d |.*\b(?:model provider|provider at)\b)/,
    isFailure: ({ type }) => type === "session.error",
    signature: /\bcopilot (?:-p|--)|^Copilot can be authenticated|^Total usage est:/,
    aftermath: /^\w+(?: \w+)? {2,}\S|^Copilot can be authenticated/
  },
  {
    name: "litellm",
    asks: "any-model",
    lastWords: /^(?:[\w.]+: |.{0,40}\bERROR\b.{0,200}?[:-] )?litellm\.[\w.]*(?:Error|Timeout): /,
    aftermath: /^Give Feedback|^LiteLLM\.Info|^The API provider|^Provider List/
  },
  {
    name: "github",
    asks: "github",
    lastWords: (0,_any_of_js__WEBPACK_IMPORTED_MODULE_0__/* .anyOf */ .E)(
      /^gh: |^error connecting to \S*github|^ ?! \[remote rejected\] |^(?:Unhandled error: )?HttpError: /,
      /^(?:[a-z][\w #/-]*: )*(?:GraphQL: |HTTP \d{3}\b.*\(https:\S+\/(?:api|graphql|repos)\b|\w+ "https:\/\/api\.github)/,
      // This action's own steps.
      /^Could not open the pull request: |^GitHub(?: did not answer|'s rate limit)/,
      /^git (?:push|fetch|ls-remote) failed: |^Could not learn whether /,
      // Many actions pass these on. An agent that tells of them speaks in the first person.
      /^(?!##\[said|.*\bI\b).*(?:GitHub Actions is not permitted to|refusing to allow an? .* to create or update)/
    ),
    aftermath: /\b(?:[Pp]ush|[Pp]ublish)\b|^check your internet connection/
  }
];


/***/ }),

/***/ 255:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  causeOfReason: () => (/* binding */ causeOfReason),
  diagnose: () => (/* binding */ diagnose)
});

// EXTERNAL MODULE: ./out/src/diagnosis/cause.js
var diagnosis_cause = __webpack_require__(2748);
// EXTERNAL MODULE: ./out/src/diagnosis/digest.js
var digest = __webpack_require__(4195);
// EXTERNAL MODULE: ./node_modules/es-toolkit/dist/string/escapeRegExp.mjs
var escapeRegExp = __webpack_require__(604);
// EXTERNAL MODULE: ./out/src/diagnosis/agents.js
var diagnosis_agents = __webpack_require__(3405);
// EXTERNAL MODULE: ./out/src/diagnosis/any-of.js
var any_of = __webpack_require__(1107);
;// CONCATENATED MODULE: ./out/src/diagnosis/clients.js


function client(name, lastWords, aftermath, more) {
  return { name, asks: "packages", lastWords, aftermath, ...more };
}
const CAUSES = /^(?: *|error: |info: )[Cc]aused by:|^Stack backtrace:|^ +(?![A-Z][a-z]+(?:ed|ing) )\S/;
const REGISTRY = /\bregistry[ =]/;
const EMPTY_ARCHIVE = /^gzip: stdin: unexpected end|^tar: (?:Child returned|Error is not recoverable)/;
const CLIENTS = [
  client(
    "npm",
    (0,any_of/* anyOf */.E)(
      /^npm (?:error|ERR!) (?:code E(?:\d{3}$|CONN|TIMEDOUT|NOTFOUND|AI_AGAIN|RR_SOCKET|SOCKET)|\d{3} .* - GET |(?:network |FetchError: )?request to )/,
      /^\s*ERR_PNPM_(?:META_FETCH_FAIL|FETCH_\d+)\s/,
      /^error (?:Error: |An unexpected error occurred: ")?https?:/,
      /^➤ YN00(?:01: │ (?:Request|HTTP)Error|35: │ \S)|^error: (?:GET https?:|\w+ downloading (?:package|tarball))/
    ),
    (0,any_of/* anyOf */.E)(
      /^npm (?:error|ERR!|notice|warn)(?! code )|^This error happened while installing|^No authorization header/,
      /^info |^Progress: |^➤ YN00(?:35|00: (?:└|\W*Failed))|^error: \S+ failed to resolve$/
    ),
    { address: REGISTRY }
  ),
  client(
    "npm",
    /^error (?:Error|An unexpected error occurred): |^ResponseError: Request failed "/,
    /^info |^ +responseCode: /,
    {
      signature: /^yarn (?:install|add) v1\./,
      address: REGISTRY
    }
  ),
  client(
    "pip",
    (0,any_of/* anyOf */.E)(
      /^\s*WARNING: Retrying \(Retry\(total=0,|^\s*ERROR: HTTP error \d+ while getting/,
      /^ERROR: Could not install packages due to an OSError: HTTPS?ConnectionPool/,
      /^pip\._vendor\.urllib3\.exceptions\.ReadTimeoutError|^[ |]*All attempts to connect to \S+ failed/
    ),
    (0,any_of/* anyOf */.E)(
      /^\[notice\]|^ERROR: (?:Could not find a version .*\(from versions: none\)|No matching distribution|Could not install requirement .* because of HTTP error)/,
      /^[ |]*(?:$|Probable Causes:|- (?:the|your) |You can also run your poetry)/
    ),
    { address: /^Looking in indexes: / }
  ),
  client("pip", /^(?:error:| +×) (?:Failed to (?:fetch:|download) `|Request failed after )/, CAUSES),
  client("cargo", /^error: (?:failed to (?:get `|download (?:from )?`)|unable to get packages)/, CAUSES),
  client("rustup", /^error: (?:could not download file from|component download failed for) /, CAUSES),
  client(
    "maven",
    /^\[(?:ERROR|FATAL)\] .*Could not transfer (?:artifact|metadata) /,
    /^\[ERROR\] +(?:mvn <|-> \[Help)/
  ),
  client(
    "gradle",
    /^ *> Could not (?:GET|HEAD|get resource) 'http/,
    (0,any_of/* anyOf */.E)(
      /^ +> |^\* (?:Try:|Get more help)|^(?:> )?(?:Run with --|Get more help|There (?:is|are) \d+ more fail)/,
      /^Deprecated Gradle features|^You can use '--warning-mode|^\d+ actionable tasks?: |^Configuration cache /
    ),
    { signature: /^BUILD FAILED/ }
  ),
  client("gradle", /^Exception in thread "main" java\.(?:net|io)\./, /^Caused by: java\./, {
    signature: /^\s+at org\.gradle\.wrapper\.Download\./,
    address: /^Downloading http/
  }),
  client(
    "go",
    // A request to a module's own host does not count: the ticket may have mistyped the module.
    /^(?:go|\S+\.go:\d+:\d+|\t\S+): .*(?:\/@v\/|\/@latest|verifying (?:module|go\.mod))/,
    /^\tserver response: |^go: (?:downloading|error loading module requirements)|^FAIL(?:\t\S+ \[setup failed\])?$|^(?:ok|\?) +\t|\tcoverage: |^make\S*: (?:\*\*\* \[|Target )/
  ),
  client(
    "gem",
    (0,any_of/* anyOf */.E)(
      /^ERROR: +(?:Could not find a valid gem|While executing gem \.+ \(Gem::RemoteFetcher)/,
      /^(?:Gem::RemoteFetcher::\w+|Bundler::HTTPError): |^Could not (?:fetch specs from|reach host) /
    ),
    (0,any_of/* anyOf */.E)(
      /\(https?:[^\s(]+\)>?$|^[<(]\w|^\s+\/\S+\.rb:\d/,
      /^An error occurred while installing |^Make sure that `gem |^In Gemfile:|^ +[\w-]+(?:$| was resolved to )/
    )
  ),
  client(
    "composer",
    /^ {2}(?:curl error \d+ while downloading |The "https?:)/,
    /^ {2}\S|^(?:install|update|require|create-project) \[-/,
    { signature: /^In \w+\.php line \d+:|\[Composer\\Downloader\\TransportException\]/ }
  ),
  client(
    "nuget",
    /: error (?:NU1301)?: (?:Unable to load the service index|Failed to (?:retrieve information|download package))/,
    /: error (?:NU1301)?: (?: |Response status)|^ +Failed to restore |^ +\d+ (?:Warning|Error)\(s\)|^Time Elapsed /
  ),
  client(
    "apt",
    /^[EW]: Failed to fetch /,
    (0,any_of/* anyOf */.E)(
      /^[EW]: (?:Unable to fetch some archives|Some index files failed|Unable to locate package)/,
      /^(?:Reading (?:package lists|state information)|Building dependency tree)/
    )
  ),
  client(
    "apk",
    /^(?:ERROR|WARNING): .*: temporary error \(try again later\)$/,
    /^WARNING: Ignoring |^ERROR: unable to select packages|\(no such package\):$|^ +required by: |^\d+ (?:errors?;|unavailable,) /
  ),
  client(
    "git",
    /^fatal: unable to access '|^error: RPC failed; |^ssh: (?:connect to host (?!.*refused)|Could not resolve hostname .*Temporary)/,
    /^and the repository exists|^(?:fatal|error|fetch-pack): (?:early EOF|expected |[Tt]he remote end hung up|unexpected disconnect|(?:fetch-pack: invalid )?index-pack|\d+ bytes of body|Could not read from remote)/
  ),
  client("curl", /^curl: \(\d+\) /, EMPTY_ARCHIVE, { address: /\bcurl\b/ }),
  client(
    "wget",
    /^--\d{4}-[\d :-]+-- |^https?:\S+:$|^wget: (?!can't connect to remote host:)/,
    (0,any_of/* anyOf */.E)(
      /^(?:Resolving|Connecting to|Reusing existing connection to) \S+(?: \(|\.{3} |:\d)/,
      /^HTTP request sent, awaiting response\.{3} (?!2)|^\d{4}-[\d :-]+ ERROR \d+: |^Giving up\.$/,
      EMPTY_ARCHIVE
    ),
    { address: /\bwget\b/ }
  ),
  client(
    "docker",
    (0,any_of/* anyOf */.E)(
      /^(?:docker: |ERROR: (?:failed to build: )?)?Error response from daemon: (?:toomanyrequests|received unexpected HTTP|(?:Get|Head) "?http)/,
      /^(?:buildx (?:bake )?failed with: )?ERROR: .*(?:status from (?:HEAD|GET) request|failed to do request|toomanyrequests)/,
      /^(?:toomanyrequests|error pulling image configuration): /
    ),
    /^Run 'docker run --help'/
  )
];

// EXTERNAL MODULE: ./out/src/diagnosis/events.js
var events = __webpack_require__(1158);
// EXTERNAL MODULE: ./out/src/diagnosis/marks.js
var marks = __webpack_require__(5741);
// EXTERNAL MODULE: ./out/src/diagnosis/signs.js
var signs = __webpack_require__(7581);
;// CONCATENATED MODULE: ./out/src/diagnosis/last-words.js




const MESSAGE_LINES = 10;
const SCRIPT_LINES = 5;
const LINE_START = /^(?:##\[error\]|\[\d{4}-[\d:T.Z-]+\] )/;
const AFTERMATH = (0,any_of/* anyOf */.E)(
  /^(?:See|Please|Visit|For more|Try|Learn more|Update your|To \w+,|Cleaning up|Traceback|Node\.js v|hint:|##\[warning\])/,
  /^g?make(?:\[\d+\])?: Leaving|^(?:file:\/\/)?\/\S+:\d+$|^\s+(?:throw|reject\()\s*new Error\(/,
  /^\+ (?:exit|rm) |^[\s{}[\](),^-]*$/
);
const ANOTHER_FAILURE = (0,any_of/* anyOf */.E)(
  /\b(?:tests?|suites?|specs|checks?|passed|passing|failing|timed out)\b|^\W*FAIL\b/i,
  /\d+ (?:failed|errors?|problems?)\b|^npm \S+ code E(?!LIFECYCLE)/i
);
const WENT_ON = (0,any_of/* anyOf */.E)(
  /^##\[said|^```|^\W*(?:edit|updat|creat|wr[io]t|fix)\w* \S+\.\w|succe|\b(?:code|status) 0\b/i,
  /^\W*(?:continu|proceed|ignor|runn|start|fall)ing\b/
);
const TEST_ERROR = /^(?:ERROR|Error): (?:[Tt]est|Hook |Timeout of \d|\w+ \(\w+\.[\w.]+\)$)/;
function lastWordsIn(lines, program, isAlone) {
  const { name, asks, lastWords, signature, never } = program;
  const isOther = (line) => line.role === "output" && !isAftermathOf(program, line);
  const end = lines.findLastIndex(isOther);
  const hasForm = ({ role, text }) => role === "output" && (text.startsWith((0,marks/* markOf */.Fg)(name)) || lastWords.test(text.replace(LINE_START, "")));
  const formed = lines.findLastIndex(hasForm);
  if (formed < 0 && !isAlone) return [];
  const isEvent = lines[formed]?.text.startsWith((0,marks/* markOf */.Fg)(name));
  const closedAt = lines.findLastIndex(({ text }, at) => at < formed && (0,signs/* isStatistic */.fJ)(text));
  const isThere = isEvent || !signature || lines.slice(closedAt + 1).some(({ text }) => signature.test(text));
  const room = isEvent || asks === "model" || asks === "github" ? SCRIPT_LINES : 0;
  const later = lines.slice(formed + 1).filter(isOther);
  const isLast = isAlone ? formed >= end - MESSAGE_LINES : isThere && later.length <= room && later.every(isIdle);
  const start = formed >= 0 && isLast ? formed : isAlone && !lines[end]?.text.startsWith(marks/* SAID */.SK) ? end : -1;
  const words = start < 0 ? [] : lines.slice(start);
  if (words.some(({ text }) => signs/* RETRY */.p6.test(text) || never?.test(text) || TEST_ERROR.test(text))) return [];
  return isAlone ? words : words.filter((line) => !later.includes(line));
}
function isIdle({ text, sign }) {
  return (sign === "none" || /^warn/i.test(text)) && !WENT_ON.test(text) && !ANOTHER_FAILURE.test(text);
}
function isAftermathOf({ asks, aftermath }, { text, sign }) {
  const goesOn = asks !== "packages" && /^[\s<]/.test(text) && ["none", "mention", "detail"].includes(sign);
  return goesOn || isAftermath(text) || Boolean(aftermath?.test((0,marks/* unmarked */.u7)(text)));
}
function isAftermath(text) {
  if (AFTERMATH.test(text) || (0,signs/* isFrame */.qt)(text) || (0,signs/* isStatistic */.fJ)(text)) return true;
  const saysFailed = (0,signs/* mayTellOfFailure */.eL)(text) || /\b[Ee]xit\D*[1-9]/.test(text);
  return saysFailed && (0,signs/* isGeneric */.AE)((0,marks/* unmarked */.u7)(text)) && !ANOTHER_FAILURE.test(text);
}
function upToStatedFailure(lines) {
  const last = lines.findLastIndex(
    ({ text, sign }) => sign !== "none" && sign !== "routine" && !(sign === "tally" && isAftermath(text))
  );
  return lines[last]?.text.startsWith(marks/* ERROR */.ff) ? lines.slice(0, last + 1) : [];
}
function withoutDockersReport(lines) {
  const end = lines.findLastIndex(({ text }) => text.includes('failed to solve: process "'));
  const starts = [/^#\d+ ERROR: process "/, /^------$/].map((form) => lines.findLastIndex(({ text }, at) => at < end && form.test(text))).filter((start) => start >= 0);
  return starts.length > 0 ? starts.map((start) => lines.toSpliced(start, end + 1 - start)) : [lines];
}

;// CONCATENATED MODULE: ./out/src/diagnosis/reasons.js


function reasons_status(codes) {
  const name = String.raw`(?:status|code(?: is)?|error|got|success|HTTP(?:/[\d.]+)?| -)"?:?\s*|code E|FETCH_`;
  const phrase = String.raw`\)|:? +(?!ms\b|milliseconds|seconds|bytes|tokens)[a-z({<]`;
  return new RegExp(String.raw`(?:${name})(?:${codes})\b|(?:^|[ "(\]])(?:${codes})(?:${phrase})`);
}
function reason(name, ...words) {
  return [name, new RegExp((0,any_of/* anyOf */.E)(...words), "im")];
}
const REFUSED_WORKFLOW = /refusing to allow an? .* to create or update workflow/;
const REASONS = [
  reason(
    "own",
    /(?<!took |taking )too (?:long|large|big)|context[ _](?:window|length|limit)|token count .*exceeds|USD budget/,
    /max_output_tokens|output token max|content[ _]?(?:filter|policy|management)|usage polic|flagged|safeguards/,
    /(?:valid|unsupported|process) image|image (?:data|poisoning|exceeds|dimensions)/,
    /^\W*(?:\d+ (?:fail|pass)|FAIL\b(?!$|.*\[setup failed\]))/
  ),
  reason("github:workflows", REFUSED_WORKFLOW),
  reason("github:pull-requests", /GitHub Actions is not permitted to create or approve pull requests/),
  reason("github:permission", /(?:open the pull request|pull request create failed): .*not accessible by/),
  reason("claude:actor", /Workflow initiated by non-human actor/),
  reason("codex:actor", /Actor '\S+\[bot\]' is not permitted/),
  reason("claude:app", /Claude Code is not installed on|Could not fetch an OIDC token/),
  reason(":trust", /\btrusted (?:directory|folder|workspace)/),
  reason(":certificate", /\bcertificate\b|SSLError|CONNECT tunnel/),
  reason(
    ":credit",
    reasons_status("402"),
    /credit balance|\b(?:insufficient|out of|requires more|no)[ _](?:\w+ )?(?:credit|balance|funds|quota)|credits (?:are|ran)/,
    /spend(?:ing)? (?:limit|cap)|billing(?:_| hard| account| to be| is )|payment required|add funds|\blimit: 0\b/,
    /quota exceeded\. |(?:extra usage|usage credits) (?:is |are )?required|to use \w+ with your .*plan/,
    /budget (?:has been |was )?exceeded|exceeded ?budget|no payment method/,
    // OpenAI says this of an empty account, and Google of a limit that ends.
    /(?<![^])(?![^]*(?:google|gemini|RESOURCE_EXHAUSTED))[^]*exceeded your current quota/
  ),
  reason(
    ":model",
    reasons_status("404"),
    /\bmodels?(?:(?!\. ).){0,100}(?:not[ _](?:found|exist|available|supported)|no longer|deprecated|retired|decommiss|isn.t supported)/,
    /(?:unknown|invalid|a valid|\bno|access to(?: the)?|with the selected) model|model id\w* is invalid|Model ?NotFound|NotFoundError|(?:^|: |\])model: \S/
  ),
  reason(
    ":key",
    reasons_status("401"),
    /\b(?:invalid|incorrect|missing|no|your)\b.{0,30}api[ _-]?key|api[ _-]?key\b.{0,90}(?:valid|expired|missing|required)/,
    /_API_KEY\b|not logged in|run \/login|oauth[ _](?:token|org)|auth token|login expired|token (?:could not be refreshed|has expired)/,
    /authenticat(?:e\b|ion[ _]?(?:error|failed|information))|set an auth method|unauthori[sz]ed|read server info/,
    /could not load .*credentials|security token .* (?:invalid|expired)/
  ),
  reason(
    ":access",
    /(?:organi[sz]ation|account|project)\b.{0,60}(?:disabled|deactivated|suspended|not active|on hold|be verified)/,
    /(?:location|region|territory) (?:is )?not supported|not have (?:permission|access)|request not allowed|not (?:allowed|authori[sz]ed) to use/
  ),
  reason(
    "github:limit",
    /API rate limit (?:already )?exceeded for|secondary rate limit|submitted too quickly|GitHub's rate limit/
  ),
  reason(":overloaded", reasons_status("529"), /overloaded|at capacity|no capacity|high (?:demand|load)/),
  reason(
    ":limit",
    reasons_status("429"),
    /(?:rate|usage)[ _]?limit|rate-limited|(?:hit|reached) your .{0,30}limit|limit reached|out of extra usage/,
    /too ?many ?(?:requests|tokens)|quota ?(?:exceeded|error|limit|reached)|your current quota|exhausted your/,
    /resource.{1,10}exhausted|throttl|limiting req/
  ),
  // A server that turns a request down is up. These two come late, since some limits have the status 400 or 403.
  reason(":access", reasons_status("403"), /\bforbidden\b|access denied|permission_(?:denied|error)/),
  reason("own", reasons_status("4(?!08)[0-2]\\d"), /\binvalid[ _](?:request|prompt|argument|value)|Bad ?Request/),
  reason(
    ":unavailable",
    reasons_status("408|50[0234]|52[0-4]"),
    /server[ _]?error|server had an error|internal error has|error occurred while processing|bad ?gateway/,
    /went wrong while executing|can retry your request|premature close|peer closed|(?:unexpected|handshake) EOF/,
    /GitHub did not answer|Could not learn whether/,
    /(?:service|temporarily|currently) ?unavailable|"(?:UNAVAILABLE|INTERNAL)\\*"|deadline.(?:expired|exceeded)/,
    /\b(?:ECONN(?:RESET|REFUSED)|E(?:SOCKET)?TIMEDOUT|ENOTFOUND|EAI_AGAIN|ERR_SOCKET_TIMEOUT)\b/,
    /(?:curl: \(|curl (?:error )?)(?:6|7|18|28|52|56|92)\b|\[(?:6|7|18|28|52|56|92)\] /,
    /(?:could(?: no|n')t|can(?:no|')t|failed to|unable to|attempts to|error) (?:connect|reach (?:host|the)|resolve (?:host|'))/,
    /temporary (?:failure|error)|service not known|(?:no such|unknown) ?host|dns error|server misbehaving|bad address/,
    /connection\b.{0,20}(?:reset|refused|failed|broken|closed|lost|dropped)|connection ?error|recv (?:failure|error)/,
    /timed out|(?:i\/o|handshake|connection|gateway|idle|request) time-?out|timeout exceeded|is unreachable|no route to/,
    /socket (?:hang up|closed|disconnected)|side closed|empty reply|max retries exceeded|(?:ConnectionClosed|Timeout) downloading/,
    /(?:stream|transport|network) error|stream closed|fetch failed|error sending request|\bterminated$|incomplete JSON segment/,
    /(?:to get|the server|decoding) response|no response from|response (?:was interrupted|stalled|could not be read)|no data arrived/
  ),
  reason("own", /Claude execution failed|Claude did not return/)
];
const NAMES = /(?<=\] )\S+ -> \S+|\bbetween \S+ and \S+|\b(?:branch |refs\/heads\/)\S+|\/(?<=\.[a-z]+\/)[^\s'"]*/g;
const LOCAL_SERVER = (0,any_of/* anyOf */.E)(
  // Go also names the resolver, on port 53, and the runner's own end of a connection, before an arrow.
  /\blocalhost\b|::1\b|(?<![\w.])(?:(?:127|10|0)\.\d+|192\.168|172\.(?:1[6-9]|2\d|3[01]))\.\d+\.\d+\b(?!:53\b|:\d+->)/,
  /\w\.(?:local|test|invalid|docker\.internal)(?![\w.-])/,
  // A name with no dot is a service container's.
  /(?:resolve host:|ENOTFOUND|EAI_AGAIN|address(?= \W)) \W?[\w-]+(?![\w.-])|connect to [\w-]+ port/,
  /:\/\/[\w-]+(?::\d+)?(?![\w.:@-])/
);
function isLocal(text) {
  return LOCAL_SERVER.test(text);
}
function reasonIn(text) {
  const rest = text.replace(NAMES, "");
  return REASONS.find(([, words]) => words.test(rest))?.[0];
}

;// CONCATENATED MODULE: ./out/src/diagnosis/verdicts.js

const FIXES = {
  ":access": "Restore the account's access to the model provider.",
  ":certificate": "Make the runner trust the model provider's certificate.",
  ":credit": "Add credit to the model provider's account, or raise its plan or spending limit.",
  ":key": "Give the workflow a valid API key or token for the model provider.",
  ":model": "Name a model that the provider has and that the account may use.",
  ":trust": "Tell the agent to trust the workspace's folder.",
  "claude:actor": "Name the bot that requeues tickets in the allowed_bots input of claude-code-action.",
  "claude:app": "Install the Claude App and grant id-token: write, or give the action a github_token.",
  "codex:actor": "Name the bot that requeues tickets in codex-action's allow-bots or allow-bot-users input.",
  "github:approval": "Approve the run, or let the account that requeues tickets start runs without approval.",
  "github:billing": "Settle the account's payments, or raise its budget for Actions.",
  "github:permission": "Give the worker's token pull-requests: write.",
  "github:pull-requests": 'Turn on the setting "Allow GitHub Actions to create and approve pull requests".',
  "github:skipped": "Make the job's if condition hold for a requeued ticket and for the bot that requeues it.",
  "github:startup": "Correct what the run's page says is wrong with the workflow.",
  "github:unknown-action": "Correct the name or version of the action in the workflow.",
  "github:workflows": "Change the workflow by hand, or push with a token that has the workflows permission."
};
function verdictOf(reason, asked = "") {
  if (reason === "own") return { kind: "own" };
  const [cause, fix] = [reason.replace(/^:/, `${asked}:`), FIXES[reason]];
  if (reason === "github:workflows") return { kind: "own", cause, fix, retryable: false };
  return fix ? { kind: "setup", cause, fix } : { kind: "outage", cause };
}

;// CONCATENATED MODULE: ./out/src/diagnosis/ending.js











const WRAPPING = /^(?:(?:ERROR|Error|[\w ]+ (?:with error|execution error|error result|error occurred)): ?|Error when talking .*?\.json )+/;
const RUNS_NO_AGENT = /^(?:python3? -m )?(?:(?:npm|pnpm|yarn|bun|go|cargo|make)(?: run)? test|pytest|jest|vitest|mocha|docker (?:\w+ )?build)\b/;
const PROVIDERS = Object.entries({ claude: /anthropic|claude/i, gemini: /gemini/i, codex: /openai|gpt-/i });
function endingOf(lines, outageMessages) {
  const command = onlyCommandIn(lines);
  const programs = [...usersPrograms(outageMessages), ...diagnosis_agents/* AGENTS */.j, ...CLIENTS].filter(
    ({ asks, address }) => (asks === "packages" || !RUNS_NO_AGENT.test(command)) && !(address && lines.some(({ text }) => address.test(text) && isLocal(text)))
  );
  const endings = [...withoutDockersReport(lines), upToStatedFailure(lines)].flatMap(
    (part) => programs.flatMap((program) => judged(part, program, command) ?? [])
  );
  return endings.find(({ verdict }) => verdict.kind !== "own") ?? endings[0];
}
function withoutPastOutages(output) {
  const agents = diagnosis_agents/* AGENTS */.j.filter(
    ({ signature }) => !signature || output.some(({ text }) => signature.test(text))
  );
  const isOutage = ({ text }) => agents.some(({ lastWords }) => lastWords.test((0,marks/* unmarked */.u7)(text))) && verdictOf(reasonIn(text) ?? "own").kind === "outage";
  const last = output.findLastIndex(({ sign }) => sign === "error" || sign === "test");
  return output.filter((line, at) => at >= last || !isOutage(line));
}
function usersPrograms(outageMessages) {
  const texts = outageMessages.map((text) => text.trim().toLowerCase()).filter(Boolean);
  return texts.map((text) => ({
    name: "outage-messages",
    asks: "model",
    lastWords: new RegExp((0,escapeRegExp/* escapeRegExp */.N)(text), "i"),
    reason: (0,diagnosis_cause/* keyOf */.TN)(`outage:${text.replaceAll(" ", "-")}`)
  }));
}
function onlyCommandIn(lines) {
  const script = lines.filter(({ role, text: text2 }) => text2.startsWith(marks/* STEP_START */.Mv) || role === "echo");
  const text = script.map((line) => line.text.replace(marks/* STEP_START */.Mv, "")).join("\n");
  const bare = text.replace(/^npx |\nshell: .*|\\\n|"[^"]*"|'[^']*'/g, "");
  return /[\n&;|]/.test(bare) ? "" : bare;
}
function judged(lines, program, command) {
  const { name, asks, details, signature } = program;
  const words = lastWordsIn(lines, program, asks !== "packages" && command.startsWith(`${name} `));
  const [line] = words;
  if (!line) return void 0;
  const before = lines.slice(0, lines.indexOf(line));
  const detailed = before.findLastIndex(({ text }) => details?.test(text));
  const texts = [...detailed < 0 ? [] : before.slice(detailed), ...words].map(({ text }) => text);
  const report = texts.filter((text) => !(0,signs/* isFrame */.qt)(text) && !(0,signs/* isStatistic */.fJ)(text)).join("\n");
  const reason = program.reason ?? reasonIn(report);
  const message = messageOf(words, reason, program);
  const clues = [report, lines.find(({ text }) => signature?.test(text))?.text ?? ""];
  const [provider] = clues.flatMap((clue) => PROVIDERS.filter(([, words2]) => words2.test(clue)));
  const verdict = verdictOf(reason ?? "own", asks === "any-model" && provider?.[0] || name);
  const isDown = verdict.kind === "outage" && !isLocal(report);
  if (asks === "packages")
    return isDown ? { line, message, verdict: verdictOf(`network:${name}`) } : void 0;
  if (asks === "github" && !isDown && !reason?.startsWith("github:")) return void 0;
  return { line, message, report, verdict: reason ? verdict : { kind: "own", cause: (0,diagnosis_cause/* causeOfError */.hC)(message) } };
}
function messageOf(report, reason, { asks }) {
  const [first = "", ...rest] = report.map(({ text }) => (0,marks/* unmarked */.u7)(text).trim());
  const telling = reasonIn(first) === reason ? "" : rest.findLast((text) => reasonIn(text) === reason);
  if (asks === "packages") return `${first} ${telling ?? rest.join(" ")}`;
  const whole = `${first} ${first.endsWith("{") ? rest.join(" ") : telling ?? ""}`;
  return (0,events/* withoutJson */.FU)(whole.replace(WRAPPING, "").replace(/^\[(API Error: .*)\]/, "$1"));
}

// EXTERNAL MODULE: ./out/src/text/plain.js
var plain = __webpack_require__(9882);
// EXTERNAL MODULE: ./out/src/diagnosis/diagnosis.js
var diagnosis = __webpack_require__(6970);
// EXTERNAL MODULE: ./out/src/diagnosis/text.js
var diagnosis_text = __webpack_require__(3584);
;// CONCATENATED MODULE: ./out/src/diagnosis/excerpt.js






const WEIGHTS = {
  error: 10,
  test: 10,
  detail: 4,
  tally: 6,
  mention: 3,
  routine: 0,
  none: 0
};
const TELLING_LINE_LENGTH = 400;
const OTHER_LINE_LENGTH = 220;
const LAST_LINES = 3;
function excerptOf(lines, lead) {
  const texts = lines.map(shown);
  const scores = scoresOf(lines, lead);
  const worth = scores.map((score, index) => score / (1 + texts[index].length / 400));
  const ranked = [...lines.keys()].sort((a, b) => worth[b] - worth[a] || b - a);
  const chosen = /* @__PURE__ */ new Set();
  const said = /* @__PURE__ */ new Set();
  const gapSize = plain/* GAP */.R.length + 1;
  let room = diagnosis/* EXCERPT_LENGTH */.T_ - gapSize;
  for (const index of ranked) {
    const text = texts[index];
    const newGaps = 1 - Number(chosen.has(index - 1)) - Number(chosen.has(index + 1));
    const size = text.length + 1 + newGaps * gapSize;
    if (size > room || said.has(text.trim()) || text === plain/* GAP */.R) continue;
    room -= size;
    chosen.add(index);
    said.add(text.trim());
  }
  return [...chosen].sort((a, b) => a - b).flatMap((index, place) => place > 0 && !chosen.has(index - 1) ? [plain/* GAP */.R, texts[index]] : [texts[index]]).join("\n");
}
function shown({ text, sign }) {
  const compact = (0,marks/* unmarked */.u7)(text).replace(/([-=_.*#─━⎯])\1{7,}/g, "$1$1$1").replace(/(?<=\S) {4,}(?=\S)|^\s{9,}/g, "    ");
  return (0,diagnosis_text/* clipWords */.CS)(compact, WEIGHTS[sign] >= WEIGHTS.tally ? TELLING_LINE_LENGTH : OTHER_LINE_LENGTH);
}
function scoresOf(lines, lead) {
  const novelty = noveltyOf(lines);
  const bearing = (0,digest/* bearingOf */.Y)(lines);
  const own = lines.map(
    (line, index) => line === lead ? 1.2 * WEIGHTS.error : WEIGHTS[line.sign] * novelty[index] * bearing[index]
  );
  const nearness = own.map(() => 0);
  for (const [index, weight] of own.entries()) {
    for (const [direction, reach, fade] of [
      [1, 40, 0.91],
      [-1, 10, 0.78]
    ]) {
      for (let distance = 1; distance <= reach && weight > 0; distance++) {
        const at = index + direction * distance;
        if (lines[at]?.role !== "output" || lines[at].text === plain/* GAP */.R) break;
        nearness[at] = Math.max(nearness[at], 0.07 * weight ** 2 * fade ** distance);
      }
    }
  }
  let sinceTitle = 0;
  return lines.map((line, index) => {
    sinceTitle = line.role === "title" ? 0 : sinceTitle + 1;
    if (line === lead || line.role === "title" || index >= lines.length - LAST_LINES) return 100;
    if (line.role === "echo") return /^(?:shell: |with:$)/.test(line.text) ? 0 : 5 * 0.85 ** sinceTitle;
    const atEnd = 5 * Math.exp((index - lines.length) / 15);
    const interest = line.sign === "routine" || !/[\p{L}\d]/u.test(line.text) ? 0.3 : 1;
    return Math.max(own[index], Math.max(nearness[index], atEnd) * interest * Math.sqrt(novelty[index]));
  });
}
function noveltyOf(lines) {
  const seen = /* @__PURE__ */ new Map();
  const count = (key) => {
    const before = seen.get(key) ?? 0;
    seen.set(key, before + 1);
    return before;
  };
  return lines.map(({ text }) => {
    const exact = text.trim().replace(/\d+/g, "0");
    const words = exact.split(/\s+/).map((word) => /[/\\]|::|\w[._]\w/.test(word) ? "/" : word);
    return 1 / (1 + 0.5 * count(`=${exact}`) + 0.2 * count(`~${words.join(" ")}`));
  });
}

// EXTERNAL MODULE: ./out/src/diagnosis/headline.js
var headline = __webpack_require__(235);
// EXTERNAL MODULE: ./out/src/diagnosis/reset.js
var diagnosis_reset = __webpack_require__(5768);
// EXTERNAL MODULE: ./out/src/policy/time.js
var time = __webpack_require__(8755);
;// CONCATENATED MODULE: ./out/src/diagnosis/runner.js


const STOPS = [
  [/^The job was not started because /, "github:billing"],
  [/^Unable to resolve action /, "github:unknown-action"],
  [/^The job was not acquired by Runner of type hosted/, "github:runners"],
  [time/* TIMEOUT */.Q9, "own"],
  [/^The runner has received a shutdown signal|^The (?:self-)?hosted runner.* lost communication/, "own"],
  [/^Canceling since a higher priority waiting request|^The run was canceled by /, "own"]
];
const CONCLUSIONS = /* @__PURE__ */ new Map([
  ["startup_failure", { reason: "github:startup", headline: "The workflow could not start." }],
  ["skipped", { reason: "github:skipped", headline: "The job was skipped." }],
  ["action_required", { reason: "github:approval", headline: "The run is waiting for approval." }],
  ["cancelled", { reason: "own", headline: "The run was cancelled." }],
  ["timed_out", { reason: "own", headline: "The run timed out." }]
]);

;// CONCATENATED MODULE: ./out/src/diagnosis/diagnose.js














const MAX_LINE_LENGTH = 2500;
const DOCKER_CLOCK = /^(?:#\d+ )?(?=[\d.]{5,6} )\d+\.\d+ /;
const QUOTATION = /`[^`]+`|"[^"]+"|(?<!\w)'[^']+'|(?<= )\([^()]+\)/g;
const SENTENCE_END = /\n|[.!](?: +(?=[A-Z])|$)|[,;]? (?:so|and I|but I|which|when I) /;
const CLAUSE_START = /^|(?<=: | (?:with|says|said|because|got) )/g;
const PROSE = /^(?!npm |error |fatal |Cannot find |No module )[A-Za-z']+,? [a-z]/;
function diagnose(evidence) {
  const { conclusion, step, annotations, log = "", endedAt, outageMessages } = evidence;
  const noted = linesIn(annotations.map((message) => marks/* ERROR */.ff + message).join("\n"));
  const logged = linesIn(log);
  const lines = logged.some(({ role }) => role === "output") ? logged : [...logged, ...noted];
  const output = lines.filter(({ role }) => role === "output");
  const stop = stopByRunner(lines === logged ? [...noted.filter(isAboutJob), ...output.slice(-3)] : noted);
  if (conclusion === "cancelled" && output.length === 0) return { kind: "own", headline: "", excerpt: "" };
  const concluded = CONCLUSIONS.get(conclusion);
  if (concluded && !stop)
    return { ...verdictOf(concluded.reason), headline: concluded.headline, excerpt: excerptOf(lines) };
  const ending = stop ?? endingOf(lines, outageMessages);
  if (ending) {
    const { verdict, message, line, report = "" } = ending;
    const resetsAt = verdict.kind === "outage" ? (0,diagnosis_reset/* resetOf */.Z)(report, endedAt) : void 0;
    return {
      ...verdict,
      headline: (0,headline/* headlineOf */.gD)(message),
      excerpt: excerptOf(lines, line),
      ...resetsAt && { resetsAt }
    };
  }
  const lead = (0,headline/* leadOf */.M)(withoutPastOutages(output));
  const cause = lead && (0,diagnosis_cause/* causeOf */.rl)(output, lead);
  const words = lead ? (0,headline/* statementOf */.T8)(output, lead).replace(/^\{".*/, events/* withoutJson */.FU) : exitOf(output, step);
  return {
    kind: "own",
    headline: (0,headline/* headlineOf */.gD)(words),
    excerpt: excerptOf(lines, lead),
    ...cause && { cause }
  };
}
function causeOfReason(reason) {
  const start = (0,diagnosis_text/* clipWords */.CS)(reason, MAX_LINE_LENGTH).replace(/(?<!\*)\*\*(?!\*)|[“”]/g, "`");
  if (REFUSED_WORKFLOW.test(start)) return "github:workflows";
  const quotations = [...start.matchAll(QUOTATION)].map(([quoted]) => quoted.slice(1, -1));
  const clauses = [...quotations, start].flatMap((text) => text.split(SENTENCE_END)).flatMap(
    (sentence) => [...sentence.matchAll(CLAUSE_START)].map(({ index }) => sentence.slice(index).trim())
  );
  const error = clauses.find((text) => !PROSE.test(text) && (0,signs/* signOf */.rL)(text) === "error");
  return start.split(SENTENCE_END).map(diagnosis_cause/* missingIn */.EH).find(Boolean) ?? (error && (0,diagnosis_cause/* causeOfError */.hC)(error));
}
function linesIn(text) {
  const lines = (0,diagnosis_text/* cleanLines */.v3)(text).map((line) => line.replace(DOCKER_CLOCK, ""));
  return (0,digest/* readDigest */.r)(lines.map((line) => (0,diagnosis_text/* clipWords */.CS)(line, MAX_LINE_LENGTH)));
}
function isAboutJob({ text }) {
  return !text.startsWith(`${marks/* ERROR */.ff}The action '`);
}
function stopByRunner(lines) {
  for (const line of lines.filter(({ text }) => text.startsWith(marks/* ERROR */.ff))) {
    const message = (0,marks/* unmarked */.u7)(line.text);
    const reason = STOPS.find(([pattern]) => pattern.test(message))?.[1];
    if (reason) return { line, message, verdict: verdictOf(reason) };
  }
  return void 0;
}
function exitOf(output, step) {
  const tallies = output.filter(({ sign }) => sign === "tally").map(({ text }) => (0,marks/* unmarked */.u7)(text));
  const last = tallies.findLast((text) => !text.startsWith("Process completed")) ?? tallies.at(-1);
  if (!last) return "";
  return step ? `The step "${(0,diagnosis_text/* cleanLines */.v3)(step).join(" ")}" failed: ${last}` : last;
}


/***/ }),

/***/ 1158:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FU: () => (/* binding */ withoutJson),
/* harmony export */   UL: () => (/* binding */ withEventsRead),
/* harmony export */   us: () => (/* binding */ OWN_LIMITS)
/* harmony export */ });
/* harmony import */ var es_toolkit__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6697);
/* harmony import */ var es_toolkit_compat_get__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9074);
/* harmony import */ var _agents_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3405);
/* harmony import */ var _marks_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5741);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3584);






const WORDS = `error.data.message error.message data.message message result errors response
  message.content.0.text item.text part.text data.content content`.split(/\s+/);
const STATUSES = ["api_error_status", "error.code", "error.data.statusCode", "data.statusCode"];
const ADDRESS = "error.data.metadata.url";
const OWN_LIMITS = /* @__PURE__ */ new Map([
  ["error_max_turns", "Claude ran out of turns."],
  ["error_max_budget_usd", "Claude used up the budget for this run."],
  ["error_max_structured_output_retries", "Claude gave no answer that fits the schema."]
]);
const OBJECT = /^(?:\[?\{"[^\n]*\}\]?$|[[{]\n(?: [^\n]*\n)+[\]}])/gm;
const MESSAGE = /^([^{]*?)\[?\{.*?["'](?:[Mm]essage|msg|detail|error)["']: ?(["'])((?:(?!\2)[^\\]|\\.)*).*/s;
const CODE = /^([^{]+)\{.*?code": ?(")(\w+)".*/s;
function withEventsRead(text) {
  return text.replace(OBJECT, (json) => {
    try {
      const line = lineOf([JSON.parse(json)].flat().at(-1));
      return line === void 0 ? json : `${line}
`;
    } catch {
      return json;
    }
  });
}
function lineOf(event) {
  const errors = [event.errors].flat().filter(es_toolkit__WEBPACK_IMPORTED_MODULE_3__/* .isString */ .K).join(" ");
  const values = (paths) => paths.map((path) => (0,es_toolkit_compat_get__WEBPACK_IMPORTED_MODULE_4__/* .get */ .J)({ ...event, errors }, path));
  const limit = OWN_LIMITS.get(event.subtype);
  const texts = limit ? [errors, limit] : values(WORDS);
  const text = texts.filter(es_toolkit__WEBPACK_IMPORTED_MODULE_3__/* .isString */ .K).find((value) => value && value !== "[object Object]") ?? "";
  const words = (0,_text_js__WEBPACK_IMPORTED_MODULE_2__/* .withoutEscapes */ .Lx)(text).replace(/\s+/g, " ").trim();
  const failed = _agents_js__WEBPACK_IMPORTED_MODULE_0__/* .AGENTS */ .j.find(({ isFailure }) => isFailure?.(event));
  if (!failed) return !isEvent(event) ? void 0 : words && !isPrompt(event) ? _marks_js__WEBPACK_IMPORTED_MODULE_1__/* .SAID */ .SK + words : "";
  const status = values(STATUSES).map(String).find((code) => /^[45]\d\d$/.test(code));
  const host = /\/\/([\w.-]+)/.exec(String((0,es_toolkit_compat_get__WEBPACK_IMPORTED_MODULE_4__/* .get */ .J)(event, ADDRESS)))?.[1];
  const answer = status && (host || !words.includes(status)) ? ` (Status: ${status}${host ? ` from ${host}` : ""})` : "";
  return words || answer ? (0,_marks_js__WEBPACK_IMPORTED_MODULE_1__/* .markOf */ .Fg)(failed.name) + words + answer : "";
}
function isEvent({ type, session_id, timestamp, stats }) {
  return typeof type === "string" ? Boolean(session_id ?? timestamp) || /^error$|^\w+\.\w+$/.test(type) : Boolean(session_id && stats);
}
function isPrompt({ type, role }) {
  return role === "user" || /^(?:user|system\.)/.test(String(type));
}
function withoutJson(text) {
  const [, before, , message] = MESSAGE.exec(text) ?? CODE.exec(text) ?? [];
  return message ? withoutJson(before + message.replace(/\\[nrt]/g, " ").replace(/\\(.)/g, "$1")) : text;
}


/***/ }),

/***/ 5768:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ resetOf),
/* harmony export */   n: () => (/* binding */ isPlausibleReset)
/* harmony export */ });
/* harmony import */ var _date_fns_tz__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9495);
/* harmony import */ var parse_duration__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7595);
/* harmony import */ var _policy_time_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8755);




const GRACE_MS = 10 * _policy_time_js__WEBPACK_IMPORTED_MODULE_1__/* .MINUTE_MS */ .kg;
const MAX_DAYS = 32;
const DELAY = /(?:try again|retry|resets?) (?:in|after) ((?:\d+(?:\.\d+)? ?[dhms][a-z]*,? ?)+)/i;
const CLOCK = /(?:resets?|try again)(?: at| on)? (?:(?<month>[a-z]{3})[a-z]* (?<day>\d\d?)(?:st|nd|rd|th)?,? (?:\d{4},? )?(?:at )?|(?<weekday>[a-z]{3})[a-z]* )?(?<hour>\d\d?)(?::(?<minute>\d\d))? ?(?<half>[ap])m(?: \((?<zone>[\w/+-]+)\))?/i;
function resetOf(message, now) {
  const at = statedMoment(message) ?? statedDelay(message, now) ?? statedClock(message, now);
  return at !== void 0 && isPlausibleReset(at, now) ? at : void 0;
}
function isPlausibleReset(at, now) {
  return at >= now - GRACE_MS && at <= now + MAX_DAYS * _policy_time_js__WEBPACK_IMPORTED_MODULE_1__/* .DAY_MS */ .sO;
}
function statedMoment(message) {
  const seconds = /limit reached\|(\d{10})\b/.exec(message)?.[1];
  if (seconds) return Number(seconds) * _policy_time_js__WEBPACK_IMPORTED_MODULE_1__/* .SECOND_MS */ ._L;
  const [, date, time] = /regain access on ([\d-]{10}) at (\d\d:\d\d) UTC/.exec(message) ?? [];
  return date ? Date.parse(`${date}T${time}Z`) : void 0;
}
function statedDelay(message, now) {
  const amounts = DELAY.exec(message)?.[1] ?? /retry-after:? (\d+)\b(?!-)/i.exec(message)?.[1]?.concat("s");
  const delayMs = (0,parse_duration__WEBPACK_IMPORTED_MODULE_2__/* ["default"] */ .A)(amounts?.toLowerCase());
  return delayMs === null ? void 0 : now + Math.round(delayMs);
}
function statedClock(message, now) {
  const stated = CLOCK.exec(message.toLowerCase())?.groups;
  if (!stated) return void 0;
  const { month, day, weekday, hour, minute = 0, half, zone = "UTC" } = stated;
  const offsetAt = (at) => (0,_date_fns_tz__WEBPACK_IMPORTED_MODULE_0__/* .tzOffset */ .Y5)(zone, new Date(at)) * _policy_time_js__WEBPACK_IMPORTED_MODULE_1__/* .MINUTE_MS */ .kg;
  const time = (Number(hour) % 12 + (half === "p" ? 12 : 0)) * _policy_time_js__WEBPACK_IMPORTED_MODULE_1__/* .HOUR_MS */ .iQ + Number(minute) * _policy_time_js__WEBPACK_IMPORTED_MODULE_1__/* .MINUTE_MS */ .kg;
  const today = Math.floor((now + offsetAt(now)) / _policy_time_js__WEBPACK_IMPORTED_MODULE_1__/* .DAY_MS */ .sO);
  for (let days = -1; days <= MAX_DAYS; days++) {
    const onClock = (today + days) * _policy_time_js__WEBPACK_IMPORTED_MODULE_1__/* .DAY_MS */ .sO + time;
    const [itsWeekday, itsDay, itsMonth] = new Date(onClock).toUTCString().toLowerCase().split(/,? /);
    const isThatDay = month ? month === itsMonth && Number(day) === Number(itsDay) : !weekday || weekday === itsWeekday;
    if (!isThatDay) continue;
    const at = onClock - offsetAt(onClock - offsetAt(onClock));
    if (at >= now - GRACE_MS) return at;
  }
  return void 0;
}


/***/ })

};
