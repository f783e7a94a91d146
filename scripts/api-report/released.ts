/** Compares two reports by name. A signature may widen, which only a reader can judge. */

const DECLARATION = /^(?:function|class|interface|type|const) (\w+)/;
const MEMBER = /^ {4}(?:(?:readonly|static|get|protected) )*(\w+)/;

/** What the `released` report names that `current` does not. */
export function missingFrom(current: string, released: string): string[] {
  const kept = new Set(namesIn(current));
  return [...new Set(namesIn(released))].filter((name) => !kept.has(name));
}

/** Each export and member, browser module, flag, JSON field and code, with what it belongs to. */
function* namesIn(report: string): Generator<string> {
  let [section, owner] = ['', ''];
  let isAlias = false;
  for (const line of report.split('\n')) {
    if (line.startsWith('## ')) section = line.slice('## '.length);
    else if (section === '' || section.startsWith('Types that') || /^(#|```|$)/.test(line))
      continue;
    else if (section.startsWith('gridwright')) {
      const [declared, member] = [DECLARATION.exec(line)?.[1], MEMBER.exec(line)?.[1]];
      owner = declared ?? owner;
      // The members of an alias may move into the type that it names.
      isAlias = declared === undefined ? isAlias : line.startsWith('type ');
      if (declared ?? (isAlias ? undefined : member)) yield `${section}: ${owner} ${member ?? ''}`;
    } else if (line.startsWith('dist/')) {
      const [module, ...names] = line.split(' ');
      yield* names.map((name) => `${module} ${name}`);
    } else if (section === 'Commands and flags' || section === 'JSON fields') {
      if (line.startsWith(' ')) yield `${owner}${line}`;
      else yield (owner = line.replace(/ \[options\].*/, ''));
    } else yield line;
  }
}
