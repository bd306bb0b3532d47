// The imports and the classes that the statements of one query need.
import type { ClassMember, Statement } from '../syntax/tree';
import type { SourceFile } from './file';
import { copyOf, covers, inside, is, placesIn, rootName } from './places';
import type { Node, NodeOf, Place } from './places';

const WORD = /[\w$]+/g;

/** The names in the nodes, and in the texts of their types. */
function wordsIn(nodes: readonly Node[]): string[] {
  return nodes.flatMap((node) =>
    placesIn({ node }).flatMap(({ node: part }) => {
      const {
        name,
        annotation,
        types = [],
        members = [],
        head,
      } = part as {
        name?: unknown;
        annotation?: string;
        types?: string[];
        members?: ClassMember[];
        head?: { bases: string[] };
      };
      const texts = [
        part.kind === 'name' ? name : '',
        annotation,
        ...types,
        ...(head?.bases ?? []),
        ...members.map((each) => each.annotation),
      ];
      return texts.join(' ').match(WORD) ?? [];
    }),
  );
}

/** What maps a class to documents stays. Its queries go, since each is read on its own. */
function withoutQueries(place: Place<NodeOf<'class'>>, { outline }: SourceFile): NodeOf<'class'> {
  const holdsQuery = (member: ClassMember): boolean => outline.calls.some(({ node }) => covers(member, node));
  const members = place.node.members.filter(
    (member) => member.value?.kind !== 'class' && !holdsQuery(member),
  );
  return copyOf({ ...place, node: { ...place.node, members } });
}

/** A file's imports, and each `require` of a module that we know. */
function importsFor(words: ReadonlySet<string>, file: SourceFile): Statement[] {
  const { root } = file.outline;
  // In Java a class that is only imported still shows which library the file uses.
  const needs = (name?: string): boolean =>
    !name || words.has(name) || (Boolean(file.language.types) && /[a-z]/.test(name));
  const isImport = (place: Place): boolean => {
    if (is(place, 'import')) return needs(place.node.name?.name);
    if (!is(place, 'declaration') || !place.node.value || rootName(place.node.value) !== 'require')
      return false;
    return wordsIn([place.node.pattern]).some((word) => words.has(word));
  };
  return root.node.body.statements
    .map((node) => inside(root, 'body', node))
    .filter(isImport)
    .map(copyOf);
}

export function declarationsFor(statements: readonly Statement[], file: SourceFile): Statement[] {
  const words = new Set(wordsIn(statements));
  const classes: ClassMember[] = [];
  for (const name of file.rules.declare ? words : []) {
    const place = file.bindings.classNamed(name);
    if (!place?.node.head) continue;
    const value = withoutQueries(place, file);
    classes.push({ name, value, isStatic: true, start: value.start, end: value.end });
    for (const word of wordsIn([value])) words.add(word);
  }
  return [...importsFor(words, file), ...(classes.length ? file.rules.declare!(classes.reverse()) : [])];
}
