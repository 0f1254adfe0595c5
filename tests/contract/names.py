"""The modules of a checkout with their public names, read from its source. `freeze` keeps a release's."""

import ast

PACKAGES = ("config", "games", "players", "variants")


def public_names(root):
    """A line for each module: its path, then what it defines, and what its classes do."""
    for file in sorted(file for package in PACKAGES for file in (root / package).rglob("*.py")):
        module = ".".join(file.relative_to(root).with_suffix("").parts).removesuffix(".__init__")
        if ".migrations" not in module:
            yield " ".join([module, *dict.fromkeys(_defined(ast.parse(file.read_text())))])


def _defined(scope, within=""):
    for node in scope.body:
        if isinstance(node, ast.Assign | ast.AnnAssign) and node.value is not None and not within:
            targets = node.targets if isinstance(node, ast.Assign) else [node.target]
            names = [each for target in targets for each in getattr(target, "elts", [target])]
            yield from (name.id for name in names if isinstance(name, ast.Name) and _is_public(name.id))
        elif isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef) and _is_public(node.name):
            yield from [] if within and node.name == "Meta" else [within + node.name]  # Django takes those away.
            if isinstance(node, ast.ClassDef):
                yield from _defined(node, f"{within}{node.name}.")


def _is_public(name):
    return not name.startswith("_") and name != "logger"
