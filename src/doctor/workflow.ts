import { type Document, isMap, isNode, isScalar, isSeq, LineCounter, parseDocument, visit } from 'yaml';
import { TICKET_INPUTS } from '../options/inputs.js';

export const FOLDER = '.github/workflows/';

interface Source {
  name: string;
  text: string;
  /** What each alias stands for. */
  targets: Map<unknown, unknown>;
  lines: LineCounter;
}

/** A value in a workflow file, which knows where it stands. A value of the wrong shape reads as empty. */
export class Part {
  constructor(
    readonly source: Source,
    private readonly node: unknown,
    readonly key = '',
    private readonly offset = 0,
  ) {}

  get file(): string {
    return FOLDER + this.source.name;
  }

  get line(): number {
    return this.source.lines.linePos(this.offset).line;
  }

  /** A scalar as the runner hands it to an action. */
  get text(): string {
    return isScalar<string | number | boolean | null>(this.node) ? String(this.node.value ?? '') : '';
  }

  /** A mapping's values, or a sequence's items. */
  get children(): Part[] {
    const { source, offset } = this;
    const child = (node: unknown, key: string, start: unknown): Part =>
      new Part(source, source.targets.get(node) ?? node, key, (isNode(start) && start.range?.[0]) || offset);
    if (isMap(this.node)) return this.node.items.map(({ key, value }) => child(value, String(key), key));
    return isSeq(this.node) ? this.node.items.map((item) => child(item, '', item)) : [];
  }

  /** What `on`, `types` and `needs` list, each of which may be one name, a sequence or a mapping. */
  get names(): string[] {
    return this.text ? [this.text] : this.children.map(({ key, text }) => key || text);
  }

  get(...path: string[]): Part | undefined {
    return path.reduce<Part | undefined>(
      (part, name) => part?.children.find(({ key }) => key.toLowerCase() === name.toLowerCase()),
      this,
    );
  }

  /** The line of a long scalar on which these words stand. */
  placeOf(words: string): Part {
    const [start, end] = (isNode(this.node) && this.node.range) || [0, 0];
    const index = this.source.text.slice(start, end).indexOf(words);
    return index < 0 ? this : new Part(this.source, this.node, this.key, start + index);
  }
}

export class Workflow extends Part {
  readonly isYaml: boolean;

  constructor(
    readonly name: string,
    readonly content: string,
  ) {
    const lines = new LineCounter();
    const document = parseDocument(content, { lineCounter: lines, prettyErrors: false });
    super({ name, text: content, targets: targetsIn(document), lines }, document.contents);
    this.isYaml = document.errors.length === 0;
  }

  get triggers(): string[] {
    return this.get('on')?.names ?? [];
  }

  get startsOnLabel(): boolean {
    const types = this.get('on', 'issues', 'types')?.names;
    return this.triggers.includes('issues') && (types?.includes('labeled') ?? true);
  }

  /** The input through which a dispatch gives it the ticket. */
  get ticketInput(): string | undefined {
    const declared = this.inputsOf('workflow_dispatch').map(({ key }) => key);
    return TICKET_INPUTS.find((name) => declared.includes(name));
  }

  inputsOf(trigger: 'workflow_dispatch' | 'workflow_call'): Part[] {
    return this.get('on', trigger, 'inputs')?.children ?? [];
  }
}

/** The library would search the whole document again for each alias. */
function targetsIn(document: Document): Source['targets'] {
  const anchors = new Map<string, unknown>();
  const targets: Source['targets'] = new Map();
  visit(document, {
    Alias: (_, alias) => void targets.set(alias, anchors.get(alias.source)),
    Value: (_, node) => void (node.anchor && anchors.set(node.anchor, node)),
  });
  return targets;
}

export function workflowsOf(texts: Record<string, string>): Workflow[] {
  return Object.entries(texts).map(([name, text]) => new Workflow(name, text));
}
