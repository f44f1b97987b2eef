"""Adds to Pyodide's library the bytecode of the modules that every start imports, so that no start compiles them.

.ci/site runs it in Pyodide, with the site's Python files in the folder /site.
"""

import sys

sys.dont_write_bytecode = True
sys.path.insert(0, "/site")
__import__("python_browser").prepare()
paths = sorted({getattr(module, "__file__", None) or "" for module in list(sys.modules.values())})

import importlib.util  # noqa: E402
import marshal  # noqa: E402
import zipfile  # noqa: E402

# After the version: that the source is known by its hash, which is not to be checked, and room for that hash.
HEADER = importlib.util.MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)

with zipfile.ZipFile("/site/python_stdlib.zip", "a") as library:
    for path in paths:
        name = path.partition(".zip/")[2]
        if name:
            code = compile(library.read(name), path, "exec", dont_inherit=True)
            library.writestr(zipfile.ZipInfo(name + "c"), HEADER + marshal.dumps(code))
