"""Links ES modules into one script.

Each module becomes a function that runs once and leaves its exports in a table that all of a page's bundles share.
Imports and exports are found by pattern, which is sound because Prettier starts each on a line of its own.
"""

import json
import posixpath
import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass

import minify_html

_IMPORT = re.compile(
    r"""^(?P<keyword>import|export)\s+(?:(?P<clause>[\w$\s,{}*]+?)\s+from\s+)?"(?P<path>\.[^"]+)";""", re.MULTILINE
)
_EXPORT_DECLARATION = re.compile(r"^export (?=(?:async )?(const|class|function)\*? ([\w$]+))", re.MULTILINE)
_EXPORT_LIST = re.compile(r"^export \{([^}]*)\};", re.MULTILINE)
_EXPORT_DEFAULT = re.compile(r"^export default ", re.MULTILINE)
_UNSUPPORTED = re.compile(r"^(?:import|export) .*", re.MULTILINE)
_LAZY_IMPORT = re.compile(r'\bimport\(\s*"(\.[^"]+)",?\s*\)')
# JSDoc, and comments on a line of their own. The minifier would keep both.
_COMMENT = re.compile(r"/\*\*\s(?s:.*?)\*/|^ *// .*", re.MULTILINE)
_TABLE = "$modules"


class CannotBundle(Exception):
    pass


@dataclass(frozen=True)
class Binding:
    """`const local = module[exported]`, or the whole module when `exported` is "*"."""

    module: str
    exported: str
    local: str


@dataclass(frozen=True)
class Module:
    name: str
    body: str
    imports: tuple[str, ...]
    lazy_imports: tuple[str, ...]
    bindings: tuple[Binding, ...]
    exports: dict[str, str]
    """The expression that gives each exported name its value."""
    functions: frozenset[str]
    """The exports that are function declarations."""


def parse(name: str, source: str) -> Module:
    imports: list[str] = []
    bindings: list[Binding] = []
    exports: dict[str, str] = {}

    source = _COMMENT.sub("", source)
    for statement in _IMPORT.finditer(source):
        imports.append(module := _resolve(name, statement["path"]))
        for theirs, ours in _names(statement["clause"] or ""):
            if statement["keyword"] == "import":
                bindings.append(Binding(module, theirs, ours))
            elif ours == "*":
                raise CannotBundle(f"{name}: name what is exported from {module}, instead of *")
            else:
                exports[ours] = _value(module, theirs)
    body = _IMPORT.sub("", source)

    declarations = _EXPORT_DECLARATION.findall(body)
    exports |= {declared: declared for _, declared in declarations}
    exports |= {public: local for names in _EXPORT_LIST.findall(body) for local, public in _names(f"{{{names}}}")}
    body, has_default = _EXPORT_DEFAULT.subn("const $default = ", body)
    if has_default:
        exports["default"] = "$default"
    body = _EXPORT_LIST.sub("", _EXPORT_DECLARATION.sub("", body))
    if unsupported := _UNSUPPORTED.search(body):
        raise CannotBundle(f"{name}: cannot bundle `{unsupported[0]}`; export constants, classes and functions")

    lazy_imports = tuple(_resolve(name, path) for path in _LAZY_IMPORT.findall(body))
    functions = frozenset(declared for kind, declared in declarations if kind == "function")
    return Module(name, body, tuple(imports), lazy_imports, tuple(bindings), exports, functions)


def in_running_order(root: str, read: Callable[[str], Module]) -> list[Module]:
    """A module and all that it imports, in the order in which a browser would run them."""
    seen = {root}

    def visit(name: str) -> Iterator[Module]:
        for imported in read(name).imports:
            if imported not in seen:
                seen.add(imported)
                yield from visit(imported)
        yield read(name)

    return list(visit(root))


def link(modules: list[Module], source_url: Callable[[str], str], lazy_url: Callable[[str], str]) -> str:
    """One script that runs the modules, given in running order. Only the last may await at its top level."""
    parts = [f"const {_TABLE} = (globalThis.{_TABLE} ??= {{}});"]
    waiting = {module.name: module for module in modules}
    for module in modules:
        exports = ", ".join(f"{name}: {value}" for name, value in module.exports.items())
        lines = [*_declare(module, waiting), _with_addresses(module, source_url, lazy_url), f"return {{{exports}}};"]
        function = "await (async () =>" if module is modules[-1] else "(() =>"
        parts += [f"{_value(module.name)} ??= {function} {{", *lines, "})();"]
        del waiting[module.name]
    return "\n".join(parts)


def minify(script: str) -> str:
    """The minifier takes scripts only inside HTML. It leaves names as they are, so stack traces stay readable."""
    if re.search(r"</script|<!--", script, re.IGNORECASE):
        return script
    page = minify_html.minify(f'<script type="module">{script}</script>', minify_js=True)
    return page.partition(">")[2].removesuffix("</script>")


def _declare(module: Module, waiting: dict[str, Module]) -> Iterable[str]:
    """The module's imports as constants. In a cycle, a module imports from one that is still waiting to run."""
    for binding in module.bindings:
        value = _value(binding.module, binding.exported)
        if binding.module not in waiting:
            yield f"const {binding.local} = {value};"
        elif binding.exported in waiting[binding.module].functions:
            yield f"const {binding.local} = (...args) => {value}(...args);"
        else:
            raise CannotBundle(
                f"{module.name} and {binding.module} import each other, so they can share only functions, "
                f"and {binding.local} is not one"
            )


def _with_addresses(module: Module, source_url: Callable[[str], str], lazy_url: Callable[[str], str]) -> str:
    def load(call: re.Match[str]) -> str:
        name = _resolve(module.name, call[1])
        return f"import({json.dumps(lazy_url(name))}).then(() => {_value(name)})"

    own_url = f"new URL({json.dumps(source_url(module.name))}, import.meta.url).href"
    return _LAZY_IMPORT.sub(load, module.body).replace("import.meta.url", own_url)


def _names(clause: str) -> Iterator[tuple[str, str]]:
    """Each name before and after its `as`, from a clause such as `TILES, { a, b as c }`."""
    outside, _, inside = clause.rstrip("}").partition("{")
    for part in outside.split(","):
        if words := part.split():
            yield "*" if words[0] == "*" else "default", words[-1]
    for part in inside.split(","):
        if words := part.split():
            yield words[0], words[-1]


def _value(module: str, exported: str = "*") -> str:
    return f"{_TABLE}[{json.dumps(module)}]" + ("" if exported == "*" else f".{exported}")


def _resolve(importer: str, path: str) -> str:
    return posixpath.normpath(posixpath.join(posixpath.dirname(importer), path))
