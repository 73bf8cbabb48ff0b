"""What domains and tasks both consist of: the definition, its sections, and typed lists."""

import graphlib
from collections.abc import Collection, Iterator

from pytest_genplan.errors import GenplanError
from pytest_genplan.language.formulas import ROOT_TYPE, Parameter
from pytest_genplan.language.syntax import Document, Node, head, is_name
from pytest_genplan.language.text import quote

Types = dict[str, tuple[str, ...]]

_UNSUPPORTED = {
    ":durative-action": "temporal planning (durative actions)",
    ":process": "temporal planning (processes)",
    ":event": "temporal planning (events)",
    ":constraints": "planning with trajectory constraints",
    ":safety": "planning with safety constraints",
    ":timeless": "the :timeless section of PDDL 1.2",
    ":extends": "extending another domain",
    ":task": "hierarchical planning",
    ":method": "hierarchical planning",
    ":htn": "hierarchical planning",
}
_WORDS = {"domain": "domain", "problem": "task"}


def unsupported(document: Document, node: Node, feature: str) -> GenplanError:
    cause = f"{feature} is not supported; only classical and numeric planning are"
    return document.error(node, None, cause)


def find_definition(document: Document, kind: str) -> tuple[str, Node]:
    """The name and the list of the file's `(define (KIND name) ...)`."""
    root = document.root
    definitions = []
    for index, item in enumerate(root):
        if head(item) == "define":
            definitions.append(item)
        elif head(item) != "in-package":
            raise document.expected(root, index, "'(define ...)'")
    if not definitions:
        raise document.error(root, None, f"the file is empty: expected a PDDL {_WORDS[kind]}")
    wanted = [item for item in definitions if len(item) > 1 and head(item[1]) == kind]
    if len(wanted) > 1:
        raise document.error(wanted[1], None, f"a second {_WORDS[kind]}; a file may hold only one")
    if not wanted:
        title = document.child(definitions[0], 1, f"'({kind} NAME)'")
        if head(title) not in _WORDS:
            raise document.expected(definitions[0], 1, f"'({kind} NAME)'")
        cause = f"this is a {_WORDS[head(title)]}, not a {_WORDS[kind]}"
        raise document.error(title, None, f"{cause}; are domain and task swapped?")
    title = wanted[0][1]
    document.require_end(title, 2)
    return document.name(title, 1, f"the name of the {_WORDS[kind]}"), wanted[0]


def sort_sections(
    document: Document, definition: Node, keywords: Collection[str]
) -> dict[str, list[Node]]:
    """The sections by keyword. They may come in any order, and more than once."""
    sections: dict[str, list[Node]] = {keyword: [] for keyword in keywords}
    for index in range(2, len(definition)):
        keyword = head(definition[index])
        if keyword in _UNSUPPORTED:
            raise unsupported(document, definition[index], _UNSUPPORTED[keyword])
        if keyword not in sections:
            raise document.expected(definition, index, f"a section ({', '.join(keywords)})")
        sections[keyword].append(definition[index])
    return sections


def typed_list(
    document: Document, node: Node, start: int, known: Types | None, lenient: bool = False
) -> Iterator[tuple[int, tuple[str, ...]]]:
    """The index of each item of `a b - t c`, with its types.

    A type that is not among the `known` ones is an error, or is added to them if `lenient`.
    """
    index = first = start
    while index < len(node):
        item = node[index]
        if not (isinstance(item, str) and item.startswith("-")):
            index += 1
            continue
        items = range(first, index)
        index += item == "-"
        types = (item[1:],) if item != "-" else _types(document, node, index)
        for name in types:
            if not is_name(name):
                raise document.expected(node, index, "a type")
            if known is not None and name not in known and name != ROOT_TYPE:
                if not lenient:
                    raise document.error(node, index, f"the type {quote(name)} is not declared")
                document.warn(node, index, "the type {} is not declared", name)
                known[name] = (ROOT_TYPE,)
        yield from ((at, types) for at in items)
        index = first = index + 1
    yield from ((at, (ROOT_TYPE,)) for at in range(first, index))


def _types(document: Document, node: Node, index: int) -> tuple[str, ...]:
    if index < len(node) and head(node[index]) == "either":
        either = node[index]
        names = {document.name(either, at, "a type") for at in range(1, max(len(either), 2))}
        return tuple(sorted(names))
    return (document.name(node, index, "a type"),)


def read_parameters(
    document: Document, node: Node, start: int, known: Types, lenient: bool = True
) -> tuple[Parameter, ...]:
    parameters = []
    for index, types in typed_list(document, node, start, known, lenient):
        name = node[index]
        if not (isinstance(name, str) and name.startswith("?") and name[1:].isprintable()):
            raise document.expected(node, index, "a variable such as '?x'")
        if name == "?":
            raise document.error(node, index, "the variable's name must follow its '?' directly")
        parameters.append(Parameter(name, types))
    return tuple(parameters)


def read_types(document: Document, sections: list[Node]) -> dict[str, tuple[str, ...]]:
    """Each type with its parents. A parent needs no declaration of its own."""
    parents: dict[str, set[str]] = {}
    places: dict[str, tuple[Node, int]] = {}
    for section in sections:
        for index, types in typed_list(document, section, 1, None):
            name = document.name(section, index, "a type")
            places[name] = (section, index)
            if name == ROOT_TYPE and types != (ROOT_TYPE,):
                document.warn(section, index, "'object' has a parent, which all objects then fit")
            elif name != ROOT_TYPE and name in types:
                document.warn(section, index, "the type {} is its own parent", name)
            parents.setdefault(name, set()).update(set(types) - {ROOT_TYPE, name})
            for parent in types:
                parents.setdefault(parent, set())
    graph = {name: tuple(sorted(above)) or (ROOT_TYPE,) for name, above in parents.items()}
    if not parents.get(ROOT_TYPE):
        graph.pop(ROOT_TYPE, None)
    try:
        graphlib.TopologicalSorter({**graph, ROOT_TYPE: ()}).prepare()
    except graphlib.CycleError as error:
        cycle = error.args[1][::-1]
        cause = f"a cycle of types: {quote(' - '.join(cycle))}"
        raise document.error(*places[cycle[0]], cause) from None
    return graph


def read_objects(
    document: Document,
    sections: list[Node],
    known: Types,
    objects: dict[str, str],
    other_types: dict[str, tuple[str, ...]],
) -> list[tuple[Node, int, tuple[str, ...]]]:
    """Add the objects of `sections`. One that is declared again gets all of its types.

    If the domain has no types, the objects' types are ignored, and returned with their places.
    """
    ignored = []
    for section in sections:
        for index, types in typed_list(document, section, 1, known or None):
            name = document.name(section, index, "the name of an object")
            if not known and types != (ROOT_TYPE,):
                cause = "the domain has no types, so that of {} and any others are ignored"
                document.warn(section, index, cause, name)
                ignored.append((section, index, types))
                types = (ROOT_TYPE,)
            if name in objects:
                document.warn(section, index, "the object {} is declared twice", name)
                types = (objects[name], *other_types.get(name, ()), *types)
            if len(types) > 1:
                types = tuple(t for t in dict.fromkeys(types) if t != ROOT_TYPE) or (ROOT_TYPE,)
            objects[name] = types[0]
            if len(types) > 1:
                other_types[name] = tuple(sorted(types[1:]))
    return ignored
