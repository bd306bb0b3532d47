import { filePer, withImports, type Adapter } from '../adapter';
import { NO_WRITE_TIME_LIMIT } from '../harness/gaps';

const FAILURE = 'Box<dyn std::error::Error>';
const modules = (items: unknown[]) => items.map((_, index) => `mod case${index};`).join('\n');

const ITEM =
  /^(?:\/\/.*\n)*(?:static [^]*?\n[}\]]\)?;|(?:pub )?(?:async )?fn (?:.*\{\}|[^]*?\n\}))(?:\n+|$)/gm;

/** A snippet's functions and statics stand at the top level, and the rest in a function. */
export function embedded(code: string): string {
  const items = code.match(ITEM) ?? [];
  return `${items.map((item) => `#[allow(dead_code, reason = "the application calls it")]\n${item}\n`).join('')}
#[allow(unused_variables, unused_assignments, reason = "the application goes on to use them")]
pub async fn run(client: mongodb::Client, db: mongodb::Database) -> Result<(), ${FAILURE}> {
${code.replace(ITEM, '')}
Ok(())
}`;
}

export default {
  encode: (snippets) => ({
    ...filePer(snippets, (snippet, index) => [
      `src/case${index}.rs`,
      withImports(
        snippet,
        `pub fn value() -> Result<mongodb::bson::Bson, ${FAILURE}> {\nlet value =\n${snippet.code}\n;\nOk(value.into())\n}`,
      ),
    ]),
    'src/main.rs': `use mongodb::bson::{doc, to_vec, Bson, RawDocumentBuf};
${modules(snippets)}

fn encode(value: Bson, is_document: bool) -> Result<String, ${FAILURE}> {
    let document = match value {
        Bson::Document(document) if is_document => document,
        other => doc! { "v": other },
    };
    // The driver converts a filter directly, and a document to insert through serde.
    let bytes = RawDocumentBuf::from_document(&document)?.into_bytes();
    if bytes != to_vec(&document)? {
        return Err("the driver's two encoders disagree".into());
    }
    Ok(bytes.iter().map(|byte| format!("{byte:02x}")).collect())
}

fn print(value: Result<Bson, ${FAILURE}>, is_document: bool) {
    match value.and_then(|value| encode(value, is_document)) {
        Ok(hex) => println!("{hex}"),
        Err(error) => println!("{error:?}"),
    }
}

fn main() {
${snippets.map(({ shape }, index) => `    print(case${index}::value(), ${shape === 'document'});`).join('\n')}
}
`,
  }),

  bundle: (programs) => ({
    ...filePer(programs, (program, index) => [
      `src/case${index}.rs`,
      program.replace(/^(async )?fn main/m, 'pub $&'),
    ]),
    'src/main.rs': `${modules(programs)}

fn main() {
    let programs: &[fn() -> Result<(), ${FAILURE}>] = &[${programs.map((_, index) => `case${index}::main`)}];
    for line in std::io::stdin().lines() {
        match programs[line.unwrap().parse::<usize>().unwrap()]() {
            Ok(()) => println!("#done"),
            Err(error) => {
                eprintln!("{error:?}");
                println!("#failed");
            }
        }
    }
}
`,
  }),

  embed: (snippets) => ({
    ...filePer(snippets, (snippet, index) => [
      `src/case${index}.rs`,
      withImports(snippet, embedded(snippet.code)),
    ]),
    'src/main.rs': `${modules(snippets)}

fn main() {
${snippets.map((_, index) => `    let _ = case${index}::run;`).join('\n')}
}
`,
  }),

  refusals: [
    {
      cases: /"\$dbPointer"/,
      code: 'unsupported-type',
      reason: 'the bson crate has no constructor for a DBPointer',
    },
    { cases: /\bw"?: ?0/, code: 'unsupported-option', reason: 'the driver sends no unacknowledged writes' },
    NO_WRITE_TIME_LIMIT,
    {
      cases: /watch\(.*comment/,
      code: 'unsupported-option',
      reason: "the driver puts a change stream's comment where the server rejects it",
    },
    {
      cases: /^script\/read preference/,
      code: 'lossy-output',
      reason: 'the driver sends tag sets as tagSets, not tags',
    },
  ],
} satisfies Adapter;
