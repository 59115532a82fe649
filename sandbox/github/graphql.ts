import { readFileSync } from 'node:fs';
import {
  buildClientSchema,
  type DocumentNode,
  executeSync,
  getNamedType,
  GraphQLInt,
  type GraphQLNamedType,
  type GraphQLObjectType,
  type IntrospectionQuery,
  Kind,
  OperationTypeNode,
  parse,
  responsePathAsArray,
  type SelectionSetNode,
  validate,
} from 'graphql';
import { Rejection } from './model.js';

// The package exports only a module that also parses the schema's source text, which takes far longer.
const SCHEMA_FILE = new URL('../../node_modules/@octokit/graphql-schema/schema.json', import.meta.url);

/** GitHub's published schema. Every query is checked against it and executed on it. */
const schema = buildClientSchema(JSON.parse(readFileSync(SCHEMA_FILE, 'utf8')) as IntrospectionQuery, {
  assumeValid: true,
});

// GitHub sends the ids of runs and jobs as an Int, though they have outgrown its 32 bits.
GraphQLInt.serialize = Number;

const MOST_NODES = 500_000;

export interface Operation {
  document: DocumentNode;
  mutation: boolean;
  /** Its fields at the top: for a mutation, how many changes it asks for. */
  fields: number;
  points: number;
  /** The most nodes that it could return. */
  nodes: number;
  /** Why GitHub would not run it. */
  problems: string[];
}

const documents = new Map<string, DocumentNode>();
const analyses = new Map<string, Omit<Operation, 'document'>>();

function remembered<T>(memory: Map<string, T>, key: string, make: () => T): T {
  if (memory.size > 2000) memory.clear();
  if (!memory.has(key)) memory.set(key, make());
  return memory.get(key)!;
}

export function prepare(text: string): Operation {
  const document = remembered(documents, text, () => parse(text, { noLocation: true }));
  // Validation is slow, and does not depend on what the string literals say.
  const shape = text.replace(/"(?:[^"\\]|\\.)*"/g, '""');
  return { document, ...remembered(analyses, shape, () => analyse(document)) };
}

/** A query costs the connections that it may have to fetch, over 100. Each connection needs a size from 1 to 100. */
function analyse(document: DocumentNode): Omit<Operation, 'document'> {
  const problems = validate(schema, document).map(({ message }) => message);
  const fragments = document.definitions.filter((node) => node.kind === Kind.FRAGMENT_DEFINITION);
  const operation = document.definitions.find((node) => node.kind === Kind.OPERATION_DEFINITION)!;
  let [fetches, nodes] = [0, 0];

  const walk = ({ selections }: SelectionSetNode, type: GraphQLNamedType, times: number): void => {
    for (const selection of selections) {
      if (selection.kind !== Kind.FIELD) {
        const fragment =
          selection.kind === Kind.INLINE_FRAGMENT
            ? selection
            : fragments.find(({ name }) => name.value === selection.name.value)!;
        walk(fragment.selectionSet, schema.getType(fragment.typeCondition?.name.value ?? type.name)!, times);
      } else if (selection.selectionSet) {
        const inner = getNamedType((type as GraphQLObjectType).getFields()[selection.name.value]!.type);
        let size = 1;
        if (inner.name.endsWith('Connection')) {
          const given = selection.arguments?.find(
            ({ name }) => name.value === 'first' || name.value === 'last',
          )?.value;
          size = given?.kind === Kind.INT ? Number(given.value) : 0;
          if (size < 1 || size > 100)
            problems.push(`${selection.name.value} needs a first or last value from 1 to 100.`);
          fetches += times;
          nodes += times * size;
        }
        walk(selection.selectionSet, inner, times * size);
      }
    }
  };
  if (problems.length === 0) walk(operation.selectionSet, schema.getRootType(operation.operation)!, 1);
  if (nodes > MOST_NODES)
    problems.push(`This query requests up to ${nodes} possible nodes, which exceeds the limit.`);
  const mutation = operation.operation === OperationTypeNode.MUTATION;
  const fields = operation.selectionSet.selections.length;
  return { mutation, fields, points: Math.max(1, Math.round(fetches / 100)), nodes, problems };
}

/** Picks the fields that time out: by a path such as `repository.t12.timelineItems`, or by what is asked of what. */
export type Breaks = (path: string, asked: { type: string; field: string; number?: unknown }) => boolean;

/** The issues and pull requests, or the repositories, of which a query read a connection: the size of its batch. */
export class Batch {
  private readonly threads = new Set<unknown>();
  private readonly repositories = new Set<unknown>();

  add(type: string, id: unknown): void {
    if (type === 'Issue' || type === 'PullRequest') this.threads.add(id);
    if (type === 'Repository') this.repositories.add(id);
  }

  get size(): number {
    return Math.max(this.threads.size, this.repositories.size);
  }
}

export function run(
  { document }: Operation,
  variables: Record<string, unknown>,
  root: object,
  breaks?: Breaks,
  batch?: Batch,
): object {
  const { data, errors } = executeSync({
    schema,
    document,
    rootValue: root,
    variableValues: variables,
    fieldResolver: (
      source: Record<string, unknown>,
      args,
      _context,
      { fieldName, parentType, path, returnType },
    ) => {
      if (batch && getNamedType(returnType).name.endsWith('Connection'))
        batch.add(parentType.name, source.id);
      const asked = { type: parentType.name, field: fieldName, number: source.number };
      if (breaks?.(responsePathAsArray(path).join('.'), asked)) {
        throw new Rejection(502, 'RESOURCE_LIMITS_EXCEEDED', 'Resource limits for this query exceeded.');
      }
      const field = source[fieldName];
      if (field === undefined) throw new Error(`The sandbox does not model ${parentType.name}.${fieldName}.`);
      return typeof field === 'function' ? (field as (args: unknown) => unknown)(args) : field;
    },
  });
  if (!errors) return { data };
  return {
    data,
    errors: errors.map((error) => {
      // Anything but a rejection is a fault in the query or in the sandbox, and must not pass for GitHub's doing.
      if (!(error.originalError instanceof Rejection)) throw error;
      return { type: error.originalError.type, path: error.path, message: error.message };
    }),
  };
}
