import { type Document, isAlias, isMap, isNode, isScalar, isSeq, LineCounter, parseDocument } from 'yaml';
import { TICKET_INPUTS } from '../options/inputs.js';
import type { Place } from './finding.js';

export const FOLDER = '.github/workflows/';

interface Source {
  name: string;
  text: string;
  document: Document;
  lines: LineCounter;
}

/** A value in a workflow file, which knows where it stands. A value of the wrong shape reads as empty. */
export class Part implements Place {
  private readonly node: unknown;

  constructor(
    protected readonly source: Source,
    node: unknown,
    readonly key = '',
    private readonly offset = 0,
  ) {
    this.node = isAlias(node) ? node.resolve(source.document) : node;
  }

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
    const child = (node: unknown, key: string, start: unknown): Part =>
      new Part(this.source, node, key, (isNode(start) ? start.range?.[0] : undefined) ?? this.offset);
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
  placeOf(words: string): Place {
    const [start, end] = (isNode(this.node) && this.node.range) || [0, 0];
    const index = this.source.text.slice(start, end).indexOf(words);
    return index < 0 ? this : { file: this.file, line: this.source.lines.linePos(start + index).line };
  }
}

export class Workflow extends Part {
  constructor(
    readonly name: string,
    readonly content: string,
  ) {
    const lines = new LineCounter();
    const document = parseDocument(content, { lineCounter: lines, prettyErrors: false });
    super({ name, text: content, document, lines }, document.contents);
  }

  get syntaxError(): (Place & { message: string }) | undefined {
    const [error] = this.source.document.errors;
    return (
      error && { file: this.file, line: this.source.lines.linePos(error.pos[0]).line, message: error.message }
    );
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

export function workflowsOf(texts: Record<string, string>): Workflow[] {
  return Object.entries(texts).map(([name, text]) => new Workflow(name, text));
}
