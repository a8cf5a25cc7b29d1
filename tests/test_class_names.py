import ast
from collections import defaultdict
from pathlib import Path

ROOT = Path(__file__).parents[1]


def test_no_class_name_is_defined_twice():
    places = defaultdict(list)
    for file in [*ROOT.glob("hahn_ref/**/*.py"), *ROOT.glob("tutor/hahn_tutor/**/*.py")]:
        for node in ast.walk(ast.parse(file.read_text("utf-8"))):
            if isinstance(node, ast.ClassDef):
                places[node.name.lstrip("_")].append(file.relative_to(ROOT).as_posix())
    assert "Match" in places
    assert {name: files for name, files in places.items() if len(files) > 1} == {}
