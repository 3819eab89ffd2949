"""Imports point one way, and only the systems know a game."""

import ast
import re
from graphlib import TopologicalSorter
from pathlib import Path

import journal

PACKAGE = Path(journal.__file__).parent
STAGES = """
    version audience problems text lazy_regex regexes hashing languages translation cache source yaml notes prose
    queries ledger interface systems campaign site private stages build project output serve publish scaffold guessing
    cli __main__
""".split()  # noqa: SIM905


def imports(file):
    for node in ast.walk(ast.parse(file.read_text("utf-8"))):
        if isinstance(node, ast.ImportFrom):
            yield node.module, [alias.name for alias in node.names]
        elif isinstance(node, ast.Import):
            yield from ((alias.name, []) for alias in node.names)


def test_imports_lead_from_later_stages_to_earlier_ones():
    for file in set(PACKAGE.rglob("*.py")) - {PACKAGE / "__init__.py"}:
        own = STAGES.index(file.relative_to(PACKAGE).parts[0].removesuffix(".py"))
        for module, _ in imports(file):
            if module.startswith("journal."):
                assert STAGES.index(module.split(".")[1]) <= own, f"{file} imports {module}"


def test_no_module_imports_itself_by_way_of_others():
    files = set(PACKAGE.rglob("*.py")) - {PACKAGE / "__init__.py"}
    names = {file: ".".join(file.relative_to(PACKAGE.parent).with_suffix("").parts) for file in files}
    needs = {}
    for file, name in names.items():
        imported = {module for module, _ in imports(file)}
        imported |= {f"{module}.{part}" for module, parts in imports(file) for part in parts}
        needs[name.removesuffix(".__init__")] = imported
    assert len(list(TopologicalSorter(needs).static_order())) > len(files)


def test_systems_import_only_the_public_interface_and_each_other():
    for file in (PACKAGE / "systems").glob("*/**/*.py"):
        for module, names in imports(file):
            if module == "journal":
                assert set(names) <= set(journal.__all__), file
            elif module.startswith("journal."):
                assert re.fullmatch(r"journal\.systems\.[\w.]+", module), f"{file} imports {module}"
        assert "._replay_state" not in file.read_text("utf-8"), file


def test_neither_the_engine_nor_a_theme_names_a_game():
    games = re.compile(r"gods.and.monsters|cypher|no.dice|dnd|pathfinder|old.school|mojo|verve|\btiers?\b", re.I)
    files = [*(PACKAGE / "ledger").rglob("*.py"), *(PACKAGE / "site").glob("*.py")]
    files += [
        file for file in (PACKAGE.parent / "themes").rglob("*") if file.suffix in (".html", ".yaml", ".js", ".css")
    ]
    assert len(files) > 30
    assert [file for file in files if games.search(file.read_text("utf-8"))] == []


def paths_on_the_architecture_page():
    text = (PACKAGE.parent / "docs" / "architecture.md").read_text("utf-8")
    return set(re.findall(r"[` ]([\w./-]+(?:/|\.py|\.html|\.yaml|\.md))[` ]", text))


def test_every_path_on_the_architecture_page_exists():
    paths = paths_on_the_architecture_page()
    assert len(paths) > 50
    assert [path for path in paths if not (PACKAGE / path).exists() and not (PACKAGE.parent / path).exists()] == []


def test_the_architecture_page_names_every_package():
    packages = {f"{file.parent.name}/" for file in PACKAGE.glob("*/__init__.py")}
    assert packages - paths_on_the_architecture_page() == set()
