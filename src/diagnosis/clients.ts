/** How tools say that a request failed, for whatever reason, and what they print from there to their end. */
import { anyOf } from './any-of.js';
import type { Program } from './program.js';

/** Tools that share a package source share a name, and so a cause. */
function client(name: string, lastWords: RegExp, aftermath?: RegExp, more?: Partial<Program>): Program {
  return { name, asks: 'packages', lastWords, aftermath, ...more };
}

/** A Rust program's chain of causes. Progress, such as `Compiling` or `Finished`, is indented too. */
const CAUSES = /^(?: *|error: |info: )[Cc]aused by:|^Stack backtrace:|^ +(?![A-Z][a-z]+(?:ed|ing) )\S/;
const REGISTRY = /\bregistry[ =]/;
const EMPTY_ARCHIVE = /^gzip: stdin: unexpected end|^tar: (?:Child returned|Error is not recoverable)/;

export const CLIENTS: Program[] = [
  client(
    'npm',
    anyOf(
      /^npm (?:error|ERR!) (?:code E(?:\d{3}$|CONN|TIMEDOUT|NOTFOUND|AI_AGAIN|RR_SOCKET|SOCKET)|\d{3} .* - GET |(?:network |FetchError: )?request to )/,
      /^\s*ERR_PNPM_(?:META_FETCH_FAIL|FETCH_\d+)\s/,
      /^error (?:Error: |An unexpected error occurred: ")?https?:/,
      /^➤ YN00(?:01: │ (?:Request|HTTP)Error|35: │ \S)|^error: (?:GET https?:|\w+ downloading (?:package|tarball))/,
    ),
    anyOf(
      /^npm (?:error|ERR!|notice|warn)(?! code )|^This error happened while installing|^No authorization header/,
      /^info |^Progress: |^➤ YN00(?:35|00: (?:└|\W*Failed))|^error: \S+ failed to resolve$/,
    ),
    { address: REGISTRY },
  ),
  client(
    'npm',
    /^error (?:Error|An unexpected error occurred): |^ResponseError: Request failed "/,
    /^info |^ +responseCode: /,
    {
      signature: /^yarn (?:install|add) v1\./,
      address: REGISTRY,
    },
  ),
  client(
    'pip',
    anyOf(
      /^\s*WARNING: Retrying \(Retry\(total=0,|^\s*ERROR: HTTP error \d+ while getting/,
      /^ERROR: Could not install packages due to an OSError: HTTPS?ConnectionPool/,
      /^pip\._vendor\.urllib3\.exceptions\.ReadTimeoutError|^[ |]*All attempts to connect to \S+ failed/,
    ),
    anyOf(
      /^\[notice\]|^ERROR: (?:Could not find a version .*\(from versions: none\)|No matching distribution|Could not install requirement .* because of HTTP error)/,
      /^[ |]*(?:$|Probable Causes:|- (?:the|your) |You can also run your poetry)/,
    ),
    { address: /^Looking in indexes: / },
  ),
  client('pip', /^(?:error:| +×) (?:Failed to (?:fetch:|download) `|Request failed after )/, CAUSES),
  client('cargo', /^error: (?:failed to (?:get `|download (?:from )?`)|unable to get packages)/, CAUSES),
  client('rustup', /^error: (?:could not download file from|component download failed for) /, CAUSES),
  client(
    'maven',
    /^\[(?:ERROR|FATAL)\] .*Could not transfer (?:artifact|metadata) /,
    /^\[ERROR\] +(?:mvn <|-> \[Help)/,
  ),
  client(
    'gradle',
    /^ *> Could not (?:GET|HEAD|get resource) 'http/,
    anyOf(
      /^ +> |^\* (?:Try:|Get more help)|^(?:> )?(?:Run with --|Get more help|There (?:is|are) \d+ more fail)/,
      /^Deprecated Gradle features|^You can use '--warning-mode|^\d+ actionable tasks?: |^Configuration cache /,
    ),
    { signature: /^BUILD FAILED/ },
  ),
  client('gradle', /^Exception in thread "main" java\.(?:net|io)\./, /^Caused by: java\./, {
    signature: /^\s+at org\.gradle\.wrapper\.Download\./,
    address: /^Downloading http/,
  }),
  client(
    'go',
    // A request to a module's own host does not count: the ticket may have mistyped the module.
    /^(?:go|\S+\.go:\d+:\d+|\t\S+): .*(?:\/@v\/|\/@latest|verifying (?:module|go\.mod))/,
    /^\tserver response: |^go: (?:downloading|error loading module requirements)|^FAIL(?:\t\S+ \[setup failed\])?$|^(?:ok|\?) +\t|\tcoverage: |^make\S*: (?:\*\*\* \[|Target )/,
  ),
  client(
    'gem',
    anyOf(
      /^ERROR: +(?:Could not find a valid gem|While executing gem \.+ \(Gem::RemoteFetcher)/,
      /^(?:Gem::RemoteFetcher::\w+|Bundler::HTTPError): |^Could not (?:fetch specs from|reach host) /,
    ),
    anyOf(
      /\(https?:[^\s(]+\)>?$|^[<(]\w|^\s+\/\S+\.rb:\d/,
      /^An error occurred while installing |^Make sure that `gem |^In Gemfile:|^ +[\w-]+(?:$| was resolved to )/,
    ),
  ),
  client(
    'composer',
    /^ {2}(?:curl error \d+ while downloading |The "https?:)/,
    /^ {2}\S|^(?:install|update|require|create-project) \[-/,
    { signature: /^In \w+\.php line \d+:|\[Composer\\Downloader\\TransportException\]/ },
  ),
  client(
    'nuget',
    /: error (?:NU1301)?: (?:Unable to load the service index|Failed to (?:retrieve information|download package))/,
    /: error (?:NU1301)?: (?: |Response status)|^ +Failed to restore |^ +\d+ (?:Warning|Error)\(s\)|^Time Elapsed /,
  ),
  client(
    'apt',
    /^[EW]: Failed to fetch /,
    anyOf(
      /^[EW]: (?:Unable to fetch some archives|Some index files failed|Unable to locate package)/,
      /^(?:Reading (?:package lists|state information)|Building dependency tree)/,
    ),
  ),
  client(
    'apk',
    /^(?:ERROR|WARNING): .*: temporary error \(try again later\)$/,
    /^WARNING: Ignoring |^ERROR: unable to select packages|\(no such package\):$|^ +required by: |^\d+ (?:errors?;|unavailable,) /,
  ),
  client(
    'git',
    /^fatal: unable to access '|^error: RPC failed; |^ssh: (?:connect to host (?!.*refused)|Could not resolve hostname .*Temporary)/,
    /^and the repository exists|^(?:fatal|error|fetch-pack): (?:early EOF|expected |[Tt]he remote end hung up|unexpected disconnect|(?:fetch-pack: invalid )?index-pack|\d+ bytes of body|Could not read from remote)/,
  ),
  client('curl', /^curl: \(\d+\) /, EMPTY_ARCHIVE, { address: /\bcurl\b/ }),
  client(
    'wget',
    /^--\d{4}-[\d :-]+-- |^https?:\S+:$|^wget: (?!can't connect to remote host:)/,
    anyOf(
      /^(?:Resolving|Connecting to|Reusing existing connection to) \S+(?: \(|\.{3} |:\d)/,
      /^HTTP request sent, awaiting response\.{3} (?!2)|^\d{4}-[\d :-]+ ERROR \d+: |^Giving up\.$/,
      EMPTY_ARCHIVE,
    ),
    { address: /\bwget\b/ },
  ),
  client(
    'docker',
    anyOf(
      /^(?:docker: |ERROR: (?:failed to build: )?)?Error response from daemon: (?:toomanyrequests|received unexpected HTTP|(?:Get|Head) "?http)/,
      /^(?:buildx (?:bake )?failed with: )?ERROR: .*(?:status from (?:HEAD|GET) request|failed to do request|toomanyrequests)/,
      /^(?:toomanyrequests|error pulling image configuration): /,
    ),
    /^Run 'docker run --help'/,
  ),
];
