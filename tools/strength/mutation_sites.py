"""The mutants of a module: mutmut's operators, and the deletion of a statement, which it lacks.

mutmut's own runner passes over constants, decorated classes and properties, where many of our
rules stand, so its operators are applied here to everything but imports, decorators, slots
and types.
"""

import re
from itertools import takewhile
from operator import eq
from typing import NamedTuple

import libcst as cst
from libcst import matchers as m
from libcst.metadata import MetadataWrapper, PositionProvider
from mutmut.mutation.mutators import mutation_operators

from tools.strength.mutation_copy import TRACED_CONSTANT

_STATEMENTS = (cst.SimpleStatementLine, cst.BaseCompoundStatement)
_NO_RULES = m.OneOf(
    m.Import(),
    m.ImportFrom(),
    m.Decorator(),
    m.Annotation(),
    m.AnnAssign(annotation=m.Annotation(m.Name("TypeAlias"))),
    m.Assign(value=m.Call(m.Name("TypeVar"))),
    m.Assign([m.AssignTarget(m.Name("__slots__"))]),
    m.Expr(m.SimpleString() | m.Ellipsis()),
)


class Mutant(NamedTuple):
    module: str
    place: str  # such as "match.Match.start"
    site: tuple | str  # what must run for the change to matter, as `mutation_copy` traces it
    change: str
    source: str


def mutants_of(module, source):
    wrapper = MetadataWrapper(cst.parse_module(source))
    positions, tree = wrapper.resolve(PositionProvider), wrapper.module
    seen = {source}
    for *outer, node in _paths(tree):
        for replacement in _replacements(node, outer):
            mutated = _with_replaced(tree, outer, node, replacement)
            if mutated not in seen:
                seen.add(mutated)
                names = [o.name.value for o in outer if type(o) in (cst.ClassDef, cst.FunctionDef)]
                statement = [o for o in (*outer, node) if isinstance(o, _STATEMENTS)][-1]
                place = ".".join([module, *names])
                site = _constant_set_by(statement, names) or (
                    module,
                    positions[statement].start.line,
                )
                yield Mutant(module, place, site, _change(source, mutated), mutated)


def _constant_set_by(statement, names):
    """Its name, if it is one whose uses are traced."""
    if m.matches(statement, m.SimpleStatementLine([m.Assign([m.AssignTarget(m.Name())])])):
        name = ".".join([*names, statement.body[0].targets[0].target.value])
        if re.fullmatch(TRACED_CONSTANT, name):
            return name
    return None


def _paths(node, outer=()):
    """Each node that may be mutated, after those that enclose it."""
    if not m.matches(node, _NO_RULES):
        yield (*outer, node)
        for child in node.children:
            yield from _paths(child, (*outer, node))


def _replacements(node, outer):
    for kind, _, operator in mutation_operators:
        if isinstance(node, kind):
            yield from operator(node)
    if isinstance(node, cst.BaseSmallStatement) and cst.FunctionDef in map(type, outer):
        yield cst.Pass()


def _with_replaced(tree, outer, node, replacement):
    # Rebuilding only the statement's own part of the tree is several times faster.
    top = [*outer, node][1]
    body = [top.deep_replace(node, replacement) if part is top else part for part in tree.body]
    return tree.with_changes(body=body).code


def _change(source, mutated):
    """The lines that differ, as one, with the words that differ marked."""
    _, old, new, _ = _split(source.splitlines(), mutated.splitlines())
    words = (re.findall(r"\w+|\W", " ".join(map(str.strip, lines))) for lines in (old, new))
    return "{}«{} → {}»{}".format(*map("".join, _split(*words)))


def _split(old, new):
    """The common beginning, what is left of each, and the common end."""
    head = _common_head(old, new)
    old, new = old[len(head) :], new[len(head) :]
    tail = _common_head(old[::-1], new[::-1])[::-1]
    return head, old[: len(old) - len(tail)], new[: len(new) - len(tail)], tail


def _common_head(old, new):
    return [one for one, _ in takewhile(lambda pair: eq(*pair), zip(old, new, strict=False))]
