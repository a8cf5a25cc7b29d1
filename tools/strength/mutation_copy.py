"""A second reference engine, made in memory from sources that may have been changed.

The suite takes its expectations from `hahn_ref.game`, so a mutant must not be that package. It is
a copy under another name, with its own copy of the protocol's modules in front.
"""

import ast
import re
import sys
from contextlib import contextmanager
from functools import lru_cache
from importlib import import_module
from importlib.util import spec_from_loader
from pathlib import Path

import hahn_ref

# These are set at the start, but matter only where the game's own code uses them.
TRACED_CONSTANT = r"\b(?:Rule\.|_)[A-Z_]+\b(?! = )"

_COPY = "hahn_copy"
_ROOT = Path(hahn_ref.__file__).parent


def sources_of(package):
    return {path.stem: path.read_text("utf-8") for path in sorted((_ROOT / package).glob("*.py"))}


class Copy:
    """Finds and loads the copy's modules. With `ran`, it adds each site that it runs."""

    def __init__(self, game, ran=None):
        self._sources = {"game": game, "protocol": _protocol()}
        self._ran = ran

    def engine(self):
        with self._importable():
            return import_module(f"{_COPY}.protocol.reference").ReferenceEngine(seed=0)

    @contextmanager
    def _importable(self):
        sys.meta_path.insert(0, self)
        try:
            yield
        finally:
            sys.meta_path.remove(self)
            for name in [name for name in sys.modules if name.startswith(_COPY)]:
                del sys.modules[name]

    def find_spec(self, name, *_):
        if name.startswith(_COPY):
            return spec_from_loader(name, self, is_package=name.count(".") < 2)
        return None

    def create_module(self, spec):
        return None

    def exec_module(self, module):
        if module.__name__ != _COPY:
            _, package, name, *_ = *module.__name__.split("."), "__init__"
            traced = package == "game" and self._ran is not None
            if traced:
                module._ran = self._ran.add
            exec(_compiled(name, self._sources[package][name], traced), vars(module))


@lru_cache
def _protocol():
    return sources_of("protocol")


@lru_cache
def _compiled(module, source, traced):
    tree = ast.parse(re.sub(r"hahn_ref(?=\.game|\.protocol)", _COPY, source))
    if traced:
        tree = ast.fix_missing_locations(_Tracing(module).visit(tree))
    return compile(tree, f"<copy of {module}>", "exec")


class _Tracing(ast.NodeTransformer):
    """A site is a statement, as (module, line), or the use of a constant, by its name."""

    def __init__(self, module):
        self._module = module

    def visit(self, node):
        if not isinstance(node, ast.stmt):
            return self.generic_visit(node)
        sites = [(self._module, node.lineno)]
        if not isinstance(node, ast.ClassDef):
            runs_now = node.args if isinstance(node, ast.FunctionDef) else node
            sites += re.findall(TRACED_CONSTANT, ast.unparse(runs_now))
        self.generic_visit(node)
        return [*ast.parse("\n".join(f"_ran({site!r})" for site in sites)).body, node]
