"""Prints each class of the standard library: its name, its bases and its own members, with tabs between them."""

import collections.abc
import contextlib
import dis
import importlib
import io
import pkgutil
import sys
import types
import typing
import warnings

# Importing these opens a window or a browser, or runs a program.
SKIPPED = {"antigravity", "this", "idlelib", "turtledemo", "test", "tests", "lib2to3", "__main__", "ensurepip"}


def modules(names):
    for name in sorted(names):
        last = name.rpartition(".")[2]
        if last in SKIPPED or last.startswith("_"):
            continue
        try:
            with contextlib.redirect_stdout(io.StringIO()):
                module = importlib.import_module(name)
        except Exception:
            continue
        yield name, module
        yield from modules(found.name for found in pkgutil.iter_modules(getattr(module, "__path__", []), name + "."))


def members(cls):
    """An instance also has whatever a method assigns. `*` stands for any name."""
    names = set(vars(cls)) | set(getattr(cls, "__annotations__", ()))
    for value in vars(cls).values():
        if isinstance(value, types.FunctionType):
            names.update(step.argval for step in dis.get_instructions(value) if step.opname == "STORE_ATTR")
    if "__getattr__" in names or cls is types.SimpleNamespace or cls.__name__ in ("Namespace", "Values"):
        names.add("*")
    return sorted(name for name in names if isinstance(name, str) and not name.startswith("__"))


def name_of(cls):
    return f"{cls.__module__}.{cls.__qualname__}"


def describe(name, classes):
    for cls in {above for cls in classes for above in cls.__mro__}:
        print(name_of(cls), " ".join(map(name_of, cls.__bases__)), " ".join(members(cls)), sep="\t")
    print(name, " ".join(name_of(cls) for cls in classes if name_of(cls) != name), "", sep="\t")


warnings.simplefilter("ignore")
for module_name, module in modules(sys.stdlib_module_names):
    for name in dir(module):
        value = getattr(module, name, None)
        found = [value]
        if module is typing:
            # The linker takes the classes of collections.abc for their namesakes here.
            found = [typing.get_origin(value) or value, getattr(collections.abc, name, None)]
        classes = [it for it in found if isinstance(it, type)]
        if classes and not name.startswith("_"):
            describe(f"{module_name}.{name}", classes)
