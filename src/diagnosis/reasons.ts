/** Why a request failed. Programs pass on the words of a provider, of HTTP or of the system, so one list serves all. */
import { anyOf } from './any-of.js';

/** An HTTP status, and not a count or a duration that looks like one. */
function status(codes: string): RegExp {
  const name = String.raw`(?:status|code(?: is)?|error|got|success|HTTP(?:/[\d.]+)?| -)"?:?\s*|code E|FETCH_`;
  const phrase = String.raw`\)|:? +(?!ms\b|milliseconds|seconds|bytes|tokens)[a-z({<]`;
  return new RegExp(String.raw`(?:${name})(?:${codes})\b|(?:^|[ "(\]])(?:${codes})(?:${phrase})`);
}

function reason(name: string, ...words: RegExp[]): [string, RegExp] {
  return [name, new RegExp(anyOf(...words), 'im')];
}

export const REFUSED_WORKFLOW = /refusing to allow an? .* to create or update workflow/;

/** The first that matches counts: the request's own fault, then set-up, then an outage. `verdicts.ts` has the names. */
const REASONS = [
  reason(
    'own',
    /(?<!took |taking )too (?:long|large|big)|context[ _](?:window|length|limit)|token count .*exceeds|USD budget/,
    /max_output_tokens|output token max|content[ _]?(?:filter|policy|management)|usage polic|flagged|safeguards/,
    /(?:valid|unsupported|process) image|image (?:data|poisoning|exceeds|dimensions)/,
    /^\W*(?:\d+ (?:fail|pass)|FAIL\b(?!$|.*\[setup failed\]))/,
  ),
  reason('github:workflows', REFUSED_WORKFLOW),

  reason('github:pull-requests', /GitHub Actions is not permitted to create or approve pull requests/),
  reason('github:permission', /(?:open the pull request|pull request create failed): .*not accessible by/),
  reason('claude:actor', /Workflow initiated by non-human actor/),
  reason('codex:actor', /Actor '\S+\[bot\]' is not permitted/),
  reason('claude:app', /Claude Code is not installed on|Could not fetch an OIDC token/),
  reason(':trust', /\btrusted (?:directory|folder|workspace)/),
  reason(':certificate', /\bcertificate\b|SSLError|CONNECT tunnel/),
  reason(
    ':credit',
    status('402'),
    /credit balance|\b(?:insufficient|out of|requires more|no)[ _](?:\w+ )?(?:credit|balance|funds|quota)|credits (?:are|ran)/,
    /spend(?:ing)? (?:limit|cap)|billing(?:_| hard| account| to be| is )|payment required|add funds|\blimit: 0\b/,
    /quota exceeded\. |(?:extra usage|usage credits) (?:is |are )?required|to use \w+ with your .*plan/,
    /budget (?:has been |was )?exceeded|exceeded ?budget|no payment method/,
    // OpenAI says this of an empty account, and Google of a limit that ends.
    /(?<![^])(?![^]*(?:google|gemini|RESOURCE_EXHAUSTED))[^]*exceeded your current quota/,
  ),
  reason(
    ':model',
    status('404'),
    /\bmodels?(?:(?!\. ).){0,100}(?:not[ _](?:found|exist|available|supported)|no longer|deprecated|retired|decommiss|isn.t supported)/,
    /(?:unknown|invalid|a valid|\bno|access to(?: the)?|with the selected) model|model id\w* is invalid|Model ?NotFound|NotFoundError|(?:^|: |\])model: \S/,
  ),
  reason(
    ':key',
    status('401'),
    /\b(?:invalid|incorrect|missing|no|your)\b.{0,30}api[ _-]?key|api[ _-]?key\b.{0,90}(?:valid|expired|missing|required)/,
    /_API_KEY\b|not logged in|run \/login|oauth[ _](?:token|org)|auth token|login expired|token (?:could not be refreshed|has expired)/,
    /authenticat(?:e\b|ion[ _]?(?:error|failed|information))|set an auth method|unauthori[sz]ed|read server info/,
    /could not load .*credentials|security token .* (?:invalid|expired)/,
  ),
  reason(
    ':access',
    /(?:organi[sz]ation|account|project)\b.{0,60}(?:disabled|deactivated|suspended|not active|on hold|be verified)/,
    /(?:location|region|territory) (?:is )?not supported|not have (?:permission|access)|request not allowed|not (?:allowed|authori[sz]ed) to use/,
  ),

  reason(
    'github:limit',
    /API rate limit (?:already )?exceeded for|secondary rate limit|submitted too quickly|GitHub's rate limit/,
  ),
  reason(':overloaded', status('529'), /overloaded|at capacity|no capacity|high (?:demand|load)/),
  reason(
    ':limit',
    status('429'),
    /(?:rate|usage)[ _]?limit|rate-limited|(?:hit|reached) your .{0,30}limit|limit reached|out of extra usage/,
    /too ?many ?(?:requests|tokens)|quota ?(?:exceeded|error|limit|reached)|your current quota|exhausted your/,
    /resource.{1,10}exhausted|throttl|limiting req/,
  ),
  // A server that turns a request down is up. These two come late, since some limits have the status 400 or 403.
  reason(':access', status('403'), /\bforbidden\b|access denied|permission_(?:denied|error)/),
  reason('own', status('4(?!08)[0-2]\\d'), /\binvalid[ _](?:request|prompt|argument|value)|Bad ?Request/),
  reason(
    ':unavailable',
    status('408|50[0234]|52[0-4]'),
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
    /(?:to get|the server|decoding) response|no response from|response (?:was interrupted|stalled|could not be read)|no data arrived/,
  ),
  reason('own', /Claude execution failed|Claude did not return/),
];

/** A branch, a module or a package can be named for rate limits. */
const NAMES =
  /(?<=\] )\S+ -> \S+|\bbetween \S+ and \S+|\b(?:branch |refs\/heads\/)\S+|\/(?<=\.[a-z]+\/)[^\s'"]*/g;

const LOCAL_SERVER = anyOf(
  // Go also names the resolver, on port 53, and the runner's own end of a connection, before an arrow.
  /\blocalhost\b|::1\b|(?<![\w.])(?:(?:127|10|0)\.\d+|192\.168|172\.(?:1[6-9]|2\d|3[01]))\.\d+\.\d+\b(?!:53\b|:\d+->)/,
  /\w\.(?:local|test|invalid|docker\.internal)(?![\w.-])/,
  // A name with no dot is a service container's.
  /(?:resolve host:|ENOTFOUND|EAI_AGAIN|address(?= \W)) \W?[\w-]+(?![\w.-])|connect to [\w-]+ port/,
  /:\/\/[\w-]+(?::\d+)?(?![\w.:@-])/,
);

/** Whether the text names a server that the job itself may have started. */
export function isLocal(text: string): boolean {
  return LOCAL_SERVER.test(text);
}

export function reasonIn(text: string): string | undefined {
  const rest = text.replace(NAMES, '');
  return REASONS.find(([, words]) => words.test(rest))?.[0];
}
