// A lint rule. Those that are published pass over imports of types, which tie a reader in knots just as well.
import { existsSync, readFileSync } from 'node:fs';
import { dirname, relative, resolve } from 'node:path';
import ts from 'typescript';

const importsByFile = new Map();

function importsOf(file) {
  if (!importsByFile.has(file)) {
    const names = ts.preProcessFile(readFileSync(file, 'utf8')).importedFiles.map(({ fileName }) => fileName);
    const local = names.filter((name) => name.startsWith('.'));
    importsByFile.set(
      file,
      local.map((name) => resolve(dirname(file), name.replace(/\.js$/, '.ts'))).filter(existsSync),
    );
  }
  return importsByFile.get(file);
}

function wayBack(file, start, seen) {
  for (const next of importsOf(file)) {
    if (next === start) return [file, start];
    if (seen.has(next)) continue;
    const rest = wayBack(next, start, seen.add(next));
    if (rest) return [file, ...rest];
  }
}

export default {
  create: ({ filename, cwd, report }) => ({
    Program(node) {
      const circle = wayBack(filename, filename, new Set());
      if (circle)
        report({
          node,
          message: `A circle of imports: ${circle.map((file) => relative(cwd, file)).join(' > ')}`,
        });
    },
  }),
};
