// node compile.mjs LEVEL FOLDER...: bytecode beside each source, made by the Python that will run it.

import { loadPyodide } from "pyodide";

const [level, ...folders] = process.argv.slice(2);
const pyodide = await loadPyodide();
for (const [number, folder] of folders.entries()) pyodide.mountNodeFS(`/sources/${number}`, folder);
const compiled = pyodide.runPython(`
import compileall, pathlib, py_compile
unchecked = py_compile.PycInvalidationMode.UNCHECKED_HASH
all(
    compileall.compile_dir(
        folder, quiet=1, legacy=True, optimize=${level}, stripdir=folder, invalidation_mode=unchecked
    )
    for folder in pathlib.Path("/sources").iterdir()
)`);
process.exitCode = compiled ? 0 : 1;
