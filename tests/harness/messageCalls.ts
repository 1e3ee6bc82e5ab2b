/** Arguments for every message, made from its parameters' types as the compiler sees them. */
import { readdirSync } from 'node:fs';
import { resolve } from 'node:path';
import fc from 'fast-check';
import { API, TypeFlags } from 'typescript/sync';

/** From the number and the text to use, to any value of the type. Only with 0 may a list be empty. */
function valuesOf(checker, type) {
  const inner = (part) => valuesOf(checker, part);
  if (type.isLiteralType()) return () => fc.constant(type.value);
  if (type.flags & TypeFlags.Null) return () => fc.constant(null);
  if (type.flags & TypeFlags.Undefined) return () => fc.constant(undefined);
  if (type.flags & TypeFlags.Number) return ({ number }) => fc.constant(number);
  if (type.flags & TypeFlags.String) return ({ text }) => fc.constant(text);
  if (type.isUnionType()) {
    const members = type.getTypes().map(inner);
    return (filler) => fc.oneof(...members.map((member) => member(filler)));
  }
  const itemType = type.getNumberIndexType();
  // A list of names may be one for each of the six paints.
  if (itemType?.flags & TypeFlags.String) return ({ text }) => fc.constant(Array(6).fill(text));
  if (itemType) {
    const item = inner(itemType);
    return (filler) =>
      fc.array(item(filler), { minLength: Math.min(filler.number, 1), maxLength: 3 });
  }
  const fields = type.getProperties().map((it) => [it.name, inner(checker.getTypeOfSymbol(it))]);
  return (filler) =>
    fc.record(Object.fromEntries(fields.map(([name, field]) => [name, field(filler)])));
}

function* callsIn(checker, part, type, path) {
  if (typeof part === 'function') {
    const parameters = type
      .getCallSignatures()[0]
      .getParameters()
      .map((parameter) => valuesOf(checker, checker.getTypeOfSymbol(parameter)));
    yield [path.join('.'), (filler) => fc.tuple(...parameters.map((each) => each(filler)))];
  } else if (typeof part === 'object') {
    for (const [key, value] of Object.entries(part)) {
      if (typeof value === 'string') continue;
      const property = type.getProperty(key);
      const valueType = property ? checker.getTypeOfSymbol(property) : type.getNumberIndexType();
      yield* callsIn(checker, value, valueType, [...path, key]);
    }
  }
}

/** By the path of each message that is a function. Each part is an export of an English file. */
export function messageCalls(modules) {
  const api = new API({ cwd: process.cwd() });
  try {
    const files = readdirSync('src/messages/en').map((name) => resolve('src/messages/en', name));
    const { options } = api.parseConfigFile(resolve('src/core/tsconfig.json'));
    const { checker } = api.createProgram(files, options).getProject();
    const exports = files.map((file) => checker.getSymbolOfSourceFile(file).getExports());
    const calls = Object.entries(modules).flatMap(([name, messages]) => {
      const symbol = exports.find((each) => each.has(name)).get(name);
      return [...callsIn(checker, messages, checker.getTypeOfSymbol(symbol), [name])];
    });
    return new Map(calls);
  } finally {
    api.close();
  }
}
