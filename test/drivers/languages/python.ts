import { filePer, withImports, type Adapter } from '../adapter';
import { NO_WRITE_TIME_LIMIT } from '../harness/gaps';

/** A snippet that awaits stands in a coroutine. */
export const inCoroutine = (code: string): string =>
  `async def application():\n${code.replace(/^(?=.)/gm, '    ')}`;

export default {
  encode: (snippets) => ({
    ...filePer(snippets, (snippet, index) => [
      `case${index}.py`,
      withImports(snippet, `value = (\n${snippet.code}\n)`),
    ]),
    'main.py': `import runpy
import bson

for index, is_document in enumerate([${snippets.map(({ shape }) => Number(shape === 'document'))}]):
    try:
        # Nested, since PyMongo moves a top-level _id to the front.
        wrapped = bson.encode({"v": runpy.run_path(f"case{index}.py")["value"]})
        print((wrapped[7:-1] if is_document else wrapped).hex())
    except Exception as error:
        print(repr(error))
`,
  }),

  bundle: (programs) => ({
    ...filePer(programs, (program, index) => [`case${index}.py`, program]),
    'main.py': `import runpy, sys, traceback

for line in sys.stdin:
    try:
        runpy.run_path(f"case{int(line)}.py", run_name="__main__")
        print("#done", flush=True)
    except Exception:
        traceback.print_exc(limit=-1)
        print("#failed", flush=True)
`,
  }),

  embed: (snippets) => ({
    ...filePer(snippets, (snippet, index) => [`case${index}.py`, withImports(snippet, snippet.code)]),
    'main.py': `import ast, builtins, pathlib, warnings

warnings.simplefilter("error")
for path in pathlib.Path().glob("case*.py"):
    tree = ast.parse(path.read_text(encoding="utf-8"), path)
    imported = {}
    imports = [node for node in tree.body if isinstance(node, (ast.Import, ast.ImportFrom))]
    exec(compile(ast.Module(imports, []), path, "exec"), {}, imported)
    names = [node for node in ast.walk(tree) if isinstance(node, ast.Name)]
    used = {name.id for name in names if isinstance(name.ctx, ast.Load)}
    defined = {name.id for name in names if isinstance(name.ctx, ast.Store)}
    defined |= {node.arg for node in ast.walk(tree) if isinstance(node, ast.arg)}
    binders = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ExceptHandler)
    defined |= {node.name for node in ast.walk(tree) if isinstance(node, binders)}
    compile(tree, path, "exec", ast.PyCF_ALLOW_TOP_LEVEL_AWAIT)
    undefined = used - defined - {*imported, *dir(builtins), "client", "db"}
    assert not undefined, f"{path} does not import {undefined}"
    assert used >= imported.keys(), f"{path} does not use {imported.keys() - used}"
`,
  }),

  refusals: [
    {
      cases: /watch\(.*collation/,
      code: 'unsupported-option',
      reason: "PyMongo does not send a change stream's collation",
    },
    NO_WRITE_TIME_LIMIT,
    {
      cases: /"\$(symbol|undefined|dbPointer)"/,
      code: 'unsupported-type',
      reason: 'PyMongo cannot encode the deprecated types',
    },
  ],
} satisfies Adapter;
